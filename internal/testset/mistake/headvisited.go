package mistake

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// headVisited answers for a breadth-first search that keeps the first snake to reach each
// cell with each set of beans. Which one that is depends on the order of directions, so it
// tries every order, with the start marked as visited and without.
func headVisited(ctx context.Context, l level.Level, opts solve.Options) (answers []int, err error) {
	s := newFlawedSearch(ctx, l, opts)
	states := 0 // of all the searches, which share one budget
	for _, order := range permutations([]int{0, 1, 2, 3}) {
		for _, marksStart := range []bool{true, false} {
			visited := map[state]bool{{head: s.start.head}: marksStart}
			if answers = append(answers, s.visitingByHead(order, visited)); !s.mayGoOn(states + len(visited)) {
				return nil, s.err
			}
			states += len(visited)
		}
	}
	slices.Sort(answers)
	return slices.Compact(answers), nil
}

func (s *flawedSearch) visitingByHead(order []int, visited map[state]bool) int {
	for steps, layer := 0, []state{s.start}; len(layer) > 0 && s.mayGoOn(len(visited)); steps++ {
		var next []state
		for _, at := range layer {
			if at.eaten == s.all {
				return steps
			}
			for _, direction := range order {
				to, ok := s.after(at, direction)
				if key := (state{head: to.head, eaten: to.eaten}); ok && !visited[key] {
					visited[key], next = true, append(next, to)
				}
			}
		}
		layer = next
	}
	return -1
}

func permutations(items []int) (all [][]int) {
	if len(items) == 1 {
		return [][]int{items}
	}
	for _, rest := range permutations(items[1:]) {
		for i := range items {
			all = append(all, slices.Insert(slices.Clone(rest), i, items[0]))
		}
	}
	return all
}
