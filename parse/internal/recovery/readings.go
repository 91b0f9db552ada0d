package recovery

import (
	"cmp"
	"slices"

	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// readings lists the ways to divide a case's lines, the likeliest first. Unless all are
// wanted, it stops at one that no other can beat.
func (r *reader) readings(d *roles.Content, all bool) (list []reading) {
	lines := len(d.Pairs)
	try := func(n roles.Counts) {
		isNew := slices.Min(n[:]) >= 0 && !slices.ContainsFunc(list, func(v reading) bool { return v.Counts == n })
		if isNew && (all || len(list) == 0 || list[0].cost >= costSlip) {
			list = append(list, r.price(d, n))
			slices.SortStableFunc(list, likelier)
		}
	}
	// fill gives one section all the lines that the others leave.
	fill := func(n roles.Counts, s syntax.Section) roles.Counts {
		n[s] += lines - n.Sum()
		return n
	}
	tryOneWrong := func(n roles.Counts) {
		for _, s := range roles.Sections {
			if n := fill(n, s); n[syntax.Snake] > 0 && n[s] <= check.HeaderBounds[2+s].Most {
				try(n)
			}
		}
	}

	usable, unusable := usableCounts(d)
	switch {
	case len(unusable) == 1 && usable.Sum() <= lines:
		try(fill(usable, unusable[0]))
	case len(unusable) > 1:
		try(d.Declared.UpTo(lines))
	case usable.Sum() < lines:
		try(fill(usable, syntax.Walls))
	default:
		try(usable.UpTo(lines))
	}
	if d.Complete && (r.withinBudget(d.End) || list[0].Errors > 0) {
		tryOneWrong(d.Declared)
	}
	// Two counts are wrong, one of them by a line. Only more than two slips suggest it.
	if d.Complete && list[0].cost > costPoorReading && r.withinBudget(d.End) && r.nextStart(d.Start+1) == d.End {
		for s := range syntax.Walls {
			for _, off := range []int{1, -1} {
				n := d.Declared
				n[s] += off
				tryOneWrong(n)
			}
		}
	}
	return list
}

// usableCounts returns a header's counts, with 0 for the sections that it lists as unusable.
func usableCounts(d *roles.Content) (n roles.Counts, unusable []syntax.Section) {
	for _, s := range roles.Sections {
		if check.HeaderBounds[2+s].Admit(d.Header[2+s]) {
			n[s] = d.Header[2+s].Value
		} else {
			unusable = append(unusable, s)
		}
	}
	return n, unusable
}

// likelier breaks ties by what is explained. Any line passes for a wall, but few for a
// segment or a relation, so more of those is better, unless there are errors anyway.
func likelier(a, b reading) int {
	order := [...]syntax.Section{syntax.Snake, syntax.Relations, syntax.Walls}
	if a.Errors+b.Errors > 0 {
		order = [...]syntax.Section{syntax.Walls, syntax.Beans, syntax.Snake}
	}
	by := func(i int) int { return cmp.Compare(b.Counts[order[i]], a.Counts[order[i]]) }
	return cmp.Or(cmp.Compare(a.cost, b.cost), by(0), by(1), by(2))
}

// rivals lists the readings that blame the same slip on another count, with no more errors.
// A case that stops more than a line early has none: it is unfinished.
func (r *reader) rivals(d *roles.Content) (rivals []roles.Counts) {
	best := d.Check(d.Counts)
	unfinished := d.AsDeclared(d.Counts) && (len(d.Pairs) < d.Declared.Sum()-1 || d.Finished(best) != d.Counts)
	if !d.Complete || unfinished || len(d.Counts.Differing(d.Declared)) != 1 {
		return nil
	}
	for _, v := range r.readings(d, true) {
		if v.Counts != d.Counts && v.Errors <= best.Errors && len(v.Counts.Differing(d.Declared)) == 1 && v.Counts[syntax.Snake] > 0 {
			rivals = append(rivals, v.Counts)
		}
	}
	return rivals
}
