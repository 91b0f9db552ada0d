package gen

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// What a fault adds to a puzzle's miss, where a step too many or too few adds 1. The
// one that chance mends least often counts most.
const greedyMiss, bodyMiss, keyMiss = 6, 3, 3

// puzzleMiss says how far a solved level is from a puzzle. It stops counting once the climb
// would pass its limit. At 0, the level that it returns is tight.
func (r Request) puzzleMiss(ctx context.Context, l level.Level, steps, limit int, opts solve.Options) (_ level.Level, miss int, err error) {
	open := func() bool { return err == nil && (miss == 0 || r.withChanges(l, miss) <= limit) }
	mustDiffer := func(fact func(context.Context, level.Level, solve.Options) (int, error), fault int) {
		if open() {
			var other int
			if other, err = fact(ctx, l, opts); other == steps {
				miss += fault
			}
		}
	}
	if miss = r.miss(steps); open() {
		var counted solve.Result
		counted, err = review.Count(ctx, l, opts)
		miss += routesMiss(l, counted, opts.Tail)
	}
	mustDiffer(mistake.Greedy, greedyMiss)
	mustDiffer(mistake.WithoutBody, bodyMiss)
	if err != nil || miss > 0 {
		return l, miss, err
	}
	lean, err := review.WithoutIdle(ctx, l, opts)
	if r.Density != Any {
		miss += len(l.Walls) - len(lean.Walls)
	}
	if r.Relations != Any {
		miss += len(l.Relations) - len(lean.Relations)
	} else if len(lean.Relations) == 0 && r.from == nil {
		miss += keyMiss
	}
	if miss == 0 {
		l = lean
		mustDiffer(mistake.Greedy, greedyMiss) // what was idle may have been all that led it astray
	}
	return l, miss, err
}

// routesMiss is twice the logarithm of the number of routes. With one route, it counts the
// choices that the route lacks.
func routesMiss(l level.Level, counted solve.Result, tail solve.Tail) int {
	if counted.Routes == "1" {
		return max(0, (counted.Steps+1)/2-review.Choices(l, counted.Route, tail))
	}
	var routes big.Int
	routes.SetString(string(counted.Routes), 10)
	return routes.Mul(&routes, &routes).BitLen()
}

// Puzzle makes a valid level tight by few changes. It keeps the size, the snake's length and
// the number of beans. progress is told a rough percentage, each time that it rises.
func Puzzle(ctx context.Context, from level.Level, opts solve.Options, progress func(percent int)) (level.Level, error) {
	switch {
	case len(from.Beans) < 2:
		return from, errors.New("a puzzle needs at least 2 beans, or going to the nearest solves it: add some")
	case len(from.Snake) < shortestSnake(opts.Tail):
		return from, errors.New("this snake is too short to get in its own way: make it longer")
	}
	answer, err := mistake.Solve(ctx, from, opts)
	if err != nil {
		return from, err
	}
	r, rng := NewRequest(), rand.New(rand.NewPCG(0, 0))
	r.Puzzle, r.from, r.MinSteps = true, &from, answer.Steps*3/4 // or it would often shrink to a few steps
	// Climbs end far apart, so take the best of several. A large board has time for fewer.
	climbs := make([]level.Level, min(1+1000/(from.Height*from.Width), 16))
	shown := -1
	for i := range climbs {
		climbs[i], err = r.seek(ctx, rng, nil, opts, func(tries int) {
			if percent := (100*i + 100*tries/(tries+stuckAfter)) / len(climbs); percent > shown {
				shown = percent
				progress(percent)
			}
		})
		if err != nil && (i == 0 || ctx.Err() != nil) {
			return from, err
		} else if err != nil {
			climbs = climbs[:i]
			break
		}
	}
	best := slices.MinFunc(climbs, func(a, b level.Level) int { return r.withChanges(a, 0) - r.withChanges(b, 0) })
	if r.withChanges(best, 0) == 0 {
		return from, errors.New("this case is tight already")
	}
	return best, nil
}

// shortestSnake is the least length at which the body can be in the head's way.
func shortestSnake(tail solve.Tail) int {
	if tail == solve.TailFrees {
		return 3
	}
	return 2
}

// withChanges adds to a miss what a level has changed of its author's, if it has one. A wall
// is the least change, and the snake the greatest.
func (r Request) withChanges(l level.Level, miss int) int {
	if r.from == nil {
		return miss
	}
	cost := 2*miss + len(level.WithoutWalls(l, r.from.Walls...).Walls) + len(level.WithoutWalls(*r.from, l.Walls...).Walls)
	had, has := level.Keys(*r.from), level.Keys(l)
	for i, c := range l.Beans {
		if had[i+1] != has[i+1] {
			cost += 2
		}
		if c != r.from.Beans[i] {
			cost += 3
		}
	}
	if !slices.Equal(l.Snake, r.from.Snake) {
		cost += 6
	}
	return cost
}
