package mistake

import (
	"context"

	"snakels/internal/level"
	"snakels/solve"
)

// The mistakes that only a long snake in a tight room shows.
var (
	ShortBody    = Mistake{"short-body", "ignores collisions with the last segments of a long snake", shortBody}
	ShortVisited = Mistake{"short-visited", "keeps only the first segments of a long snake in its visited set", shortVisited}
)

// shortBody answers for a solution that minds four, five or six cells. Seven are
// no better than six: a step can only hit every other segment.
func shortBody(ctx context.Context, l level.Level, opts solve.Options) (answers []int, err error) {
	snake := l.Snake
	for cells := 4; cells <= 6; cells++ {
		l.Snake = snake[:min(cells, len(snake))]
		steps, err := fewestSteps(ctx, l, opts)
		if err != nil {
			return nil, err
		}
		answers = append(answers, steps)
	}
	return answers, nil
}

// shortVisited answers for a solution that tells snakes apart by five, six or seven
// cells. Where the tail frees its cell, six are enough for a snake of eight.
func shortVisited(ctx context.Context, l level.Level, opts solve.Options) (answers []int, err error) {
	s := newFlawedSearch(ctx, l, opts)
	s.forgets = false
	s.start = s.placed(l.Snake)
	mostCells := 7
	if opts.Tail == solve.TailFrees {
		mostCells = 5
	}
	for cells := 5; cells <= mostCells; cells++ {
		if answers = append(answers, s.visitingBy(cells)); s.err != nil {
			return nil, s.err
		}
	}
	return answers, nil
}

// visitingBy searches breadth first, and drops a snake whose first cells were seen
// at an earlier step. Of those that arrive together it keeps all, since which one a
// program keeps is an accident.
func (s *flawedSearch) visitingBy(cells int) int {
	front := func(at state) state {
		at.body &= 1<<(2*(cells-1)) - 1
		return at
	}
	visited := map[state]bool{}
	for steps, layer := 0, map[state]bool{s.start: true}; len(layer) > 0 && s.mayGoOn(len(visited)+len(layer)); steps++ {
		for at := range layer {
			if at.eaten == s.all {
				return steps
			}
			visited[front(at)] = true
		}
		next := map[state]bool{}
		for at := range layer {
			for direction := range s.step {
				if to, ok := s.after(at, direction); ok && !visited[front(to)] {
					next[to] = true
				}
			}
		}
		layer = next
	}
	return -1
}
