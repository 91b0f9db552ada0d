package parse

import (
	"slices"
	"strconv"
	"strings"

	"snakels/internal/base/english"
)

// header returns H W L K R N, with absent numbers for those that a shape lacks.
func (r *reader) header(s shape) (h [6]Number) {
	words := r.words[s.start:s.body]
	odd := min(s.odd, len(words), 6)
	copy(h[:], words[:odd])
	if len(words) >= 6 {
		copy(h[odd:], words[odd+len(words)-6:])
		return h
	}
	absent := Number{Span: Span{r.words[s.start].Start, r.words[s.start].Start}}
	if odd > 0 {
		absent = r.absentAfter(s.start + odd - 1)
	}
	rest := odd + 6 - len(words)
	for i := odd; i < rest; i++ {
		h[i] = absent
	}
	copy(h[rest:], words[odd:])
	return h
}

func (r *reader) admitsHeader(start int) bool {
	for i, n := range r.words[start : start+6] {
		if !headerBounds[i].admit(n) {
			return false
		}
	}
	return true
}

func (r *reader) headerCost(d *draft) (cost int) {
	words := d.body - d.start
	switch {
	case words < 6 && d.body == d.end && r.lineEnd(d.start) <= d.start+2:
		cost = costDoubtfulLine
	case words < 6 && d.body == d.end:
		cost = costUnfinished
	case words != 6:
		cost = costSlip * max(1, words-6)
	}
	if !r.lined || words == 0 || r.atLineStart(d.start) && r.lineEnd(d.start) == d.body {
		return cost
	}
	if r.oneLiners || !r.atLineStart(d.start) || !r.atLineStart(d.body) {
		cost += costOddLayout
	}
	for i := 0; i < 6; i += 2 {
		if a, b := d.Header[i], d.Header[i+1]; a.Valid && b.Valid && strings.ContainsAny(r.text[a.End:b.Start], "\r\n") {
			cost += costOddLayout
		}
	}
	return cost
}

// reportHeader says what a header lacks, or has too much of. It leaves a word that is
// no number to bad-number.
func (r *reader) reportHeader(d *draft) {
	words := d.body - d.start
	odd := min(d.odd, words, 6)
	switch {
	case words == 6 || !r.allValid(d.start, d.body):
	case words == 0:
		r.found.report(MissingInput, r.span(d.start, r.lineEnd(d.start)), "a case starts with a header, H W L K R N, but this one has none")
	case words > 6:
		at := r.span(d.start+odd, d.start+odd+words-6)
		r.found.report(ExtraInput, at, "a header is H W L K R N, but this one has %s more", english.Count(words-6, "number")).
			fix("Remove the extra numbers", removal(r.text, at))
	default:
		lacking := r.found.report(MissingInput, r.span(d.start, d.body), "a header is H W L K R N, but this one lacks %s",
			english.List(headerNames[odd:odd+6-words], "and"))
		if d.body == d.end {
			lacking.Message += "; next: " + strings.TrimSuffix(headerBounds[odd].what, ",")
		} else if words == 5 && odd >= 2 && len(d.Lines[Snake]) > 0 { // the lines give the count
			count := strconv.Itoa(len(d.Lines[odd-2]))
			lacking.fix("Insert "+headerNames[odd]+" = "+count, r.insertion(d, odd, count))
		}
	}
}

// insertion puts a number that a header lacks on the line of the other of its pair.
func (r *reader) insertion(d *draft, i int, number string) Edit {
	if i%2 == 0 && i < 5 {
		at := d.Header[i+1].Start
		return Edit{Span{at, at}, number + " "}
	}
	return Edit{d.Header[i].Span, " " + number}
}

// declared returns the header's counts, and whether all can be trusted. From the first
// that cannot, they are 0.
func (c *Case) declared() (n counts, trusted bool) {
	for _, s := range sections {
		if !c.trusts(s) {
			return n, false
		}
		n[s] = c.Count(s).Value
	}
	return n, true
}

func (c *Case) trusts(s Section) bool { return headerBounds[2+s].admit(c.Count(s)) }

// soleFaultyCount returns the one count that cannot be trusted, if there is just one.
func (c *Case) soleFaultyCount() (Section, bool) {
	faulty := func(s Section) bool { return !c.trusts(s) }
	i := slices.IndexFunc(sections[:], faulty)
	return Section(i), i >= 0 && !slices.ContainsFunc(sections[i+1:], faulty)
}
