package mistake

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// Greedy returns the steps of always taking a shortest way to a nearest unlocked bean,
// with the luckiest choice at each tie, or -1 if that always gets stuck.
func Greedy(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	answers, err := newFlawedSearch(ctx, l, opts).greedyAnswers(false)
	if i := slices.IndexFunc(answers, func(steps int) bool { return steps >= 0 }); i >= 0 {
		return answers[i], nil
	}
	return -1, err
}

func nearestFirst(ctx context.Context, l level.Level, opts solve.Options) ([]int, error) {
	return newFlawedSearch(ctx, l, opts).greedyAnswers(true)
}

// greedyAnswers follows every shortest way to a nearest bean, and sorts the answers. The ways
// leave the body in different places, and which one a program takes is an accident.
func (s *flawedSearch) greedyAnswers(lowestBean bool) ([]int, error) {
	var answers []int
	for round := map[state][]int{s.start: {0}}; len(round) > 0; {
		next := map[state][]int{} // the step counts with which a state may be reached
		for from, counts := range round {
			if from.eaten == s.all {
				answers = append(answers, counts...)
				continue
			}
			arrivals := s.nearest(from, lowestBean)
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

// nearest lists the ways to eat a bean in the fewest steps. With lowestBean, a tie
// between beans goes to the lowest.
func (s *flawedSearch) nearest(from state, lowestBean bool) (arrivals []visit) {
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
		case len(arrivals) == 0 || lowestBean && v.eaten < arrivals[0].eaten:
			arrivals = []visit{v}
		case !lowestBean || v.eaten == arrivals[0].eaten:
			arrivals = append(arrivals, v)
		}
	}
	return arrivals
}
