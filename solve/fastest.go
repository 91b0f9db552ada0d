package solve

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
// has cost about as much as the sweep will, so no level takes much over twice as long as
// it would without. Costs are counted in work, so the route never depends on the clock.

// turn is the work of the search between two of the scout's turns. Most levels need less.
const turn = 4096

// fastest runs t.shortest to its goal, and returns the route.
func (t *task) fastest() (string, error) {
	if t.budget.err != nil {
		return "", t.budget.err
	}
	t.shortest = newSearch(t.board, t.tour.bound, t.budget, false)
	if tour, given := t.tour, t.sweep; given != nil { // a wall or a bean more only takes routes away
		t.shortest.rerank(func(cell, neck int, eaten beanSet) int {
			return max(tour.bound(cell, neck, eaten), given.bound(cell, neck, eaten&given.all))
		})
	}
	if t.maySweep = t.sweepable(); t.hard {
		t.considerSweep()
	}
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

// considerSweep makes the walker once the search is slow, which tells what a sweep would
// cost: a round for each step of the answer. It sweeps when the search has cost as much.
func (t *task) considerSweep() {
	if t.maySweep && t.walker == nil && (t.hard || t.budget.work > workBeforeWalker*len(t.tiles)) {
		t.walker = newWalker(t.board, t.budget)
		t.maySweep = t.walker != nil
	}
	if w := t.walker; t.maySweep && w != nil && (t.hard || t.budget.work > walkerWork*w.states+w.roundWork()*t.budget.atLeast) {
		if t.sweep, t.maySweep = w.sweep(t.budget), false; t.sweep != nil {
			t.shortest.rerank(t.sweep.bound)
		}
		w.release(t.budget)
	}
}
