package roles

import (
	"slices"

	"snakels/parse/internal/lex"
)

// Shown returns the layout to show for one that was tracked through edits. This is the one
// place that holds the tracker to the judge: what the judge reads without an error is shown as
// the judge reads it, and a case that its author meant otherwise says so in Meant.
func (l Layout) Shown(t *lex.Tokens) Layout {
	shown := l
	if counted, ok := l.OtherCases(t); ok && counted.Verify(t) {
		shown = l.Within(counted, true)
	}
	shown.Cases = slices.Clone(shown.Cases)
	for i, c := range shown.Cases {
		if d := c.Read(t); !c.Clean && d.AddsUp() && !d.IsAsWritten() {
			// With the same sections, no wrong count would say that the relations have changed.
			if judged, _ := CaseByCounts(t, c.Start); judged.Verify(t) || c.Counts == d.Declared {
				judged.Edited, judged.Meant = c.Edited, l.CaseAt(c.Start)
				shown.Cases[i] = judged
			}
		}
	}
	return shown
}

// OtherCases returns the judge's layout, if T and the counts add up to other cases than l's.
func (l Layout) OtherCases(t *lex.Tokens) (Layout, bool) {
	counted, addsUp := ByCounts(t)
	return counted, addsUp && (l.TLine != counted.TLine || !slices.EqualFunc(l.Cases, counted.Cases, SameBounds))
}

// Within puts l's cases in place of those of the judge's that have the same bounds. With mark,
// each of the others was meant as the case of l in which it starts.
func (l Layout) Within(counted Layout, mark bool) Layout {
	for i, c := range counted.Cases {
		if meant := l.CaseAt(c.Start); meant != nil && SameBounds(*meant, c) {
			counted.Cases[i] = *meant
		} else if mark {
			counted.Cases[i].Meant = meant
		}
	}
	return counted
}

// SameBounds reports whether two cases have the same header and the same pairs.
func SameBounds(a, b Case) bool {
	return a.Start == b.Start && a.Body == b.Body && a.End == b.End && a.ByLines == b.ByLines
}
