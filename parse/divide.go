package parse

import (
	"cmp"
	"iter"
	"slices"
)

// counts holds the number of lines of each section.
type counts [4]int

func (n counts) sum() int { return n[Snake] + n[Beans] + n[Relations] + n[Walls] }

// upTo returns the counts of a case that stops after some lines.
func (n counts) upTo(lines int) counts {
	for _, s := range sections {
		n[s] = min(n[s], lines)
		lines -= n[s]
	}
	return n
}

// filling gives one section all the lines that the others leave.
func (n counts) filling(s Section, lines int) counts {
	n[s] += lines - n.sum()
	return n
}

func (n counts) divide(pairs []Pair) (lines [4][]Pair) {
	for _, s := range sections {
		lines[s], pairs = pairs[:n[s]:n[s]], pairs[n[s]:]
	}
	return lines
}

// A division is one way to share a draft's lines among the sections.
type division struct {
	lines    counts
	open     bool // the last line is still being typed, so it goes unchecked
	errors   int  // beside its wrong counts
	warnings int
	forgets  bool // it takes a known role from a line
	cost     int
}

// divisions lists the ways to divide a draft, the likeliest first. Unless all are wanted,
// it stops at one that no other can beat.
func (r *reader) divisions(d *draft, all bool) (list []division) {
	lines := len(d.pairs)
	try := func(n counts) {
		possible := slices.Min(n[:]) >= 0 && !slices.ContainsFunc(list, func(v division) bool { return v.lines == n })
		if possible && (all || len(list) == 0 || list[0].cost >= costSlip) {
			list = append(list, r.price(d, n))
			slices.SortStableFunc(list, likelier)
		}
	}
	declared, trusted := d.declared()
	if s, sole := d.soleFaultyCount(); sole {
		for later := s + 1; later <= Walls; later++ {
			declared[later] = d.Count(later).Value
		}
		try(declared.filling(s, lines))
	}
	if trusted && lines > declared.sum() {
		try(declared.filling(Walls, lines))
	} else if len(list) == 0 {
		if try(declared.upTo(lines)); trusted && !all && r.goesOn(d, list[0].lines) {
			return list
		}
	}
	oneWrong := func(n counts) {
		for _, s := range sections {
			if n := n.filling(s, lines); n[Snake] > 0 && n[s] <= headerBounds[2+s].most {
				try(n)
			}
		}
	}
	if trusted && (r.patient(d.end) || list[0].errors > 0) {
		oneWrong(declared)
	}
	for n := range r.rememberedCounts(d) {
		try(n)
	}
	// Two counts are wrong, one of them by a line. Only more than two slips suggest it.
	if trusted && list[0].cost > costSeveral && r.patient(d.end) && r.nextStart(d.start+1) == d.end {
		for _, s := range sections[:Walls] {
			for _, off := range []int{1, -1} {
				n := declared
				n[s] += off
				oneWrong(n)
			}
		}
	}
	return list
}

// likelier breaks ties by what is explained. Any line passes for a wall, but few for a
// segment or a relation, so more of those is better, unless there are errors anyway.
func likelier(a, b division) int {
	order := [...]Section{Snake, Relations, Walls}
	if a.errors+b.errors > 0 {
		order = [...]Section{Walls, Beans, Snake}
	}
	by := func(i int) int { return cmp.Compare(b.lines[order[i]], a.lines[order[i]]) }
	return cmp.Or(cmp.Compare(a.cost, b.cost), by(0), by(1), by(2))
}

func (r *reader) price(d *draft, n counts) division {
	v := division{lines: n}
	d.Lines = n.divide(d.pairs)
	found := r.tally(&d.Case, findings{})
	if r.mayBeTyping(d, n) {
		d.Lines = n.upTo(n.sum() - 1).divide(d.pairs)
		if without := r.tally(&d.Case, findings{}); d.half || without.errors+without.warnings < found.errors+found.warnings {
			v.open, found = true, without
		}
	}
	if v.errors = found.errors; d.half && !v.open {
		v.errors++
	}
	v.warnings = found.warnings
	v.cost = costSlip*v.errors + costWarning*min(v.warnings, 3)
	for s, stops := range d.wrongCounts(v) {
		switch off := n[s] - d.Count(s).Value; {
		case stops:
			v.cost += costUnfinished
		case off == 1 || off == -1:
			v.cost += costSlip
		default:
			v.cost += costManyLines
		}
	}
	if d.repeatedLine() != nil { // that it is doubled explains the line too many
		v.cost -= 2 * costHint
	}
	if n.sum() < len(d.pairs) {
		v.cost += costUnchecked
	}
	// A sound case is read as the judge reads it, whatever it was before.
	if declared, trusted := d.declared(); !trusted || n != declared || v.errors > 0 || v.open {
		r.priceByMemory(d, &v)
		v.cost += r.borderHints(d, n)
	}
	return v
}

// wrongCounts yields each count that a division differs from, and whether the case stops
// there. All that is missing after that is the same slip.
func (d *draft) wrongCounts(v division) iter.Seq2[Section, bool] {
	return func(yield func(Section, bool) bool) {
		if d.end-d.start < 6 && d.body == d.end {
			return // its header says what comes next
		}
		n := d.whole(v)
		rest := n.sum() + len(d.pairs) - v.lines.sum()
		for _, s := range sections {
			rest -= n[s]
			declared := d.Count(s).Value
			if !d.trusts(s) && v.lines.sum() < len(d.pairs) {
				return // from here on the lines go unchecked
			}
			if stops := n[s] < declared && rest == 0; d.trusts(s) && n[s] != declared && (!yield(s, stops) || stops) {
				return
			}
		}
	}
}

// borderHints weighs a line that fits the sections on both sides of it. It belongs above
// if it was begun at the end of the line there, or is a first wall out of the walls' order.
func (r *reader) borderHints(d *draft, n counts) (cost int) {
	at := 0
	for _, s := range sections {
		if s != Snake && n[s] > 0 && at > 0 && (n[s] > 1 || s == Walls) && r.begunAbove(d.firstWord(at)) {
			cost += costHint
		}
		at += n[s]
	}
	inRowOrder := func(walls []Pair) bool {
		return slices.IsSortedFunc(walls, func(a, b Pair) int { return cmp.Or(a[0].Value-b[0].Value, a[1].Value-b[1].Value) })
	}
	if walls := n.divide(d.pairs)[Walls]; len(walls) > 2 && !inRowOrder(walls[:2]) && inRowOrder(walls[1:]) {
		cost += costHint
	}
	return cost
}
