package solve

import (
	"context"

	"snakels/internal/level"
)

// Searching a level afresh for each place of one bean repeats nearly all the work: up
// to that bean, and after it, the snake plays the same level of the other beans. So
// that level is searched just once, to the very end. This search, the atlas, gives
//
//   - the start of every route: its nodes on the bean's cell, and
//   - a bound that knows the body, by counting back from its goals. Every state has a
//     stand-in in the atlas that needs no more steps to finish.
//
// For each cell, a small search goes on from copies of the atlas's nodes there, led by
// that bound. What it pins in a copy is pinned in the atlas, which then tries the
// snakes that differ. Together the two keep the rules of standin.go, as one search would.

// An Extra is a bean that a level lacks. Beans count from 1.
type Extra struct {
	Key     int   // or 0
	Unlocks []int // the beans whose key it is
}

// An atlas finds the routes of a level with an extra bean, wherever that stands.
type atlas struct {
	*search
	needs, precedes beanSet
	left            paged[int32] // by beans eaten and cell: the fewest steps that are left
	starts          [][]start    // by cell
	listed          nodeID       // the last node that was considered for starts
}

// A start is a node of the atlas that may eat the extra bean.
type start struct {
	node nodeID
	rank int32
	copy nodeID // in the cell's own search, once its rank has come up
}

// An atlas has a slot for each cell and set of beans, and takes some ten units of work
// for each. Where it would be larger or harder than this, one search for each cell is faster.
const maxSlots, maxWorkPerSlot = 1 << 20, 100

// PlaceBean solves a level with an extra bean on each of some free cells, and calls found
// with each result. It leaves out the cells that the budget does not reach, and all if the
// level is too large. It fails as Solve does.
//
// It overlooks one rule: a route may cross the bean while that is locked. Then its steps
// are only a bound from below.
func PlaceBean(ctx context.Context, l level.Level, opts Options, extra Extra, places []level.Cell, found func(level.Cell, Result)) error {
	opts, err := check(ctx, l, opts)
	if err != nil {
		return err
	}
	b, budget := layOut(ctx, l, opts)
	slots := (int(b.all) + 1) * len(b.tiles)
	if slots > maxSlots {
		return nil
	}
	a := newAtlas(b, budget, extra)
	defer a.left.release(budget)
	defer a.release()
	if !a.run(maxWorkPerSlot * slots) {
		return nil
	}
	a.countBack(slots)
	a.bound = a.stepsLeft
	for _, place := range places {
		r, err := budget.result(a.routeBy(b.cell(place)))
		if err != nil || r.Status == GaveUp {
			return err
		}
		found(place, r)
	}
	return nil
}

func newAtlas(b *board, budget *budget, extra Extra) *atlas {
	a := &atlas{left: paged[int32]{pool: &numberPages}, starts: make([][]start, len(b.tiles))}
	if extra.Key > 0 {
		a.needs = 1 << (extra.Key - 1)
	}
	for _, bean := range extra.Unlocks {
		a.precedes |= 1 << (bean - 1)
	}
	a.search = newIdleSearch(b, func(int, int, beanSet) int { return 0 }, budget, false)
	a.wanted = never
	a.begin()
	return a
}

func (a *atlas) slot(cell int, eaten beanSet) *int32 {
	return a.left.at(int32(int(eaten)*len(a.tiles) + cell))
}

func (a *atlas) stepsLeft(cell, _ int, eaten beanSet) int { return int(*a.slot(cell, eaten)) }

// countBack floods the atlas from its goals, against the moves that were made or parked.
func (a *atlas) countBack(slots int) {
	if !a.budget.reserve(allocated(5*int(a.last+1))) || !a.left.grow(slots, a.budget) {
		return
	}
	for i := range slots {
		*a.left.at(int32(i)) = impossible
	}
	seen, queue := make([]bool, a.last+1), make([]nodeID, 0, a.last)
	visit := func(id nodeID) {
		if id != 0 && !seen[id] {
			seen[id], queue = true, append(queue, id)
		}
	}
	for id := nodeID(1); id <= a.last; id++ {
		if beanSet(a.node(id).eaten) == a.all {
			visit(id)
		}
	}
	for steps, done := int32(0), 0; done < len(queue) && a.budget.err == nil; steps++ {
		for end := len(queue); done < end && a.budget.spend(1); done++ {
			n := a.node(queue[done])
			slot := a.slot(int(n.cell), beanSet(n.eaten))
			*slot = min(*slot, steps)
			visit(n.parent)
			for m := n.parked; m != 0; m = *a.link(m) {
				visit(m.from())
			}
		}
	}
}

func (a *atlas) listStarts() {
	for a.listed < a.last && a.budget.spend(1) {
		a.listed++
		n := a.node(a.listed)
		eaten := beanSet(n.eaten)
		if left := a.stepsLeft(int(n.cell), 0, eaten); left != impossible && eaten.has(a.needs) && eaten&a.precedes == 0 && a.budget.reserve(32) {
			a.starts[n.cell] = append(a.starts[n.cell], start{node: a.listed, rank: n.steps + int32(left)})
		}
	}
}

// routeBy returns a shortest route with the bean on a cell, and may be called once for each.
func (a *atlas) routeBy(cell int) (string, error) {
	onward := newIdleSearch(a.board, a.stepsLeft, a.budget, false)
	defer onward.release()
	for a.listStarts(); a.budget.err == nil; a.listStarts() {
		starts := a.starts[cell]
		rank := min(a.nextRank(), onward.nextRank())
		for _, s := range starts {
			if s.copy == 0 {
				rank = min(rank, int(s.rank))
			}
		}
		if rank == impossible {
			return "", errNoRoute
		}
		for i, s := range starts {
			if s.copy == 0 && int(s.rank) == rank {
				n := a.node(s.node)
				onward.expand(&node{shape: n.shape, cell: n.cell, eaten: n.eaten, steps: n.steps})
				starts[i].copy = onward.last
			}
		}
		if onward.runThrough(rank); onward.goal != 0 && a.budget.err == nil {
			return a.joined(onward, starts), nil
		}
		for _, s := range starts {
			if s.copy != 0 {
				a.pin(s.node, onward.node(s.copy).pinned)
			}
		}
		a.runThrough(rank)
	}
	return "", a.budget.err
}

func (a *atlas) joined(onward *search, starts []start) string {
	route := make([]byte, onward.node(onward.goal).steps)
	root := onward.trace(onward.goal, route)
	for _, s := range starts {
		if s.copy == root {
			a.trace(s.node, route)
		}
	}
	return string(route)
}
