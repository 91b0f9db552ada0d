package ide_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"snakels/internal/ide"
	"snakels/internal/text"
	"snakels/parse/syntax"
	"snakels/solve"
)

// A place is where a marker stands, in a file whose searches have ended.
type place struct {
	*ide.File
	offset  int
	line    syntax.Span
	answers []ide.Answer
	arg     string
}

// features says what each marker asks. A test file may add to it in an init function.
var features = map[string]func(*testing.T, place) string{
	"role": func(_ *testing.T, p place) string { return labels(p.Hints(p.line, ide.HintKinds{Roles: true})) },
	"names": func(_ *testing.T, p place) string {
		return labels(p.Hints(p.line, ide.HintKinds{Header: true, Answers: p.answers}))
	},
	"answer": func(_ *testing.T, p place) string {
		spot, _ := p.SpotAt(p.offset)
		return fmt.Sprintf("%s on «%s»: %s", p.answers[spot.Case].Status, p.text(p.LensSpan(spot.Case)), p.answers[spot.Case].Title)
	},
	"firstError": func(_ *testing.T, p place) string {
		spot, _ := p.SpotAt(p.offset)
		if at, ok := p.FirstError(spot.Case); ok {
			return p.places(at)
		}
		return "none"
	},
	"definition": func(_ *testing.T, p place) string { return p.places(p.Definition(p.offset)...) },
	"references": func(_ *testing.T, p place) string { return p.places(p.References(p.offset)...) },
	"tokens": func(_ *testing.T, p place) string {
		var kinds []string
		for at, kind := range p.Tokens() {
			if p.line.Start <= at.Start && at.End <= p.line.End {
				kinds = append(kinds, []string{"snake", "bean", "relation", "wall", ide.HeaderToken: "header"}[kind])
			}
		}
		return strings.Join(kinds, " ")
	},
	"outline": func(_ *testing.T, p place) string {
		spot, _ := p.SpotAt(p.offset)
		var parts []string
		for _, s := range p.Outline() {
			switch fmt.Sprint("Case ", spot.Case+1) {
			case s.Name:
				parts = append(parts, s.Name+" "+s.Detail)
			case s.Case:
				parts = append(parts, fmt.Sprintf("%s %s from %s", s.Name, s.Detail, p.places(s.Heading)))
			}
		}
		return strings.Join(parts, ", ")
	},
	"fixes": func(_ *testing.T, p place) string {
		var titles []string
		for _, d := range p.Fixable(syntax.Span{Start: p.offset, End: p.offset}) {
			for _, fix := range d.Fixes {
				titles = append(titles, fix.Title)
			}
		}
		return strings.Join(titles, "; ")
	},
}

func labels(hints []ide.Hint) string {
	var all []string
	for _, h := range hints {
		all = append(all, h.Label)
	}
	return strings.Join(all, " ")
}

func (p place) text(s syntax.Span) string { return p.Text[s.Start:s.End] }

func (p place) places(spans ...syntax.Span) string {
	var all []string
	for _, s := range spans {
		all = append(all, fmt.Sprintf("line %d «%s»", 1+strings.Count(p.Text[:s.Start], "\n"), p.text(s)))
	}
	return strings.Join(all, ", ")
}

var markerPattern = regexp.MustCompile(`^(\w+)(?:\((.*?)\))? ?(.*?) ?$`)

// Each section of an archive in testdata is a level file. A line may end in markers, each
// " @feature" or " @feature(argument)" and then just what the feature must give there, with
// ⏎ for a line break. They ask at the line's start, or where it has a ‸.
func TestMarkers(t *testing.T) {
	archives, _ := filepath.Glob("testdata/*.txtar")
	asked := map[string]bool{}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			t.Run(file.Name, func(t *testing.T) { checkMarkers(t, string(file.Data), asked) })
		}
	}
	for name := range features {
		if !asked[name] && !t.Failed() {
			t.Errorf("no marker asks for %s", name)
		}
	}
}

func checkMarkers(t *testing.T, source string, asked map[string]bool) {
	var src strings.Builder
	var places []place
	var markers [][]string
	for line := range strings.Lines(source) {
		parts := strings.Split(strings.TrimSuffix(line, "\n"), " @")
		plain := strings.Replace(parts[0], "‸", "", 1)
		places = append(places, place{
			offset: src.Len() + max(0, strings.Index(parts[0], "‸")), line: syntax.Span{Start: src.Len(), End: src.Len() + len(plain)},
		})
		markers = append(markers, parts[1:])
		src.WriteString(plain + "\n")
	}
	f := ide.Open(text.NewLines(src.String()))
	results := make([]solve.Result, len(f.Cases))
	for i, c := range f.Cases {
		if c.Level != nil {
			var err error
			if results[i], err = solve.Solve(t.Context(), *c.Level, solve.Options{}); err != nil {
				t.Fatal(err)
			}
		}
	}
	for i, p := range places {
		for _, marker := range markers[i] {
			m := markerPattern.FindStringSubmatch(marker)
			if m == nil || features[m[1]] == nil {
				t.Fatalf("line %d: bad marker %q", i+1, marker)
			}
			p.File, p.answers, p.arg, asked[m[1]] = f, f.Answers(results), m[2], true
			if got := strings.ReplaceAll(features[m[1]](t, p), "\n", "⏎"); got != m[3] {
				t.Errorf("line %d, %s:\ngot  %s\nwant %s", i+1, m[1], got, m[3])
			}
		}
	}
}

func TestACaseWithNoResultYetIsSolving(t *testing.T) {
	f := ide.Open(text.NewLines("3\n" + strings.Repeat("1 3 1 1 0 0\n1 1\n1 3\n", 2) + "1 3 1 0 0 0\n9 9\n"))
	got := f.Answers([]solve.Result{{}, {Status: solve.GaveUp, AtLeast: 2}, {}})
	if got[0].Status != solve.Solving || got[1].Status != solve.GaveUp || got[1].Title != "At least 2 steps (gave up)" || got[2].Status != solve.Invalid {
		t.Errorf("got %+v", got)
	}
}
