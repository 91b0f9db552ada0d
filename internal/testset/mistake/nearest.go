package mistake

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// nearestFirst follows every shortest way to the nearest bean. They leave the
// body in different places, and which one a program takes is an accident.
func nearestFirst(ctx context.Context, l level.Level, opts solve.Options) ([]int, error) {
	s := newFlawedSearch(ctx, l, opts)
	var answers []int
	for round := map[state][]int{s.start: {0}}; len(round) > 0; {
		next := map[state][]int{} // the step counts with which a state may be reached
		for from, counts := range round {
			if from.eaten == s.all {
				answers = append(answers, counts...)
				continue
			}
			arrivals := s.nearest(from)
			if s.err != nil {
				return nil, s.err
			}
			if len(arrivals) == 0 {
				answers = append(answers, -1)
			}
			for _, v := range arrivals {
				for _, count := range counts {
					if !slices.Contains(next[v.state], count+v.steps) {
						next[v.state] = append(next[v.state], count+v.steps)
					}
				}
			}
		}
		if round = next; !s.mayGoOn(len(round)) {
			return nil, s.err
		}
	}
	slices.Sort(answers)
	return slices.Compact(answers), nil
}

// nearest lists the ways to eat the bean that the fewest steps reach, the lowest in a tie.
func (s *flawedSearch) nearest(from state) (arrivals []visit) {
	estimate := func(at state) int {
		if at.eaten != from.eaten {
			return 0
		}
		best := far
		for bean := range s.beans {
			if s.edible(bean, at.eaten) {
				best = min(best, s.distance[bean][at.head])
			}
		}
		return best
	}
	for v, bound := range s.explore(from, estimate) {
		switch {
		case len(arrivals) > 0 && bound > arrivals[0].steps:
			return arrivals
		case v.eaten == from.eaten:
		case len(arrivals) == 0 || v.eaten < arrivals[0].eaten:
			arrivals = []visit{v}
		case v.eaten == arrivals[0].eaten:
			arrivals = append(arrivals, v)
		}
	}
	return arrivals
}
