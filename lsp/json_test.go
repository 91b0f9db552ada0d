package lsp

import "fmt"

// missing lists what got lacks of want. An object may have more members, and an array
// more elements at its end. A null in want stands for any value.
func missing(path string, want, got any) (lacks []string) {
	switch want := want.(type) {
	case nil:
		if got != nil {
			return nil
		}
	case object:
		if got, ok := got.(object); ok {
			for name, member := range want {
				lacks = append(lacks, missing(path+"."+name, member, got[name])...)
			}
			return lacks
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) >= len(want) {
			for i := range want {
				lacks = append(lacks, missing(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
			}
			return lacks
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, want %v", path, got, want)}
}

func (e *editor) wantAtLeast(what, want string, got []byte) {
	e.Helper()
	for _, lack := range missing(what, as[any](e, []byte(want)), as[any](e, got)) {
		e.Error(lack)
	}
}
