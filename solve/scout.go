package solve

// To prove that there is no route, the search for the shortest must try every move. A
// scout, which asks only whether there is one, runs out of moves much sooner: it ignores
// the count of steps, and lets a node stand in for any arrival that has eaten
// no more than it has. It heads straight for the beans, so the first few nodes
// on each cell stand in for nearly all the rest.
//
// It cannot change the answer, because having eaten more never hurts: it only
// opens locks and leaves less to do.

// firstQuota is enough work to solve most levels before a scout is started.
const firstQuota = 4096

// fastest is the default engine. The search and the scout take turns, since
// either may be much slower than the other.
func fastest(b *board, budget *budget) (string, error) {
	t := newTour(b, budget)
	defer t.release(budget)
	if budget.err != nil {
		return "", budget.err
	}
	shortest := newSearch(t, budget, false)
	defer shortest.release()
	var scout *search
	for quota := firstQuota; !shortest.run(quota); quota *= 2 {
		if scout == nil {
			scout = newSearch(t, budget, true)
			defer scout.release()
		}
		if scout.run(4 * quota) {
			if err := scout.outcome(); err != nil {
				return "", err
			}
			scout.release() // there is a route, and the search may need the memory
		}
	}
	if err := shortest.outcome(); err != nil {
		return "", err
	}
	return shortest.route(), nil
}
