package recovery

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// nextStart returns the first sure start from word i on, or the end of the text.
func (r *reader) nextStart(i int) int {
	if at, _ := slices.BinarySearch(r.starts, i); at < len(r.starts) {
		return r.starts[at]
	}
	return len(r.Words)
}

// admitsHeader reports whether six words from start on are all within a header's bounds.
func (r *reader) admitsHeader(start int) bool {
	for i := range check.HeaderBounds {
		if start+i >= len(r.Words) || !check.HeaderBounds[i].Admit(r.Words[start+i]) {
			return false
		}
	}
	return true
}

// mayStartCase reports whether three lines at a word pass for a header, with a snake
// after it and beans on its board. Crowded walls can fake that.
func (r *reader) mayStartCase(start int) bool {
	if start+8 > len(r.Words) || !r.admitsHeader(start) {
		return false
	}
	h := r.Words[start : start+6]
	offBoard := func(p syntax.Pair) bool {
		return min(p[0].Value, p[1].Value) < 1 || p[0].Value > h[0].Value || p[1].Value > h[1].Value
	}
	snake, beans := h[2].Value, h[3].Value
	return isChain(r.pairsAt(start+6, snake)) && !slices.ContainsFunc(r.pairsAt(start+6, snake+beans), offBoard)
}

// pairsAt returns n pairs from a word on, or as many as the text has.
func (r *reader) pairsAt(start, n int) []syntax.Pair {
	return r.Pairs(start, min(start+2*n, len(r.Words)))
}

// isChain reports whether cells lie like a snake's.
func isChain(cells []syntax.Pair) bool {
	var before level.Cell
	for i, p := range cells {
		c, _ := p.Cell()
		if i > 0 && level.Distance(c, before) != 1 {
			return false
		}
		before = c
	}
	return true
}

// standsApart reports whether a valid case has no rival: no other starts inside it, and
// the next starts where it ends.
func (r *reader) standsApart(b roles.Bounds) bool {
	if !r.lineOriented {
		return true
	}
	if sure := r.nextStart(b.Start + 1); sure != b.End {
		if _, validNext := r.validCaseAt(b.End); sure < b.End || !validNext || !r.AtLineStart(b.End) {
			return false
		}
	}
	for i := b.Body; i < b.End && !r.oneLineHeaders; i += 2 {
		if r.mayStartCase(i) {
			return false
		}
	}
	return true
}

// boundsAt lists the bounds that a case at start may have. There is at least one.
func (r *reader) boundsAt(start int) (list []roles.Bounds) {
	counted, fits := roles.CaseByCounts(r.Tokens, start)
	if !fits && !r.lineOriented {
		return []roles.Bounds{{Start: start, Body: min(start+6, len(r.Words)), End: len(r.Words)}}
	}
	// Counts that run on past the next start are unlikely, and may be slow to check.
	if fits && (!r.lineOriented || r.withinBudget(start) || r.oneLineHeaders && counted.End <= r.nextStart(start+1)) {
		list = append(list, counted.Bounds)
	}
	for _, b := range r.headersAt(start) {
		for _, b.End = range r.endsOf(b) {
			if b.End-b.Body <= roles.MaxBody && !r.IsPlain(b.Body, b.End) && r.AtLineStart(b.Body) && r.withinBudget(start) {
				r.work += workPerCopy * (b.End - b.Body)
				byLines := b
				byLines.ByLines = true
				list = slices.Insert(list, 0, byLines) // lines win a tie
			}
			if !slices.Contains(list, b) {
				list = append(list, b)
			}
		}
	}
	return list
}

// headersAt lists the headers that lines suggest at start, as bounds that lack their End.
// Where a header is off by a number or a line, that may be any, and the body tells which.
func (r *reader) headersAt(start int) (headers []roles.Bounds) {
	sure, line := r.nextStart(start+1), r.LineEnd(start)
	bodies := []int{min(start+6, sure)}
	switch words := line - start; {
	case !r.lineOriented:
		return nil
	case !r.AtLineStart(start):
	case words > 3 || words == 3 && r.oneLineHeaders:
		bodies = []int{line}
	case r.withinBudget(start):
		third := line
		for i := 0; i < 2 && third < sure; i++ {
			third = r.LineEnd(third)
		}
		bodies = append(bodies, third)
		for at := line; at < min(start+6, sure); at = r.LineEnd(at) {
			// A header begun above the next case, or one line of six cut short.
			if r.mayStartCase(at) || at == line && (words != 2 || r.oneLineHeaders) {
				bodies = append(bodies, at)
			}
		}
	}
	for i, body := range bodies {
		if slices.Contains(bodies[:i], body) {
			continue
		}
		headers = append(headers, roles.Bounds{Start: start, Body: body})
		off := max(body-start-6, 6-(body-start)) // how many numbers it lacks, or has too many
		if off == 0 || off > 2 || body >= sure || !r.withinBudget(start) {
			continue
		}
		for after := off; after <= min(body-start, 6); after += off {
			headers = append(headers, roles.Bounds{Start: start, Body: body, AfterGap: after})
		}
	}
	return headers
}

// endsOf lists where the case of a header may end: at the next sure start, about where
// its counts say, or where another may start.
func (r *reader) endsOf(h roles.Bounds) (ends []int) {
	sure := r.nextStart(h.Body)
	if h.Body == sure || h.Body-h.Start == 2 && r.mayStartCase(h.Body) && !r.oneLineHeaders {
		return []int{h.Body}
	}
	withinBudget := r.withinBudget(h.Start)
	if r.oneLineHeaders && !withinBudget {
		return []int{sure}
	}
	declared, complete := h.Declared(r.Tokens)
	if !complete { // it may fill the judge's largest board
		declared[syntax.Walls] = level.JudgeSide * level.JudgeSide
	}
	const fewEnds = 3
	slack := 2 // lines, for a next case that is too broken to be seen
	if r.oneLineHeaders {
		slack = 0
	}
	found := false // a start that is no sooner than the counts say
	for line, at := 0, h.Body; at < sure; line, at = line+1, r.LineEnd(at) {
		off := line - declared.Sum() // how many lines the case would have too many
		enough := found || !withinBudget && len(ends) > 0
		if !complete && len(ends) == fewEnds || !r.oneLineHeaders && off > slack && enough {
			return ends
		}
		r.work++
		switch {
		case complete && off < -slack && (!withinBudget || len(ends) > 10*fewEnds): // walls often pass for a case
		case r.mayStartCase(at) && (!found || off <= slack):
			ends, found = append(ends, at), off >= 0
		case complete && (off == 0 || withinBudget && -slack <= off && off <= slack):
			ends = append(ends, at)
		}
	}
	return append(ends, sure)
}

// isPlain reports whether a case is laid out as the format has it, as far as it goes. In
// a text whose lines mean nothing, any case is.
func (r *reader) isPlain(b roles.Bounds) bool {
	plainHeader := r.LineEnd(b.Start) == b.Body || r.BrokenPairs(b.Start, b.Body) == 0
	return !r.lineOriented || r.AtLineStart(b.Start) && plainHeader && r.BrokenPairs(b.Body, b.End) == 0
}
