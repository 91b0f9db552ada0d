package ide

import (
	"slices"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/report"
	"snakels/parse/syntax"
	"snakels/solve"
)

// Fixable returns the diagnostics whose fixes to offer on the selected lines. A case's counts
// and roles can be fixed from anywhere in it, since the author is at the line and not at the
// header. After a deletion or a paste, the cursor may have landed in the next case.
func (f *File) Fixable(selected syntax.Span) []syntax.Diagnostic {
	spot, _ := f.SpotAt(selected.Start)
	selected = f.wholeLines(selected)
	first, last := spot.Case, spot.Case
	if f.edited != nil && touches(*f.edited, selected) {
		above, _ := f.SpotAt(len(strings.TrimRight(f.Text[:f.wholeLines(*f.edited).Start], " \t\r\n")))
		below, _ := f.SpotAt(f.edited.End)
		first, last = min(first, above.Case), max(last, below.Case)
	}
	aboutCounts := func(d syntax.Diagnostic) bool { return d.Code == syntax.CountMismatch || d.Code == syntax.RoleChanged }
	inReach := slices.DeleteFunc(slices.Clone(f.Diagnostics), func(d syntax.Diagnostic) bool {
		nearby := d.Case == 0 || first < d.Case && d.Case <= last+1
		return !touches(d.Span, selected) && (!aboutCounts(d) || !nearby)
	})
	inReach, _ = report.Shown(inReach)
	// The wrong counts of a case share their fixes, which are offered once.
	offered := map[int]bool{}
	for i, d := range inReach {
		if aboutCounts(d) && offered[d.Case] {
			inReach[i].Fixes = nil
		}
		offered[d.Case] = offered[d.Case] || aboutCounts(d)
	}
	return inReach
}

// StaleAnswer returns the diagnostic on the selected lines that writing the answer
// file would fix, if there is one and every answer is known.
func (f *File) StaleAnswer(selected syntax.Span, results []solve.Result, stored *answer.File) (syntax.Diagnostic, bool) {
	if stored != nil && answer.Complete(f.File, results) {
		for _, d := range answer.Diagnose(f.File, results, stored) {
			if d.Code == syntax.StaleAnswer && touches(d.Span, f.wholeLines(selected)) {
				return d, true
			}
		}
	}
	return syntax.Diagnostic{}, false
}
