package recovery

import (
	"cmp"
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// A step is one way to read the words from Start up to End.
type step struct {
	roles.Case
	stray bool // they are no case, but a line between two: a title, or a pasted file's T
	cost  int
}

// A path is one way to read a text up to some word.
type path struct {
	opening *opening
	before  *path // nil before the first step
	last    *step
	end     int
	cost    int
	cases   roles.CaseCount
}

// An opening is one way to read what comes before the first case.
type opening struct {
	line  roles.Range // of T
	count syntax.Number
	cost  int
}

// begin returns the path that takes some words for T, and has no case yet.
func (r *reader) begin(start, end, cost int) *path {
	o := &opening{line: roles.Range{Start: start, End: end}, cost: cost}
	if start < end {
		o.count = r.Words[start]
	}
	return &path{opening: o, end: end, cost: cost}
}

// openings returns a path for each way to read T.
func (r *reader) openings() (paths []*path) {
	first := 0
	for first < len(r.Words) && r.IsTitle(first) {
		first = r.LineEnd(first)
	}
	if first < len(r.Words) {
		paths = append(paths, r.begin(first, first+1, 0))
		end := r.LineEnd(first)
		if r.lineOriented && end == first+1 || !r.lineOriented && (first+6 > len(r.Words) || !r.admitsHeader(first)) {
			return paths
		}
		if r.lineOriented {
			paths = append(paths, r.begin(first, end, costSlip*(end-first-1)))
		}
	}
	// If the numbers start with a case, T is either the last bad word or absent.
	if first > 0 && r.AtLineStart(first-1) {
		return append(paths, r.begin(first-1, first, costHint))
	}
	return append(paths, r.begin(first, first, costSlip))
}

func (r *reader) extend(p *path, s step) *path {
	next := &path{p.opening, p, &s, s.End, p.cost + s.cost, p.cases}
	switch {
	case s.stray:
		next.cases.Pasted += r.Words[s.Start].Value
	case s.IsPartialHeader(r.Tokens):
		next.cases.Partial++
		fallthrough
	default:
		next.cases.All++
	}
	return next
}

func (p *path) steps() (list []*step) {
	for ; p.before != nil; p = p.before {
		list = append(list, p.last)
	}
	slices.Reverse(list)
	return list
}

func (p *path) miscounted() bool { return p.cases.Contradicts(p.opening.count) }

func (p *path) total() int {
	if p.miscounted() {
		return p.cost + costWrongT
	}
	return p.cost
}

// A node is a word where a case may start, with the paths that reach it.
type node struct {
	word  int
	paths []*path // the cheapest first
}

// cheapestPath is a shortest path from word to word, taken in the order of the text.
func (r *reader) cheapestPath(openings []*path) *path {
	var ahead []node
	for _, p := range openings {
		ahead = reach(ahead, p)
	}
	for ahead[0].word < len(r.Words) && ahead[0].paths[0].cases.All <= level.MaxCases {
		here := ahead[0]
		ahead = slices.Delete(ahead, 0, 1)
		if r.isDropped(here, ahead) {
			continue
		}
		for _, s := range r.stepsAt(here.word) {
			for _, p := range here.paths {
				r.work += workPerPath
				ahead = reach(ahead, r.extend(p, s))
				if !r.withinBudget(here.word) {
					break
				}
			}
		}
	}
	return slices.MinFunc(ahead[0].paths, func(a, b *path) int { return cmp.Compare(a.total(), b.total()) })
}

// isDropped thins out the nodes once the budget is spent. A node goes if one that has got
// further cost no more, or if many have got further. Far past the budget, one is enough.
func (r *reader) isDropped(here node, ahead []node) bool {
	const many, farPast = 8, 6
	if r.withinBudget(here.word) || r.nextStart(here.word) == here.word || len(ahead) == 0 {
		return false
	}
	return len(ahead) > many || !r.withinBudget(farPast*here.word) ||
		slices.ContainsFunc(ahead, func(n node) bool { return n.paths[0].cost <= here.paths[0].cost })
}

// reach records a path at its node. Whether T is right shows only at the end, so a node
// keeps the cheapest paths with a few different numbers of cases.
func reach(nodes []node, p *path) []node {
	const mostPaths = 3
	i, found := slices.BinarySearchFunc(nodes, p.end, func(n node, word int) int { return cmp.Compare(n.word, word) })
	if !found {
		nodes = slices.Insert(nodes, i, node{word: p.end})
	}
	paths := nodes[i].paths
	same := slices.IndexFunc(paths, func(o *path) bool {
		return o.cases.All == p.cases.All && o.cases.Pasted == p.cases.Pasted && o.opening == p.opening
	})
	if same < 0 {
		paths = append(paths, p)
	} else if p.cost < paths[same].cost {
		paths[same] = p
	}
	slices.SortStableFunc(paths, func(a, b *path) int { return cmp.Compare(a.cost, b.cost) })
	nodes[i].paths = paths[:min(len(paths), mostPaths)]
	return nodes
}

// stepsAt lists the steps from a word that are worth pricing. There is at least one.
func (r *reader) stepsAt(start int) (steps []step) {
	if c, valid := r.validCaseAt(start); valid && r.standsApart(c.Bounds) {
		return []step{{Case: c}}
	}
	if cost, ok := r.strayCost(start); ok {
		steps = append(steps, step{roles.Case{Bounds: roles.Bounds{Start: start, End: r.LineEnd(start)}}, true, cost})
	}
	for _, b := range r.boundsAt(start) {
		steps = append(steps, r.weigh(b))
	}
	return steps
}

// weigh returns the likeliest case within some bounds.
func (r *reader) weigh(b roles.Bounds) step {
	r.work += workPerCase
	s := step{Case: roles.Case{Bounds: b}}
	s.Skip(r.Tokens, func(int) bool { return true })
	d := s.Read(r.Tokens)
	best := r.readings(&d, false)[0]
	s.Counts, s.cost = best.Counts, r.headerCost(&d)+r.bodyCost(&d)+best.cost
	return s
}

// strayCost prices the line at start as a title, or as a pasted file's T, if it may be one.
func (r *reader) strayCost(start int) (cost int, ok bool) {
	word, end := r.Words[start], r.LineEnd(start)
	if !r.AtLineStart(start) {
		return 0, false
	}
	if r.IsTitle(start) {
		return costHint, true
	}
	mayBeT := end == start+1 && end < len(r.Words) && check.CaseBounds.Admit(word) && word.Value > 0
	ok = mayBeT && (r.nextStart(end) == end || r.mayStartCase(end))
	if word.Value == 1 {
		return costSlip - costHint, ok
	}
	return costDoubtfulLine, ok
}
