package parse

import (
	"slices"
	"strconv"

	"snakels/internal/base/english"
)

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
	if !r.isOneLineHeader(start) && (!spread || r.hasOneLineHeaders()) {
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
// If one number is at fault it may be any, and the body tells which.
func (r *reader) damagedHeaders(start int, due bool) []header {
	var all []header
	add := func(perLine, places, doubt int) {
		for place := places - 1; place >= 0; place-- {
			h := r.headerByLines(start, perLine, place)
			h.cost += doubt
			all = append(all, h)
		}
	}
	switch words := r.lineEnd(start) - start; {
	case !r.atLineStart(start):
	case words == 5 || words == 7:
		add(6, max(words, 6), 0)
	case words > 2 && words != 6:
		add(6, 1, 0)
	case words <= 2 && due:
		if doubt, possible := r.doubtOfShortHeader(start); possible {
			add(6, 1, doubt)
		}
	}
	if !r.hasOneLineHeaders() && r.isDamagedTriple(start) {
		add(2, 3, 0)
	}
	return all
}

// doubtOfShortHeader weighs a line of one or two words as all there is of a header.
// That leaves the body unchecked, so it must not win merely by hiding mistakes.
func (r *reader) doubtOfShortHeader(start int) (doubt int, possible bool) {
	end := r.lineEnd(start)
	switch {
	case end == start+1: // unless this is a column of single numbers
		return 0, end == len(r.words) || r.lineEnd(end) > end+1
	case r.hasOneLineHeaders():
		return 0, true
	case r.isAnchor(start):
		return 0, false
	case r.isAnchor(end) || r.isAnchor(r.lineEnd(end)): // it has no body yet
		return 0, true
	}
	return costMistake + 2*costHint, r.isChain(end, 3) || r.isChain(end+2, 3)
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

// atEnd puts a header's fault after its last number, as while it is being typed.
const atEnd = 6

// headerByLines expects perLine numbers on each line. In a line with one number too
// few or too many, place says which.
func (r *reader) headerByLines(start, perLine, place int) header {
	h := header{start: start, end: start}
	for first := 0; first < 6; first += perLine {
		from, to := h.end, r.lineEnd(h.end)
		h.end = to
		words, extra := r.words[from:to], to-from-perLine
		at := min(len(words), perLine)
		if extra == 1 || extra == -1 {
			at = min(at, place)
		}
		switch {
		case extra < 0:
			absent := Number{Span: Span{words[0].Start, words[0].Start}}
			if at > 0 {
				absent = r.absentAfter(from + at - 1)
			}
			words = slices.Concat(words[:at], slices.Repeat([]Number{absent}, -extra), words[at:])
			h.cost += costMistake + costHint
			if r.allValid(from, to) {
				h.found.add(MissingInput, r.span(from, to), "a header is H W L K R N, but this one lacks %s",
					english.List(headerNames[first+at:first+at-extra], "and"))
			}
		case extra > 0:
			words = slices.Concat(words[:at], words[at+extra:])
			h.cost += costMistake*extra + 2*costHint
			if r.allValid(from, to) {
				r.reportExtra(&h.found, r.span(from+at, from+at+extra), "a header is H W L K R N, but this one has "+english.Count(extra, "number")+" more")
			}
		}
		copy(h.numbers[first:], words)
	}
	return h
}

// offerMissingCount mends a header that lacks just one count, which the lines then give.
func offerMissingCount(d *Diagnostic, c *Case) {
	faulty := func(n Number) bool { return !n.Valid }
	i := slices.IndexFunc(c.Header[:], faulty)
	if d.Code != MissingInput || i < 2 || slices.ContainsFunc(c.Header[i+1:], faulty) || len(c.Lines[Snake]) == 0 {
		return
	}
	count := strconv.Itoa(len(c.Lines[i-2]))
	text := " " + count
	if c.Header[i].Start == d.Start {
		text = count + " "
	}
	d.fix("Insert "+headerNames[i]+" = "+count, Edit{c.Header[i].Span, text})
}

// absentAfter stands for a number that should follow word i.
func (r *reader) absentAfter(i int) Number {
	return Number{Span: Span{r.words[i].End, r.words[i].End}}
}

func (r *reader) reportExtra(found *findings, at Span, message string) {
	found.add(ExtraInput, at, "%s", message).fix("Remove the extra numbers", removal(r.text, at))
}
