package solve

import (
	"context"
	"slices"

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
type atlas struct {
	*search                 // which has no goal
	others          *board  // the level without the bean
	needs, precedes beanSet // the bean's key, and the beans that it unlocks
	left            []int32 // by beans eaten and cell: the fewest steps that are left
}

// An atlas has a slot for each cell and set of beans, and takes some ten units of work
// for each. Where it would be larger or harder than this, one search for each cell is faster.
const maxSlots, maxWorkPerSlot = 1 << 20, 100

// PlaceBean finds the answers of a valid level with a bean moved to each of some free cells.
// One past the last is a new bean. It skips the cells that are better left to [Solve].
func PlaceBean(ctx context.Context, l level.Level, bean int, cells []level.Cell, opts Options, found func(level.Cell, Result)) error {
	others := level.WithoutBeans(l, bean)
	least, err := Solve(ctx, others, opts)
	if least.Status == Unsolvable { // a bean more never helps
		for _, c := range cells {
			found(c, least)
		}
	}
	opts, _ = opts.withDefaults() // Solve has checked them
	b, budget := layOut(ctx, others, opts)
	slots := int(b.all+1) * len(b.tiles)
	if least.Status != Solved || slots > maxSlots {
		return err
	}
	endless := *b
	endless.all = b.all<<1 | 1
	a := atlas{search: newSearch(&endless, func(int, int, beanSet) int { return 0 }, budget, false), others: b}
	defer a.release()
	if !a.run(maxWorkPerSlot*slots) || !a.countBack(slots) {
		return ctx.Err()
	}
	for _, r := range l.Relations {
		if r.Bean == bean {
			a.needs = renumbered(r.Key, bean)
		}
		if r.Key == bean {
			a.precedes |= renumbered(r.Bean, bean)
		}
	}
	for _, c := range cells {
		if r, known := a.through(b.cell(c)); known {
			found(c, r)
		}
	}
	return ctx.Err()
}

// renumbered gives a bean as it is known once another is gone. Both count from 1.
func renumbered(bean, gone int) beanSet {
	if bean > gone {
		bean--
	}
	return 1 << (bean - 1)
}

func (a *atlas) slot(cell int, eaten beanSet) *int32 { return &a.left[int(eaten)*len(a.tiles)+cell] }

// countBack floods the atlas from its goals, against the moves that were made or parked,
// and makes that its bound. It returns false if the budget runs out.
func (a *atlas) countBack(slots int) bool {
	if !a.budget.reserve(allocated(4*slots + 8*int(a.last+1))) {
		return false
	}
	a.left = slices.Repeat([]int32{impossible}, slots)
	left, queue := make([]int32, a.last+1), make([]nodeID, 0, a.last) // by node, plus 1
	visit := func(id nodeID, steps int32) {
		if id != 0 && left[id] == 0 {
			left[id], queue = steps+1, append(queue, id)
		}
	}
	for id := nodeID(1); id <= a.last; id++ {
		if beanSet(a.node(id).eaten) == a.others.all {
			visit(id, 0)
		}
	}
	for i := 0; i < len(queue) && a.budget.spend(1); i++ {
		n, steps := a.node(queue[i]), left[queue[i]]
		slot := a.slot(int(n.cell), beanSet(n.eaten))
		*slot = min(*slot, steps-1)
		visit(n.parent, steps)
		for m := n.parked; m != 0; m = *a.link(m) {
			visit(m.from(), steps)
		}
	}
	a.bound = func(cell, _ int, eaten beanSet) int { return int(*a.slot(cell, eaten)) }
	return a.budget.err == nil
}

// starts yields the nodes on a cell that may eat the bean, each with its rank.
func (a *atlas) starts(cell int, yield func(id nodeID, rank int)) {
	for eaten := range a.others.all + 1 {
		at := node{cell: uint16(cell), eaten: uint16(eaten)}
		for id := *a.chain(&at); id != 0 && eaten.has(a.needs) && eaten&a.precedes == 0; id = a.node(id).next {
			if n := a.node(id); n.cell == at.cell && n.eaten == at.eaten {
				yield(id, int(n.steps+*a.slot(cell, eaten)))
			}
		}
	}
}

// through finds the answer with the bean on a cell. That is not known if the budget runs
// out, or if the route crosses the bean while it is locked, which the atlas overlooks.
func (a *atlas) through(cell int) (r Result, known bool) {
	onward := &search{board: a.others, nodeStore: newNodeStore(a.others, false, a.budget), bound: a.bound}
	defer onward.release()
	var originals, copies []nodeID // of the starts whose rank has come up
	for onward.goal == 0 && a.budget.spend(int(a.others.all)) {
		rank := min(a.nextRank(), onward.nextRank())
		a.starts(cell, func(id nodeID, own int) {
			if own < rank && !slices.Contains(originals, id) {
				rank = own
			}
		})
		if rank == impossible {
			return Result{Status: Unsolvable, Steps: -1}, true
		}
		a.starts(cell, func(id nodeID, own int) {
			if n := a.node(id); own == rank && !slices.Contains(originals, id) {
				onward.expand(&node{shape: n.shape, cell: n.cell, eaten: n.eaten, steps: n.steps})
				originals, copies = append(originals, id), append(copies, onward.last)
			}
		})
		if onward.runThrough(rank); onward.goal == 0 && a.budget.err == nil {
			for i, original := range originals {
				a.pin(original, onward.node(copies[i]).pinned)
			}
			a.runThrough(rank)
		}
	}
	if a.budget.err != nil {
		return r, false
	}
	id := onward.goal
	for onward.node(id).parent != 0 {
		id = onward.node(id).parent
	}
	for id = originals[slices.Index(copies, id)]; id != 0; id = a.node(id).parent {
		if n := a.node(id); int(n.cell) == cell && !beanSet(n.eaten).has(a.needs) {
			return r, false
		}
	}
	return Result{Status: Solved, Steps: int(onward.node(onward.goal).steps)}, true
}
