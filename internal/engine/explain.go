package engine

import (
	"fmt"
	"math"
	"slices"

	"snakels/parse"
)

// A survey is what a scout has learnt by running dry. Every state of the game
// has a stand-in among its nodes, on the same cell and with no fewer beans, so
// the survey is complete.
type survey struct {
	*board
	edible  []bool    // by set: whether the snake can eat all of it
	eatenAt []beanSet // by cell: the beans that can be eaten before standing there
	moves   bool      // whether the snake can move at all
}

func explainNoRoom(b *board, budget *budget) (Reason, error) {
	t := newTour(b, budget)
	defer t.release(budget)
	if budget.err != nil {
		return Reason{}, budget.err
	}
	scout := newSearch(t, budget, true)
	defer scout.release()
	scout.run(math.MaxInt)
	if scout.goal != 0 || !budget.reserve(int(b.all)+1+4*len(b.tiles)) {
		return Reason{}, scout.outcome()
	}
	s := newSurvey(scout)
	if budget.err != nil {
		return Reason{}, budget.err
	}
	return s.reason(), ErrNoRoute
}

func newSurvey(scout *search) survey {
	s := survey{
		board:   scout.board,
		edible:  make([]bool, scout.all+1),
		eatenAt: make([]beanSet, len(scout.tiles)),
		moves:   scout.last > 1,
	}
	for id := nodeID(1); id <= scout.last && scout.budget.spend(1); id++ {
		n := scout.node(id)
		s.edible[n.eaten] = true
		s.eatenAt[n.cell] |= beanSet(n.eaten)
	}
	for set := s.all; set > 0; set-- {
		if s.edible[set] {
			for bean := range set.each() {
				s.edible[set&^(1<<bean)] = true
			}
		}
	}
	return s
}

// culprits returns the fewest beans, keys included, that cannot all be eaten.
func (s survey) culprits() beanSet {
	fewest := s.all
	for set := range s.all {
		if !s.edible[set] && set.count() < fewest.count() && s.withKeys(set) == set {
			fewest = set
		}
	}
	return fewest
}

// deadEnd returns a culprit after which the snake can reach neither its
// starting cell nor any culprit that it may still need.
func (s survey) deadEnd(culprits beanSet) (bean int, found bool) {
	for bean := range culprits.each() {
		others := culprits &^ s.withKeys(1<<bean)
		reachable := s.eatenAt[s.head]
		for other := range others.each() {
			reachable |= s.eatenAt[s.beans[other]]
		}
		if others != 0 && !reachable.has(1<<bean) {
			return bean, true
		}
	}
	return 0, false
}

func (s survey) reason() Reason {
	culprits := s.culprits()
	named := culprits // the keys go without saying
	for bean := range culprits.each() {
		named &^= s.keys[bean]
	}
	reason := Reason{Code: NoRoom().Code, Beans: slices.Concat(numbers(named), numbers(culprits&^named))}
	beans := nameBeans(named)
	switch named.count() {
	case 1:
		reason.Message = "the snake has no room to reach " + beans
	case 2:
		reason.Message = beans + " cannot both be eaten"
	default:
		reason.Message = beans + " cannot all be eaten"
	}
	if !s.moves {
		reason.Message = "the snake cannot move"
		reason.Cells = []parse.Cell{s.place(s.head)}
	} else if bean, found := s.deadEnd(culprits); found {
		place := s.place(s.beans[bean])
		stuck := fmt.Sprintf("after eating bean %d the snake cannot get out of the dead end at %d %d", bean+1, place.Row, place.Col)
		if named.count() == 1 {
			reason.Message = stuck + " to reach " + beans
		} else {
			reason.Message += ": " + stuck
		}
		reason.Beans = append([]int{bean + 1}, numbers(culprits&^(1<<bean))...)
		reason.Cells = []parse.Cell{place}
	}
	return reason
}
