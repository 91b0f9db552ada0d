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
// Where the tour is far off, the search starts again under a sweep. That is made once the
// search has cost as much as the sweep will, so a level takes at most about twice as long
// as with the better of the two. Costs are counted in work, so the route never depends on
// the clock.

// turn is the work of the search between two of the scout's turns. Most levels need less.
const turn = 4096

// walkerWork is roughly what a walker costs to make, for each cell.
var walkerWork = 100
var patience = 10

// fastest runs t.shortest to its goal, and returns the route.
func (t *task) fastest() (string, error) {
	if t.budget.err != nil {
		return "", t.budget.err
	}
	t.restart()
	var scout *search
	var w *walker
	defer func() { scout.release(); w.release(t.budget) }()
	for maySweep := t.sweepable(); ; {
		if maySweep && w == nil && (t.hard || t.budget.work > walkerWork*len(t.tiles)) {
			w = newWalker(t.board, t.budget)
			maySweep = w != nil
		}
		// A sweep needs a round for each step of the answer.
		if maySweep && w != nil && (t.hard || t.budget.work > patience*w.roundWork()*t.budget.atLeast/10) {
			t.shortest.release()
			t.sweep, maySweep = w.sweep(t.budget), false
			w.release(t.budget)
			t.restart()
		}
		if t.shortest.run(turn) {
			break
		}
		if scout == nil {
			scout = newSearch(t.board, t.tour.bound, t.budget, true)
		}
		if scout.run(4 * turn) {
			if err := scout.outcome(); err != nil {
				return "", err
			}
			scout.release() // there is a route, and the search may need the memory
		}
	}
	if err := t.shortest.outcome(); err != nil {
		return "", err
	}
	return t.shortest.route(), nil
}

// restart begins the search for the shortest route, under the best bound at hand.
func (t *task) restart() {
	bound := t.tour.bound
	if t.sweep != nil {
		bound = t.sweep.bound
	}
	t.shortest = newSearch(t.board, bound, t.budget, false)
}
