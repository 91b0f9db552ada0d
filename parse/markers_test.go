package parse_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"snakels/parse"
	"snakels/parse/syntax"
)

var markerPattern = regexp.MustCompile(`^(\S+) «(.*?)» ?(.*?)(?: ?→ ([A-Z].*?))? ?$`)

type marker struct {
	line                        int
	code, covered, message, fix string
}

func cutMarkers(t *testing.T, source string) (text string, markers []marker) {
	var plain []string
	for i, line := range strings.Split(source, "\n") {
		parts := strings.Split(line, "@")
		plain = append(plain, strings.TrimSpace(parts[0]))
		for _, part := range parts[1:] {
			m := markerPattern.FindStringSubmatch(part)
			if m == nil {
				t.Fatalf("bad marker %q", part)
			}
			markers = append(markers, marker{i + 1, m[1], strings.ReplaceAll(m[2], `\n`, "\n"), m[3], m[4]})
		}
	}
	return strings.Join(plain, "\n"), markers
}

func lineOf(f *parse.File, d syntax.Diagnostic) int { return 1 + strings.Count(f.Text[:d.Start], "\n") }

func TestMarkers(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/markers.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			text, want := cutMarkers(t, string(file.Data))
			f := parse.Parse([]byte(text))
			checkInvariants(t, f)
			for _, d := range f.Diagnostics {
				i := slices.IndexFunc(want, func(m marker) bool {
					return m.line == lineOf(f, d) && m.code == string(d.Code) && m.covered == text[d.Start:d.End] &&
						strings.Contains(d.Message, m.message) && (m.fix == "" || len(d.Fixes) > 0 && d.Fixes[0].Title == m.fix)
				})
				if i < 0 {
					t.Errorf("unexpected on line %d: %s «%s» %s %v", lineOf(f, d), d.Code, text[d.Start:d.End], d.Message, d.Fixes)
					continue
				}
				want = slices.Delete(want, i, i+1)
			}
			for _, m := range want {
				t.Errorf("not reported: %+v", m)
			}
		})
	}
}
