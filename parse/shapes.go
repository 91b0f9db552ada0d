package parse

import (
	"slices"

	"snakels/internal/base/limit"
)

// survey finds the layout of the text, and where cases surely start: at a line of about
// six words, and wherever one started before the edit.
func (r *reader) survey() {
	odd := 0
	for i := 0; i < len(r.words); i = r.lineEnd(i) {
		switch words := r.lineEnd(i) - i; {
		case 5 <= words && words <= 7:
			r.starts, r.oneLiners = append(r.starts, i), true
		case words != 2 && (i > 0 || words > 2):
			odd += words
		}
	}
	r.lined = 2*odd <= len(r.words)
	r.starts = append(r.starts, r.rememberedStarts()...)
	slices.Sort(r.starts)
}

// nextStart returns the first sure start from word i on, or the end of the text.
func (r *reader) nextStart(i int) int {
	if at, _ := slices.BinarySearch(r.starts, i); at < len(r.starts) {
		return r.starts[at]
	}
	return len(r.words)
}

// mayStartCase reports whether three lines at a word pass for a header, with a snake
// after it and beans on its board. Crowded walls can fake that.
func (r *reader) mayStartCase(start int) bool {
	if start+8 > len(r.words) || r.tag(start).known || !r.admitsHeader(start) {
		return false
	}
	h := r.words[start : start+6]
	var before Cell
	for i, p := range r.pairs(start+6, min(start+6+2*(h[2].Value+h[3].Value), len(r.words))) {
		c, _ := p.Cell()
		if min(c.Row, c.Col) < 1 || c.Row > h[0].Value || c.Col > h[1].Value || 0 < i && i < h[2].Value && c.distance(before) != 1 {
			return false
		}
		before = c
	}
	return true
}

// standsApart reports whether a sound case has no rival: no other starts inside it, and
// the next starts where it ends.
func (r *reader) standsApart(s step) bool {
	sure := r.nextStart(s.start + 1)
	if !r.lined {
		return true
	}
	if sure < s.end || r.shapeConflicts(s.shape) {
		return false
	}
	if sure > s.end {
		if _, soundNext := r.soundCaseAt(s.end); !soundNext || !r.atLineStart(s.end) {
			return false
		}
	}
	for i := s.body; i < s.end && !r.oneLiners; i += 2 {
		if r.mayStartCase(i) {
			return false
		}
	}
	return true
}

// shapesAt lists the shapes of a case at start. There is at least one.
func (r *reader) shapesAt(start int) (shapes []shape) {
	asJudged := shape{start: start, body: min(start+6, len(r.words)), end: len(r.words), odd: 6}
	end, fits := r.declaredEnd(start)
	if fits {
		asJudged.end = end
	}
	if !r.lined {
		return []shape{asJudged}
	}
	// Counts that run on past the next start are a long shot, and may be slow to check.
	if fits && (r.patient(start) || end <= r.nextStart(start+1)) {
		shapes = append(shapes, asJudged)
	}
	for _, h := range r.headersAt(start) {
		for _, h.end = range r.endsOf(h) {
			if !r.isPlainBody(h) && r.mayCopy(h) && r.atLineStart(h.body) && r.patient(start) {
				r.work += workPerCopy * (h.end - h.body)
				h.byLines = true
				shapes = slices.Insert(shapes, 0, h) // lines win a tie
				h.byLines = false
			}
			if !slices.Contains(shapes, h) {
				shapes = append(shapes, h)
			}
		}
	}
	return shapes
}

// headersAt lists the headers of a case at start, as shapes that lack their end. Where
// a header is off by a number or a line, that may be any, and the body tells which.
func (r *reader) headersAt(start int) (headers []shape) {
	sure, line := r.nextStart(start+1), r.lineEnd(start)
	bodies := []int{min(start+6, sure)}
	switch words := line - start; {
	case !r.atLineStart(start):
	case words > 3 || words == 3 && r.oneLiners:
		bodies = []int{line}
	case !r.patient(start):
	default:
		bodies = append(bodies, r.afterLines(start, 3, sure))
		for at := line; at < min(start+6, sure); at = r.lineEnd(at) {
			// A header begun above the next case, or one line of six cut short.
			if r.mayStartCase(at) || at == line && (words != 2 || r.oneLiners) {
				bodies = append(bodies, at)
			}
		}
		if body, ok := r.rememberedBody(start, sure); ok {
			bodies = append(bodies, body)
		}
	}
	for i, body := range bodies {
		if slices.Contains(bodies[:i], body) {
			continue
		}
		headers = append(headers, shape{start: start, body: body, odd: 6})
		off := max(body-start-6, 6-(body-start))
		for odd := min(body-start, 6) - off; (off == 1 || off == 2) && odd >= 0 && body < sure && r.patient(start); odd -= off {
			headers = append(headers, shape{start: start, body: body, odd: odd})
		}
	}
	return headers
}

// endsOf lists where the case of a header may end: at the next sure start, about where
// its counts say, or where another may start.
func (r *reader) endsOf(h shape) (ends []int) {
	sure := r.nextStart(max(h.body, h.start+1))
	if h.body == sure || h.body-h.start == 2 && r.mayStartCase(h.body) && !r.oneLiners {
		return []int{h.body}
	}
	patient := r.patient(h.start)
	if r.oneLiners && !patient {
		return []int{sure}
	}
	header := Case{Header: r.header(h)}
	declared, trusted := header.declared()
	if !trusted { // it may fill the judge's largest board
		declared[Walls] = limit.JudgeSide * limit.JudgeSide
	}
	slack := 2 // lines, for a next case that is too broken to be seen
	if r.oneLiners || !patient {
		slack = 0
	}
	found := false // a start that is no sooner than the counts say
	for line, at := 0, h.body; at < sure; line, at = line+1, r.lineEnd(at) {
		off := line - declared.sum()
		if !r.oneLiners && (found && off > slack || len(ends) > 0 && !patient) {
			return ends
		}
		switch r.work++; {
		case at == h.start || r.tag(at).known:
		case r.mayStartCase(at) && (!found || off <= slack):
			ends, found = append(ends, at), off >= 0
		case trusted && -slack <= off && off <= slack:
			ends = append(ends, at)
		}
	}
	return append(ends, sure)
}

// afterLines returns the word some lines on from start, but not past most.
func (r *reader) afterLines(start, lines, most int) int {
	for ; lines > 0 && start < most; lines-- {
		start = r.lineEnd(start)
	}
	return start
}

// isPlain reports whether a shape is laid out as the format has it, as far as it goes.
func (r *reader) isPlain(s shape) bool {
	return r.atLineStart(s.start) && (r.lineEnd(s.start) == s.body || r.brokenPairs(s.start, s.body) == 0) && r.brokenPairs(s.body, s.end) == 0
}

// isPlainBody reports whether reading a body by lines would change nothing.
func (r *reader) isPlainBody(s shape) bool {
	return (s.end-s.body)%2 == 0 && r.brokenPairs(s.body, s.end) == 0 && r.allValid(s.body, s.end)
}

// brokenPairs counts the pairs of words that are not a line of their own.
func (r *reader) brokenPairs(start, end int) (n int) {
	for i := start; i < end; i += 2 {
		if r.lineEnd(i) != min(i+2, end) {
			n++
		}
	}
	return n
}
