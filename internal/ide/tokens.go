package ide

import (
	"iter"

	"snakels/parse/syntax"
)

// HeaderToken is the kind of T and of a header's numbers. The other kinds are the
// values of [parse.Section].
const HeaderToken = 4

// Tokens yields each number's place and kind, in the order of the text.
func (f *File) Tokens() iter.Seq2[syntax.Span, int] {
	return func(yield func(syntax.Span, int) bool) {
		more := true
		add := func(kind int, numbers ...syntax.Number) {
			for _, n := range numbers {
				more = more && (n.Start == n.End || yield(n.Span, kind))
			}
		}
		add(HeaderToken, f.Count)
		for _, c := range f.Cases {
			add(HeaderToken, c.Header[:]...)
			for section, pairs := range c.Lines {
				for _, p := range pairs {
					add(section, p[0], p[1])
				}
			}
		}
	}
}
