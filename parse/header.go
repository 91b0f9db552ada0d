package parse

import "snakels/internal/english"

// A header is one way to read the words from start up to end as H W L K R N.
type header struct {
	numbers    [6]Number
	start, end int
	found      findings
	cost       int
}

// plainHeader takes six words, as the judge does.
func (r *reader) plainHeader(start int) header {
	h := header{numbers: [6]Number(r.words[start:]), start: start, end: start + 6}
	spread := r.lineEnd(start) == start+2 && r.lineEnd(start+2) == start+4 && r.lineEnd(start+4) == start+6
	if !r.isOneLineHeader(start) && (!spread || r.oneLineHeaders) {
		h.cost += costBrokenUp
	}
	for i, n := range h.numbers {
		if i%2 == 1 && r.atLineStart(start+i) {
			h.cost += costBrokenUp
		}
		if !n.Valid {
			h.cost += costMistake
		}
	}
	return h
}

// damagedHeaders lists the readings of a header with too few or too many numbers.
func (r *reader) damagedHeaders(start int, due bool) []header {
	var all []header
	if r.isDamagedLine(start, due) {
		all = append(all, r.headerByLines(start, 6))
	}
	if !r.oneLineHeaders && r.isDamagedTriple(start) {
		all = append(all, r.headerByLines(start, 2))
	}
	// The number at fault need not be the last, so each is also tried with no
	// number trusted. Its body then goes unchecked.
	for _, h := range all {
		for i := range h.numbers {
			h.numbers[i].Valid = false
		}
		h.cost += costHint / 2
		all = append(all, h)
	}
	return all
}

// isDamagedLine reports whether the line at start may be all there is of a header.
// Such a header hides its body from the checks, so a line that could be something
// else needs more grounds: that a header is due, or that a snake follows.
func (r *reader) isDamagedLine(start int, due bool) bool {
	end := r.lineEnd(start)
	switch words := end - start; {
	case !r.atLineStart(start) || words == 6:
		return false
	case words == 2 && !r.oneLineHeaders:
		return due && (r.isChain(end, 3) || r.isChain(end+2, 3))
	case words == 1 && end < len(r.words) && r.lineEnd(end) == end+1:
		return false // a column of single numbers
	default:
		return due || words > 2
	}
}

// isDamagedTriple reports whether three lines at start have two words each, but
// for one that has one or three.
func (r *reader) isDamagedTriple(start int) bool {
	astray := 0
	for range 3 {
		if start == len(r.words) || !r.atLineStart(start) {
			return false
		}
		words := r.lineEnd(start) - start
		astray += max(words-2, 2-words)
		start += words
	}
	return astray == 1
}

// headerByLines expects perLine numbers on each line.
func (r *reader) headerByLines(start, perLine int) header {
	h := header{start: start, end: start}
	for first := 0; first < 6; first += perLine {
		from, to := h.end, r.lineEnd(h.end)
		h.end = to
		slots := h.numbers[first : first+perLine]
		filled := copy(slots, r.words[from:to])
		for i := filled; i < perLine; i++ {
			slots[i] = r.absentAfter(to - 1)
		}
		switch extra := to - from - perLine; {
		case extra < 0:
			h.cost += costMistake + costHint
			if r.allValid(from, to) {
				h.found.add(MissingInput, r.span(from, to), "a header is H W L K R N, but this one lacks %s",
					english.List(headerNames[first+filled:first+perLine], "and"))
			}
		case extra > 0:
			h.cost += costMistake*extra + 2*costHint
			r.reportExtra(&h.found, from, from+perLine, to, "a header is H W L K R N, but this one has "+english.Count(extra, "number")+" more")
		}
	}
	return h
}

// absentAfter stands for a number that should follow word i.
func (r *reader) absentAfter(i int) Number {
	return Number{Span: Span{r.words[i].End, r.words[i].End}}
}

// reportExtra blames a line's words from extra on, unless bad-number blames one of them.
func (r *reader) reportExtra(found *findings, start, extra, end int, message string) {
	if r.allValid(start, end) {
		at := r.span(extra, end)
		found.addForCase(ExtraInput, at, "%s", message).fix("Remove the extra numbers", removal(r.text, at))
	}
}
