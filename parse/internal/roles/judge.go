package roles

import (
	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/lex"
)

// ByCounts lays a text out as the judge does: by T and the counts alone, whatever the
// lines are. It fails unless they account for every word. It stops early, with success,
// once it has more cases than we take.
func ByCounts(t *lex.Tokens) (l Layout, ok bool) {
	if len(t.Words) == 0 || !t.Words[0].Valid {
		return l, false
	}
	l.TLine = Range{0, 1}
	l.Cases = make([]Case, 0, max(0, min(t.Words[0].Value, len(t.Words)/6, level.MaxCases)))
	for at := 1; at < len(t.Words); at = l.Cases[len(l.Cases)-1].End {
		c, ok := CaseByCounts(t, at)
		l.Cases = append(l.Cases, c)
		if !ok || len(l.Cases) > level.MaxCases {
			return l, ok
		}
	}
	return l, len(l.Cases) == t.Words[0].Value
}

// CaseByCounts returns the case at a word as its own counts have it, if the text is that long.
func CaseByCounts(t *lex.Tokens, start int) (c Case, ok bool) {
	if start+6 > len(t.Words) {
		return c, false
	}
	for s, n := range t.Words[start+2 : start+6] {
		if !n.Valid || n.Value < 0 || n.Value > len(t.Words) {
			return c, false
		}
		c.Counts[s] = n.Value
	}
	c.Bounds = Bounds{Start: start, Body: start + 6, End: start + 6 + 2*c.Counts.Sum()}
	return c, c.End <= len(t.Words)
}

// Verify reports whether a case from [CaseByCounts] is free of errors, and sets Clean.
func (c *Case) Verify(t *lex.Tokens) bool {
	read := check.Case{Lines: c.Counts.Divide(t.Pairs(c.Body, c.End))}
	copy(read.Header[:], t.Words[c.Start:])
	errors, warnings := check.Verify(&read)
	valid := errors == 0 && t.AllValid(c.Start, c.End)
	c.Clean = valid && warnings == 0
	return valid
}

// Verify reports whether every case of a layout from [ByCounts] is free of errors.
func (l *Layout) Verify(t *lex.Tokens) bool {
	for i := range l.Cases {
		if !l.Cases[i].Verify(t) {
			return false
		}
	}
	return true
}
