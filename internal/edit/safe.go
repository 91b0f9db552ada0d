// Package edit turns changes to a level into small edits of its text, keeping
// every count and bean number right. It knows nothing of editors.
package edit

import (
	"cmp"
	"slices"

	"snakels/parse"
)

// SafeFixes returns the edits of every fix that leaves the integers as they are.
// Those fixes never touch the same text.
func SafeFixes(diagnostics []parse.Diagnostic) []parse.Edit {
	var edits []parse.Edit
	for _, d := range diagnostics {
		if len(d.Fixes) > 0 && d.Fixes[0].Safe {
			edits = append(edits, d.Fixes[0].Edits...)
		}
	}
	slices.SortStableFunc(edits, func(a, b parse.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return edits
}
