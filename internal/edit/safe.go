// Package edit turns changes to a level into small edits of its text, keeping
// every count and bean number right. It knows nothing of editors.
package edit

import (
	"slices"
	"sort"

	"snakels/parse/syntax"
)

// SafeFixes returns the edits of the fixes that leave the integers as they are, in the
// order of the text. A fix that overlaps an earlier one is left for another round.
func SafeFixes(diagnostics []syntax.Diagnostic) []syntax.Edit {
	var edits []syntax.Edit
	place := func(e syntax.Edit) int {
		return sort.Search(len(edits), func(i int) bool { return edits[i].End > e.Start })
	}
	overlaps := func(e syntax.Edit) bool {
		i := place(e)
		return i < len(edits) && edits[i].Start < e.End
	}
	for _, d := range diagnostics {
		if len(d.Fixes) > 0 && d.Fixes[0].Safe && !slices.ContainsFunc(d.Fixes[0].Edits, overlaps) {
			for _, e := range d.Fixes[0].Edits {
				edits = slices.Insert(edits, place(e), e)
			}
		}
	}
	return edits
}
