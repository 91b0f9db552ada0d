package solve

import (
	"fmt"
	"math"
	"slices"

	"snakels/internal/level"
)

// reachability sums up the states that the snake can reach, from a scout that has tried
// every move. Each state has a stand-in among its nodes, on the same cell and with no
// fewer beans, so none is missed.
type reachability struct {
	*board
	edible  []bool    // by set: whether the snake can eat all of it
	eatenAt []beanSet // by cell: the beans that can be eaten before standing there
	moves   bool      // whether the snake can move at all
}

func explainNoRoom(b *board, budget *budget) (Reason, error) {
	t := newTour(b, budget)
	if budget.err != nil {
		return Reason{}, budget.err
	}
	scout := newSearch(b, t.bound, budget, true)
	defer scout.release()
	scout.run(math.MaxInt)
	if scout.goal != 0 || !budget.reserve(int(b.all)+1+4*len(b.tiles)) {
		return Reason{}, scout.outcome()
	}
	r := newReachability(scout)
	if budget.err != nil {
		return Reason{}, budget.err
	}
	return r.reason(), errNoRoute
}

func newReachability(scout *search) reachability {
	r := reachability{
		board:   scout.board,
		edible:  make([]bool, scout.all+1),
		eatenAt: make([]beanSet, len(scout.tiles)),
		moves:   scout.last > 1,
	}
	for id := nodeID(1); id <= scout.last && scout.budget.spend(1); id++ {
		n := scout.node(id)
		r.edible[n.eaten] = true
		r.eatenAt[n.cell] |= beanSet(n.eaten)
	}
	for set := r.all; set > 0; set-- {
		if r.edible[set] {
			for bean := range set.each() {
				r.edible[set&^(1<<bean)] = true
			}
		}
	}
	return r
}

// culprits returns the fewest beans, keys included, that cannot all be eaten.
func (r reachability) culprits() beanSet {
	fewest := r.all
	for set := range r.all {
		if !r.edible[set] && set.count() < fewest.count() && r.withKeys(set) == set {
			fewest = set
		}
	}
	return fewest
}

// deadEnd returns a culprit after which the snake can reach neither its
// starting cell nor any culprit that it may still need.
func (r reachability) deadEnd(culprits beanSet) (bean int, found bool) {
	for bean := range culprits.each() {
		others := culprits &^ r.withKeys(1<<bean)
		reachable := r.eatenAt[r.head]
		for other := range others.each() {
			reachable |= r.eatenAt[r.beans[other]]
		}
		if others != 0 && !reachable.has(1<<bean) {
			return bean, true
		}
	}
	return 0, false
}

func (r reachability) reason() Reason {
	culprits := r.culprits()
	named := culprits // the message leaves out their keys
	for bean := range culprits.each() {
		named &^= r.keys[bean]
	}
	reason := Reason{Code: noRoom().Code, Beans: slices.Concat(numbers(named), numbers(culprits&^named))}
	beans := nameBeans(named)
	switch named.count() {
	case 1:
		reason.Message = "the snake has no room to reach " + beans
	case 2:
		reason.Message = beans + " cannot both be eaten"
	default:
		reason.Message = beans + " cannot all be eaten"
	}
	if !r.moves {
		reason.Message = "the snake cannot move"
		reason.Cells = []level.Cell{r.place(r.head)}
	} else if bean, found := r.deadEnd(culprits); found {
		place := r.place(r.beans[bean])
		stuck := fmt.Sprintf("after eating bean %d the snake cannot get out of the dead end at %d %d", bean+1, place.Row, place.Col)
		if named.count() == 1 {
			reason.Message = stuck + " to reach " + beans
		} else {
			reason.Message += ": " + stuck
		}
		reason.Beans = append([]int{bean + 1}, numbers(culprits&^(1<<bean))...)
		reason.Cells = []level.Cell{place}
	}
	return reason
}
