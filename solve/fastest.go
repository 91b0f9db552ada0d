package solve

import "errors"

// The default engine is one search for the shortest route, with two helpers that it calls
// only when it is slow.
//
// To prove that there is no route, it would have to try every move. A scout, which asks
// only whether there is one, runs out of moves much sooner: it ignores the count of steps,
// and lets a node stand in for any arrival that has eaten no more than it has. It heads
// straight for the beans, so the first few nodes on each cell stand in for nearly all the
// rest. It cannot change the answer, because having eaten more never hurts: it only opens
// locks and leaves less to do.
//
// Where the tour is far off, the search goes on under a sweep. That is made once the search
// has cost about as much as the sweep will, so few levels take much over twice as long as
// they would without. Costs are counted in work, so the route never depends on the clock.

// turn is the work of the search between two of the scout's turns. Most levels need less.
const turn = 4096

// smallMemory is the budget below which a sweep's few megabytes may be why a search ran out.
const smallMemory = 32 << 20

// fastest runs t.shortest to its goal, and returns the route. If there is no room for a sweep
// it starts again without, but not on a share of the memory, since the route may differ.
func (t *task) fastest(shared bool) (string, error) {
	if t.budget.err != nil {
		return "", t.budget.err
	}
	memory, given := t.budget.memory, t.sweep
	t.maySweep = t.sweepable()
	route, err := t.run()
	if shared || memory >= smallMemory || !t.sweepable() || !errors.Is(err, errOutOfMemory) {
		return route, err
	}
	t.release()
	t.scout, t.walker, t.sweep, t.maySweep = nil, nil, given, false
	t.budget.memory, t.budget.err = memory, nil
	return t.run()
}

func (t *task) run() (string, error) {
	bound := t.tour.bound
	if tour, given := t.tour, t.sweep; given != nil {
		bound = func(cell, neck int, eaten beanSet) int {
			return max(tour.bound(cell, neck, eaten), given.bound(cell, neck, eaten))
		}
	}
	t.shortest = newSearch(t.board, bound, t.budget, false)
	t.considerSweep()
	for !t.shortest.run(turn) {
		if t.scout == nil {
			t.scout = newSearch(t.board, t.tour.bound, t.budget, true)
		}
		if t.scout.run(4 * turn) {
			if err := t.scout.outcome(); err != nil {
				return "", err
			}
			t.scout.release() // there is a route, and the search may need the memory
		}
		t.considerSweep()
	}
	if err := t.shortest.outcome(); err != nil {
		return "", err
	}
	return t.shortest.route(), nil
}

// workBeforeWalker, for each cell, is about twice what the walker of an open board costs.
const workBeforeWalker = 200

// considerSweep lists the walker's states once the search is slow, which tells what a sweep would
// cost: a round for each step of the answer. It sweeps when the search has cost as much as both.
func (t *task) considerSweep() {
	if !t.maySweep || t.budget.err != nil || !t.hard && t.budget.work <= workBeforeWalker*len(t.tiles) {
		return
	}
	if t.walker == nil {
		t.walker = &walker{board: t.board, pastTable: pastsOnce()}
		t.maySweep = t.walker.list(t.budget)
	}
	w := t.walker
	if searched := t.budget.work - walkerWork*w.count; t.maySweep && (t.hard || searched > walkerWork*w.count+w.roundWork()*t.budget.atLeast) {
		if t.sweep, t.walker, t.maySweep = w.sweep(t.budget), nil, false; t.sweep != nil {
			t.shortest.rerank(t.sweep.bound)
		}
	}
}
