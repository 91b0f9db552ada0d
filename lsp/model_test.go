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
	"snakels/parse/syntax"
)

var modelRuns = flag.Int("runs", 200, "seeded runs of edits for each kind of header and of sync")

// TestRunsOfEdits gives the figures of docs/diagnostics.md.
func TestRunsOfEdits(t *testing.T) {
	eachClient(t, func(t *testing.T, e *editor, spread, ranged bool) {
		var runs, failed [3]int // away from borders, at one, and unknowable
		for seed := range *modelRuns {
			a := &author{Rand: randlevel.Seeded(uint64(seed)), spread: spread}
			a.model = manuscript{{text: fmt.Sprint(1 + seed%3), section: randlevel.Header}}
			for range 1 + seed%3 {
				a.model = append(a.model, a.newCase()...)
			}
			a.typist = e.typist(a.model.String(), ranged)
			a.log = []string{fmt.Sprintf("open %q", a.text)}
			fault := a.run(2 + seed/3%7)
			kind := 0
			if a.unknowable {
				kind = 2
			} else if a.atBorder {
				kind = 1
			}
			if runs[kind]++; fault != "" {
				if failed[kind]++; kind < 2 {
					t.Errorf("seed %d: %s\n%s", seed, fault, strings.Join(a.log, "\n"))
				}
			}
		}
		t.Logf("right: %d of %d runs away from borders, %d of %d at one, %d of %d unknowable",
			runs[0]-failed[0], runs[0], runs[1]-failed[1], runs[1], runs[2]-failed[2], runs[2])
		if runs[0] < *modelRuns/5 || runs[1] < *modelRuns/5 {
			t.Errorf("too few runs of a kind: %v", runs)
		}
	})
}

// run makes some edits and takes the fixes. It names the first thing that goes wrong.
func (a *author) run(edits int) string {
	for range edits {
		a.edit()
		warned := slices.ContainsFunc(a.found, func(d diagnostic) bool { return d.Code == "role-changed" })
		if fault := wrongLabel(a.labels(), a.model.script()); fault != "" && !a.atBorder && !warned {
			return fault
		}
	}
	var meant []level.Level
	// Setting T may give a valid file whose cases start at other lines.
	withT := parse.Parse([]byte(fmt.Sprintln(len(a.model.ids())) + a.model[1:].String()))
	isValid := !slices.ContainsFunc(withT.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code.Severity() == syntax.Error })
	for _, id := range a.model.ids() {
		meant = append(meant, a.model.level(id))
		a.unknowable = a.unknowable || isValid && a.model.surplus(id, allSections...) != 0
	}
	for range 2*len(meant) + 2 {
		i := slices.IndexFunc(a.found, func(d diagnostic) bool { return d.Code == "count-mismatch" || d.Code == "role-changed" })
		if i < 0 {
			break
		}
		fixes := a.actions(testURI, a.found[i].Range.Start, "quickfix")
		if len(fixes) == 0 {
			return "no fix for " + a.found[i].Message
		}
		// At a border, the author picks the action that gives the case as it was meant.
		number := max(1, as[struct{ Case int }](a, a.ask("snakels/board", about(testURI, object{"position": a.found[i].Range.Start}))).Case)
		pick := slices.IndexFunc(fixes, func(fix action) bool {
			return strings.Contains(words(apply(a.text, fix.Edit.Changes[testURI])), words(format.Case(meant[number-1])))
		})
		if !a.atBorder || pick < 0 || a.found[i].Range.Start.Line == 0 {
			pick = 0
		}
		a.take(fixes[pick])
		a.log = append(a.log, fmt.Sprintf("fix %d: %q", pick+1, a.text))
	}
	var got []level.Level
	for _, c := range parse.Parse([]byte(a.text)).Cases {
		if c.Level != nil {
			got = append(got, *c.Level)
		}
	}
	if !reflect.DeepEqual(got, meant) || slices.ContainsFunc(a.found, func(d diagnostic) bool { return d.Severity == 1 || d.Code == "role-changed" }) {
		return fmt.Sprintf("the fixes leave %v, and not %q", a.found, format.File(meant...))
	}
	return ""
}
