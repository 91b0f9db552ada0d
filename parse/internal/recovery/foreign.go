package recovery

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// isForeign reports whether a text is plainly no level file, such as a program, an image
// or a long list of edges. It would rather list a foreign file's errors than hide a level's.
func (r *reader) isForeign(p *path) bool {
	// A person can read what is wrong with so few words, or with so few slips.
	const shortText, fewSlips = 120, 20 * costSlip
	if p.total() <= costPoorReading && r.BadWords == 0 {
		return false
	}
	numbers := 0
	for _, w := range r.Words {
		if w.Valid {
			numbers++
		}
	}
	other := r.Titles + len(r.Words) - numbers
	if r.BadWords <= max(2, numbers/2) && numbers+other < shortText {
		return false
	}
	cases := slices.DeleteFunc(p.steps(), func(s *step) bool { return s.stray })
	credible := 0 // words
	for i, s := range cases {
		likely := r.isCredible(&s.Case, !p.miscounted() && p.opening.line.Len() > 0)
		judgeSized := r.admitsHeader(s.Start) && max(r.Words[s.Start].Value, r.Words[s.Start+1].Value) <= level.JudgeSide
		followsT := p.opening.cost == 0 && (likely || r.judged[s.Start].valid)
		if i == 0 && (followsT || judgeSized && p.total() <= fewSlips && other < numbers) {
			return false // it starts as a level
		}
		if likely {
			credible += s.End - s.Start
		}
	}
	return 2*credible < numbers+other || credible == 0
}

// isCredible reports whether a case shows the format: by a header on a line of its own, by
// a snake, or by adding up under the right T.
func (r *reader) isCredible(c *roles.Case, rightT bool) bool {
	if c.Body-c.Start >= 5 && r.AtLineStart(c.Start) && r.LineEnd(c.Start) == c.Body && c.Body < c.End {
		odd := 0
		for i := c.Body; i < c.End; i = r.LineEnd(i) {
			if r.LineEnd(i) != i+2 {
				odd++
			}
		}
		return 2*odd <= (c.End-c.Body)/2
	}
	declared, complete := c.Declared(r.Tokens)
	snake := c.Counts[syntax.Snake]
	return complete && (rightT && c.Counts.Sum() == declared.Sum() || snake > 2 && isChain(r.pairsAt(c.Body, snake)))
}
