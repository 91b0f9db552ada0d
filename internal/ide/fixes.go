package ide

import (
	"cmp"
	"slices"

	"snakels/internal/answer"
	"snakels/internal/report"
	"snakels/parse"
	"snakels/solve"
)

// Mendable returns the diagnostics whose fixes to offer on the selected lines. A wrong
// count can be mended from anywhere in its case, since the author is at the line, not
// at the header.
func (f *File) Mendable(selected parse.Span) []parse.Diagnostic {
	spot, _ := f.SpotAt(selected.Start)
	selected = f.wholeLines(selected)
	inReach := slices.DeleteFunc(slices.Clone(f.Diagnostics), func(d parse.Diagnostic) bool {
		ownCount := d.Code == parse.CountMismatch && (d.Case == spot.Case+1 || d.Case == 0)
		return !ownCount && !touches(d.Span, selected)
	})
	inReach, _ = report.Shown(inReach)
	doubt := func(fix parse.Fix) int {
		if touches(fix.Near, point(f.editedAt)) {
			return 0
		}
		return 1
	}
	for i, d := range inReach {
		inReach[i].Fixes = slices.SortedStableFunc(slices.Values(d.Fixes), func(a, b parse.Fix) int { return cmp.Compare(doubt(a), doubt(b)) })
	}
	return inReach
}

// StaleAnswer returns the diagnostic on the selected lines that writing the answer
// file would mend, if there is one and every answer is known.
func (f *File) StaleAnswer(selected parse.Span, results []solve.Result, stored *answer.File) (parse.Diagnostic, bool) {
	if stored != nil && answer.Complete(f.File, results) {
		for _, d := range answer.Diagnose(f.File, results, stored) {
			if d.Code == parse.StaleAnswer && touches(d.Span, f.wholeLines(selected)) {
				return d, true
			}
		}
	}
	return parse.Diagnostic{}, false
}
