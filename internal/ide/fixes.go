package ide

import (
	"fmt"
	"slices"

	"snakels/internal/answer"
	"snakels/internal/report"
	"snakels/parse"
	"snakels/solve"
)

// Fixable returns the diagnostics whose fixes to offer on the selected lines. A wrong
// count can be mended from anywhere in its case, since the author is at the line, not
// at the header.
func (f *File) Fixable(selected parse.Span) []parse.Diagnostic {
	spot, _ := f.SpotAt(selected.Start)
	selected = f.wholeLines(selected)
	inReach := slices.DeleteFunc(slices.Clone(f.Diagnostics), func(d parse.Diagnostic) bool {
		ownCount := d.Code == parse.CountMismatch && (d.Case == spot.Case+1 || d.Case == 0)
		return !ownCount && !touches(d.Span, selected)
	})
	inReach, _ = report.Shown(inReach)
	// The wrong counts of a case share their fix, which is offered once.
	offered := map[string]bool{}
	for i, d := range inReach {
		if d.Code == parse.CountMismatch && len(d.Fixes) > 0 {
			edits := fmt.Sprint(d.Fixes[0].Edits)
			if offered[edits] {
				inReach[i].Fixes = nil
			}
			offered[edits] = true
		}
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
