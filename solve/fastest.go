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
// has cost nearly as much as the sweep will, so no level takes much over twice as long as
// it would without. Costs are counted in work, so the route never depends on the clock.

// turn is the work of the search between two of the scout's turns. Most levels need less.
const turn = 4096

// fastest runs t.shortest to its goal, and returns the route.
func (t *task) fastest() (string, error) {
	if t.budget.err != nil {
		return "", t.budget.err
	}
	t.shortest = newSearch(t.board, t.tour.bound, t.budget, false)
	if t.sweep != nil {
		t.shortest.rerank(t.sweep.bound)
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

// considerSweep makes the walker when a sweep seems due, by a guess of its states. It
// sweeps when that is so by their true number.
func (t *task) considerSweep() {
	if t.maySweep && t.states == 0 {
		t.states = t.guessStates()
	}
	if t.maySweep && t.walker == nil && t.sweepIsDue(t.budget.work) {
		if t.walker = newWalker(t.board, t.budget); t.walker == nil {
			t.maySweep = false
			return
		}
		t.states = t.walker.states
	}
	if t.maySweep && t.walker != nil && t.sweepIsDue(t.budget.work-walkerWork*t.states) {
		if t.sweep, t.maySweep = t.walker.sweep(t.budget), false; t.sweep != nil {
			t.shortest.rerank(t.sweep.bound)
		}
		t.walker.release(t.budget)
	}
}

// walkerWork is about what a walker costs to make, for each state.
const walkerWork = 3

// sweepIsDue reports whether the search has done three quarters of the work of a sweep,
// which needs a round for each step of the answer.
func (t *task) sweepIsDue(searched int) bool {
	return t.hard || 4*searched > 3*(walkerWork*t.states+roundWork(t.states, len(t.tiles))*t.budget.atLeast)
}
