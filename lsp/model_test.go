package lsp

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

var modelRuns = flag.Int("runs", 100, "seeded runs of edits for each kind of header and of sync")

// eachAuthor gives a seeded file to an author, who is to make two to eight edits.
// The tests that use it give the figures of docs/diagnostics.md.
func eachAuthor(t *testing.T, forgets float64, run func(a *author, edits int)) (runs int) {
	eachClient(t, func(_ *testing.T, e *editor, spread, ranged bool) {
		for range *modelRuns {
			runs++
			a := &author{Rand: randlevel.Seeded(uint64(runs)), spread: spread, forgets: forgets}
			a.model = manuscript{{text: fmt.Sprint(1 + runs%3), section: randlevel.Header}}
			for range 1 + runs%3 {
				a.model = append(a.model, a.newCase()...)
			}
			a.typist = e.typist(a.model.String(), ranged)
			a.log = []string{fmt.Sprintf("seed %d: %q", runs, a.text)}
			run(a, 2+runs/3%7)
		}
	})
	return runs
}

func (a *author) story() string { return fmt.Sprintf("%s\n%v", strings.Join(a.log, "\n"), a.found) }

func wantAtMost(t *testing.T, percent float64, what string, stories []string, runs int) {
	t.Helper()
	got := 100 * float64(len(stories)) / float64(runs)
	if t.Logf("%s in %d of %d runs, %.2f%%", what, len(stories), runs, got); got > percent {
		t.Errorf("that is more than %v%%:\n%s", percent, strings.Join(stories, "\n\n"))
	}
}

func TestAnAuthorWhoKeepsTheCounts(t *testing.T) {
	var troubled []string
	runs := eachAuthor(t, 0, func(a *author, edits int) {
		for range edits {
			if a.edit(); a.isTold() || !a.isAsMeant() {
				troubled = append(troubled, a.story())
				return
			}
		}
	})
	wantAtMost(t, 0.5, "misled, or warned for nothing,", troubled, runs)
}

func TestAnAuthorWhoForgetsAQuarterOfTheCounts(t *testing.T) {
	var silent, unfixed []string
	runs := eachAuthor(t, 0.25, func(a *author, edits int) {
		for range edits {
			a.edit()
		}
		if !a.isTold() && !a.isAsMeant() {
			silent = append(silent, a.story())
		}
		if a.takeFixes(); a.isTold() || !a.isAsMeant() {
			unfixed = append(unfixed, a.story())
		}
	})
	wantAtMost(t, 1.5, "wrong in silence", silent, runs)
	wantAtMost(t, 5, "not as meant after the fixes", unfixed, runs)
}

// isTold reports whether an error or role-changed stands.
func (t *typist) isTold() bool {
	return slices.ContainsFunc(t.found, func(d diagnostic) bool { return d.Severity == 1 || d.Code == "role-changed" })
}

func (a *author) isAsMeant() bool {
	return slices.EqualFunc(parse.Parse([]byte(a.text)).Cases, a.model.ids(), func(c parse.Case, id int) bool {
		return reflect.DeepEqual(c.Level, new(a.model.level(id)))
	})
}

// takeFixes takes, for each wrong count, a fix that gives a case as it was meant, or else the first.
func (a *author) takeFixes() {
	var meant []level.Level
	for _, id := range a.model.ids() {
		meant = append(meant, a.model.level(id))
	}
	right := func(text string) int {
		return len(slices.DeleteFunc(slices.Clone(meant), func(l level.Level) bool { return !strings.Contains(words(text), words(format.Case(l))) }))
	}
	for range 2*len(meant) + 2 {
		i := slices.IndexFunc(a.found, func(d diagnostic) bool { return d.Code == "count-mismatch" || d.Code == "role-changed" })
		if i < 0 {
			return
		}
		if fixes := a.actions(testURI, a.found[i].Range.Start, "quickfix"); len(fixes) > 0 {
			a.take(slices.MaxFunc(fixes, func(x, y action) int {
				return right(apply(a.text, x.Edit.Changes[testURI])) - right(apply(a.text, y.Edit.Changes[testURI]))
			}))
			a.log = append(a.log, fmt.Sprintf("fix: %q", a.text))
		}
	}
}
