package parse

import (
	"cmp"
	"math"
	"slices"
)

// counts holds the number of lines of each section.
type counts [4]int

// A division is one way to share a body's lines among the sections.
type division struct {
	lines   [4][]Pair
	changed []Section // whose counts it calls wrong
	repeat  *Pair     // a doubled line that it leaves out
	found   findings
	cost    int
}

// Where readings tie, the likelier goes first. Any line passes for a wall, but
// few for a segment or a relation, so a reading with more of those explains more.
var (
	likeliestGain = []Section{Snake, Relations, Walls, Beans}
	likeliestLoss = []Section{Walls, Beans, Relations, Snake}
)

// divide fills the sections of c, blaming the likeliest count if they do not add up.
func (r *reader) divide(c *reading, pairs []Pair, anchored bool) (findings, int) {
	declared, trusted := trustedCounts(&c.Case, len(pairs))
	best := r.try(&c.Case, pairs, declared)
	surplus := len(pairs) - declared.sum()
	c.addsUp = trusted && surplus == 0
	var rivals []division
	if trusted && surplus != 0 {
		// Many errors far from any anchor mean that this is hardly a case at all.
		promising := anchored || best.found.errors() <= 6
		rivals = r.singleSlips(&c.Case, pairs, declared, promising)
		best = rivals[0]
	}
	if trusted && anchored && best.found.errors()+min(len(rivals), 1) > 2 {
		if two := r.doubleSlip(&c.Case, pairs, declared); two.cost+costMistake/2 < best.cost {
			best, rivals, c.addsUp = two, nil, false
		}
	}
	c.Lines = best.lines
	if len(rivals) > 0 {
		r.blameOne(c, &best, rivals)
	} else {
		for _, s := range best.changed {
			r.blame(c, &best, s).Fixes = r.recount(c, best)
		}
	}
	return best.found, best.cost
}

// trustedCounts returns the header's counts, and whether all can be trusted. A
// single faulty count gets the lines that the others leave; from the first of
// several on, the sections stay empty.
func trustedCounts(c *Case, lines int) (n counts, trusted bool) {
	var faulty []Section
	for _, s := range sections {
		if count := c.Count(s); headerBounds[2+s].admit(count) {
			n[s] = count.Value
		} else {
			faulty = append(faulty, s)
		}
	}
	if len(faulty) == 1 {
		n[faulty[0]] = max(0, lines-n.sum())
	} else if len(faulty) > 1 {
		clear(n[faulty[0]:])
	}
	return n, len(faulty) == 0
}

func (n counts) sum() int { return n[Snake] + n[Beans] + n[Relations] + n[Walls] }

// plus returns the counts with one changed, and whether that one is still possible.
func (n counts) plus(s Section, lines int) (counts, bool) {
	n[s] += lines
	return n, 0 <= n[s] && n[s] <= headerBounds[2+s].most
}

// try checks one division. Sections that the lines do not reach stay short.
func (r *reader) try(c *Case, pairs []Pair, n counts) division {
	var d division
	for _, s := range sections {
		size := min(n[s], len(pairs))
		d.lines[s], pairs = pairs[:size:size], pairs[size:]
	}
	c.Lines = d.lines
	d.found = r.check(c)
	d.cost = d.found.cost()
	return d
}

// singleSlips lists the divisions that blame one count, the likeliest first.
func (r *reader) singleSlips(c *Case, pairs []Pair, declared counts, promising bool) []division {
	surplus := len(pairs) - declared.sum()
	var all []division
	add := func(d division, doubt int, changed ...Section) {
		d.changed = changed
		d.cost += costMistake + doubt + sizeCost(surplus)
		all = append(all, d)
	}
	order := likeliestGain
	if surplus < 0 {
		order = likeliestLoss
	}
	for _, i := range doubledLines(pairs, surplus) {
		d := r.try(c, slices.Concat(pairs[:i], pairs[i+1:]), declared)
		d.repeat = &pairs[i]
		add(d, 0, declared.sectionOf(i-1))
	}
	for _, s := range order {
		if n, ok := declared.plus(s, surplus); ok && (len(all) == 0 || promising) {
			d := r.try(c, pairs, n)
			doubt := 0
			if surplus > 0 && (s == Snake || s == Relations) {
				doubt = min(d.found.errors(), 1) // a faulty line is no evidence for these
			}
			add(d, doubt, s)
		}
	}
	if surplus < -1 { // the case may simply stop early
		d := r.try(c, pairs, declared)
		short := slices.DeleteFunc(slices.Clone(sections[:]), func(s Section) bool { return len(d.lines[s]) == declared[s] })
		if len(short) > 1 {
			add(d, costHint, short...)
		}
	}
	slices.SortStableFunc(all, func(a, b division) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// doubleSlip returns the best division that blames two counts, one of them by a line.
func (r *reader) doubleSlip(c *Case, pairs []Pair, declared counts) division {
	surplus := len(pairs) - declared.sum()
	best := division{cost: math.MaxInt / 2}
	for _, a := range sections {
		for _, b := range likeliestLoss {
			for _, step := range []int{1, -1} {
				n, okA := declared.plus(a, step)
				n, okB := n.plus(b, surplus-step)
				if a == b || step == surplus || !okA || !okB || n[Snake] == 0 || !r.patient() {
					continue
				}
				d := r.try(c, pairs, n)
				d.changed = []Section{min(a, b), max(a, b)}
				d.cost += 2*costMistake + sizeCost(surplus-step)
				if d.cost < best.cost {
					best = d
				}
			}
		}
	}
	return best
}

// sizeCost makes a slip of many lines less likely than one of a few, but never as
// unlikely as two mistakes.
func sizeCost(lines int) int { return costHint * min(max(lines, -lines)-1, 10) / 2 }

// doubledLines lists the first few lines that repeat the one above, if one such
// line would explain the surplus.
func doubledLines(pairs []Pair, surplus int) []int {
	var doubled []int
	for i := 1; surplus == 1 && i < len(pairs) && len(doubled) < 4; i++ {
		above, _ := pairs[i-1].Cell()
		if cell, ok := pairs[i].Cell(); ok && cell == above {
			doubled = append(doubled, i)
		}
	}
	return doubled
}

func (n counts) sectionOf(line int) Section {
	s := Snake
	for ; s < Walls && line >= n[s]; s++ {
		line -= n[s]
	}
	return s
}
