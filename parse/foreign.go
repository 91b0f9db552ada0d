package parse

import "snakels/internal/base/limit"

// isForeign reports whether a text is plainly no level file, such as a program, an image
// or a long list of edges. It would rather list a foreign file's errors than hide a level's.
func (r *reader) isForeign(t *trail) bool {
	// A person can read what is wrong with so few words, or with so few slips.
	const shortText, fewSlips = 120, 20 * costSlip
	if t.total() <= costSeveral && r.badWords == 0 {
		return false
	}
	numbers, other := 0, 0
	for _, w := range r.words {
		if w.Valid {
			numbers++
		}
	}
	for _, m := range r.marks {
		if m.kind == title {
			other++
		}
	}
	other += len(r.words) - numbers
	if r.badWords <= max(2, numbers/2) && numbers+other < shortText {
		return false
	}
	credible, first := 0, true
	for _, s := range t.steps() {
		if s.kind != caseStep {
			continue
		}
		likely := r.isCredible(s, !t.miscounted() && !t.opening.missing)
		if first && t.opening.cost == 0 && (likely || r.judged[s.start] > faulty) ||
			first && r.isJudgeSized(s.start) && t.total() <= fewSlips && other < numbers {
			return false // it starts as a level
		}
		first = false
		if likely {
			credible += s.end - s.start
		}
	}
	return 2*credible < numbers+other || credible == 0
}

func (r *reader) isJudgeSized(start int) bool {
	return start+6 <= len(r.words) && r.admitsHeader(start) && max(r.words[start].Value, r.words[start+1].Value) <= limit.JudgeSide
}

// isCredible reports whether a case shows the format: in a header on a line of its own, in
// a snake, in adding up under the right T, or in what it was before the edit.
func (r *reader) isCredible(s *step, counted bool) bool {
	if r.tag(s.start).known || r.tag(s.end-1).known {
		return true
	}
	words := s.body - s.start
	if words >= 5 && r.atLineStart(s.start) && r.lineEnd(s.start) == s.body && s.body < s.end {
		return 2*r.brokenLines(s.body, s.end) <= (s.end-s.body)/2
	}
	c := Case{Header: r.header(s.shape)}
	declared, trusted := c.declared()
	return trusted && (counted && s.lines.sum() == declared.sum() || s.lines[Snake] > 2 && r.isChain(s.body, s.lines[Snake]))
}

// brokenLines counts the lines that are not two words.
func (r *reader) brokenLines(start, end int) (n int) {
	for i := start; i < end; i = r.lineEnd(i) {
		if r.lineEnd(i) != i+2 {
			n++
		}
	}
	return n
}

// isChain reports whether the cells from a word on lie like a snake's.
func (r *reader) isChain(start, cells int) bool {
	var before Cell
	for i, p := range r.pairs(start, min(start+2*cells, len(r.words))) {
		c, _ := p.Cell()
		if i > 0 && c.distance(before) != 1 {
			return false
		}
		before = c
	}
	return true
}
