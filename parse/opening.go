package parse

import (
	"slices"
	"strconv"

	"snakels/internal/base/english"
	"snakels/internal/base/lines"
)

// An opening is one way to read what comes before the first case.
type opening struct {
	count   Number // T
	missing bool
	extra   Span // numbers after T on its line that belong to no case
	titles  []mark
	end     int
	cost    int
}

func (r *reader) openings() []*opening {
	titles, first := r.titlesAt(0)
	// If the numbers start with a case, T is either the last bad word or absent.
	without := &opening{missing: true, titles: titles, end: first, cost: costMistake}
	if first > 0 && r.atLineStart(first-1) {
		without = &opening{count: r.words[first-1], titles: titles[:len(titles)-1], end: first, cost: costHint}
	}
	if first == len(r.words) {
		return []*opening{without}
	}
	all := []*opening{{count: r.words[first], titles: titles, end: first + 1}}
	end := r.lineEnd(first)
	if more, after := r.titlesAt(first + 1); end == first+1 && after > end {
		all = append(all, &opening{count: r.words[first], titles: slices.Concat(titles, more), end: after, cost: costHint})
	}
	if end > first+1 {
		all = append(all, &opening{
			count: r.words[first], titles: titles, extra: r.span(first+1, end),
			end: end, cost: costMistake * (end - first - 1),
		})
	}
	if end > first+1 || r.isAnchor(first) {
		all = append(all, without)
	}
	return all
}

// titlesAt takes the short lines that start with a bad word for titles.
func (r *reader) titlesAt(start int) (titles []mark, end int) {
	for end = start; end < len(r.words) && !r.words[end].Valid && r.lineEnd(end)-end <= 2; end = r.lineEnd(end) {
		titles = append(titles, mark{r.span(end, r.lineEnd(end)), title})
	}
	return titles, end
}

// disagrees reports whether T is a sound number, but not that of the cases.
func (o *opening) disagrees(cases int) bool {
	return caseBounds.admit(o.count) && o.count.Value != cases
}

// checkCaseCount reports what is wrong with T, and returns it.
func (r *reader) checkCaseCount(o *opening, cases int, found *findings) Number {
	switch {
	case o.missing && cases == 0:
		found.add(MissingInput, Span{}, "the file has no numbers: it starts with T, the number of cases")
	case o.missing:
		at, t := Span{r.words[o.end].Start, r.words[o.end].Start}, strconv.Itoa(cases)
		found.add(MissingInput, at, "T, the number of cases, is missing: the file starts with a header").
			fix("Insert T = "+t, Edit{at, t + lines.Ending(r.text)})
	case o.disagrees(cases):
		found.add(CountMismatch, o.count.Span, "T says %s, but the file has %d", english.Count(o.count.Value, "case"), cases).
			fix("Set T to "+strconv.Itoa(cases), setTo(o.count, cases))
	default:
		caseBounds.check(o.count, found)
	}
	if o.extra != (Span{}) && r.allValid(o.end-1, o.end) {
		found.add(ExtraInput, o.extra, "the first line holds only T, the number of cases").
			fix("Remove the extra numbers", removal(r.text, o.extra))
	}
	return o.count
}
