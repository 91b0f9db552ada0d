package parse

import (
	"slices"

	"snakels/internal/base/limit"
)

// A draft is a shape's words as a header and pairs, yet to be shared among the sections.
type draft struct {
	shape
	Case
	pairs  []Pair
	firsts []int32 // the first word of each pair, if it is read by lines
	// half says that the last pair has only its first number.
	half bool
	// moreDue says that T counts cases which the text has not reached.
	moreDue bool
	cost    int
}

func (d *draft) firstWord(line int) int {
	if d.byLines {
		return int(d.firsts[line])
	}
	return d.body + 2*line
}

// draft reads a shape, and reports what is wrong with its header and its lines as such.
func (r *reader) draft(s shape, found *findings) draft {
	r.work += workPerDraft
	d := draft{shape: s, Case: Case{Span: r.span(s.start, s.end), Header: r.header(s)}}
	if found.weighing {
		d.cost = r.layoutCost(&d)
	}
	if s.byLines {
		r.readByLines(&d, found)
		return d
	}
	d.pairs = r.pairs(s.body, s.end)
	switch last := s.end - 1; {
	case (s.end-s.body)%2 == 0:
	case r.mayCopy(s) && (r.atLineStart(last) || !r.lined):
		d.pairs = append(r.room(len(d.pairs)+1, found), d.pairs...)
		d.pairs, d.half = append(d.pairs, Pair{r.words[last], r.absentAfter(last)}), true
	default:
		d.cost += costSlip
		r.reportHalfLine(r.words[last], true, found)
	}
	return d
}

// layoutCost is what a shape costs, whatever its numbers are.
func (r *reader) layoutCost(d *draft) int {
	cost := r.headerCost(d)
	if r.shapeConflicts(d.shape) {
		cost += costForgetting
	}
	for i := d.body; r.lined && !d.byLines && i+1 < d.end; i += 2 {
		if r.lineEnd(i) == i+1 {
			cost += costOddLayout
		}
	}
	return cost
}

// mayCopy reports whether a body is no longer than the largest board needs. The pairs of
// any other share the words' memory, which rules out reading it by lines.
func (r *reader) mayCopy(s shape) bool { return s.end-s.body <= 4*limit.Side*limit.Side }

// room returns an empty list for some pairs. A draft that is only weighed borrows it.
func (r *reader) room(pairs int, found *findings) []Pair {
	if !found.weighing {
		return make([]Pair, 0, pairs)
	}
	r.scratch = slices.Grow(r.scratch[:0], pairs)
	return r.scratch
}

// readByLines takes each line as one pair, whatever it holds. Where there are more lines
// than declared, the faulty ones are left out: a line being typed is one slip, not that
// and a wrong count.
func (r *reader) readByLines(d *draft, found *findings) {
	lines := 0
	for i := d.body; i < d.end; i = r.lineEnd(i) {
		lines++
	}
	surplus := 0
	if declared, trusted := d.declared(); trusted {
		surplus = lines - declared.sum()
	}
	d.pairs, d.firsts, d.End = r.room(lines, found), make([]int32, 0, lines), d.Header[5].End
	for i := d.body; i < d.end; i = r.lineEnd(i) {
		end, first := r.lineEnd(i), r.words[i]
		counted := surplus <= 0 || end == i+2 && first.Valid || r.tag(i).known
		if !counted {
			surplus--
		}
		if !counted && !first.Valid {
			if d.cost += costHint; !found.weighing {
				r.marks = append(r.marks, mark{r.span(i, end), title})
			}
			continue
		}
		d.End = r.words[end-1].End
		pair := Pair{first, r.absentAfter(i)}
		switch {
		case end == i+2:
			pair[1] = r.words[i+1]
		case end > i+2: // any of the numbers may be the extra one, so none is trusted
			pair = Pair{{Span: first.Span}, {Span: r.words[i+1].Span}}
			d.cost += costSlip * ((end - i - 1) / 2)
			r.reportLongLine(i, end, found)
		case counted && end == d.end:
			d.half = true
		default:
			d.cost += costSlip
			r.reportHalfLine(first, !counted, found)
		}
		if counted {
			d.pairs, d.firsts = append(d.pairs, pair), append(d.firsts, int32(i))
		}
	}
}

// reportHalfLine, like reportLongLine, leaves a word that is no number to bad-number.
func (r *reader) reportHalfLine(word Number, needless bool, found *findings) {
	if word.Valid && found.count(MissingInput) {
		if d := found.add(MissingInput, word.Span, "this line has one number, but needs two"); needless {
			d.fix("Remove this line", removal(r.text, word.Span))
		}
	}
}

func (r *reader) reportLongLine(start, end int, found *findings) {
	if r.allValid(start, end) && found.count(ExtraInput) {
		at := r.span(start+2, end)
		found.add(ExtraInput, at, "this line has %d numbers, but takes two", end-start).fix("Remove the extra numbers", removal(r.text, at))
	}
}

// absentAfter stands for a number that should follow word i.
func (r *reader) absentAfter(i int) Number {
	return Number{Span: Span{r.words[i].End, r.words[i].End}}
}
