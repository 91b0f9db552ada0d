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

// What each fault adds to a puzzle's miss, where a step too many or too few adds one.
// The rarest virtue counts most.
const (
	greedyMiss = 6
	bodyMiss   = 3
	keyMiss    = 3
	// changesPerMiss is how many changes to an author's level a gain of one is worth.
	changesPerMiss = 2
)

// puzzleMiss says how far a solved level is from a puzzle, or gives up with a lesser figure
// once past limit, so the cheap facts go first. At 0 the level that it returns is tight.
func (r Request) puzzleMiss(ctx context.Context, l level.Level, steps, limit int, opts solve.Options) (_ level.Level, miss int, err error) {
	// add counts a fault, unless the outcome is settled already.
	add := func(fault func() (int, error)) {
		if err == nil && miss <= limit {
			var cost int
			cost, err = fault()
			miss += cost
		}
	}
	unless := func(fact func(context.Context, level.Level, solve.Options) (int, error), cost int) func() (int, error) {
		return func() (int, error) {
			if other, err := fact(ctx, l, opts); err != nil || other != steps {
				return 0, err
			}
			return cost, nil
		}
	}
	miss = r.miss(steps)
	add(func() (int, error) { return routesMiss(ctx, l, opts) })
	add(unless(mistake.Greedy, greedyMiss))
	add(unless(review.WithoutBody, bodyMiss))
	if err != nil || miss > 0 {
		return l, miss, err
	}
	lean, err := review.WithoutIdle(ctx, l, opts)
	if r.Density != Any {
		miss += len(l.Walls) - len(lean.Walls)
	}
	if r.Relations != Any {
		miss += len(l.Relations) - len(lean.Relations)
	} else if len(lean.Relations) == 0 && !r.keyless {
		miss += keyMiss
	}
	if miss == 0 { // what was idle may have been all that led greedy astray
		l = lean
		add(unless(mistake.Greedy, greedyMiss))
	}
	return l, miss, err
}

// routesMiss grows with the logarithm of the number of routes. With one route, it counts
// the choices that the route lacks.
func routesMiss(ctx context.Context, l level.Level, opts solve.Options) (int, error) {
	answer, err := review.Count(ctx, l, opts)
	if err != nil || answer.Routes == "1" {
		return max(0, (answer.Steps+1)/2-review.Choices(l, answer.Route, opts.Tail)), err
	}
	routes, _ := new(big.Int).SetString(string(answer.Routes), 10)
	return routes.Mul(routes, routes).BitLen(), nil
}

// Puzzle makes a valid level tight by a few changes. It keeps the size, the snake's length and
// the number of beans. It tells progress, if not nil, what percent of its tries are spent.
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
	r := NewRequest()
	r.Puzzle, r.keyless, r.MinSteps = true, true, answer.Steps*3/4 // or a short cut would be the least change
	rng := rand.New(rand.NewPCG(0, 0))
	var c climb
	var best *level.Level
	cost, percent := max(from.Height*from.Width, 100), -1
	for spent := 0; spent < tryBudget && (best == nil || spent < tryBudget/10); spent += cost {
		if progress != nil && 100*spent/tryBudget > percent {
			percent = 100 * spent / tryBudget
			progress(percent)
		}
		l, ok := from, true
		if c.idle++; c.at == nil || c.idle > stuckAfter*cost/100 {
			c = climb{least: 2 * hopeless, limit: 2 * hopeless * changesPerMiss}
		} else if l, ok = c.step(rng, r); !ok {
			continue
		}
		if answer, err = mistake.Solve(ctx, l, opts); err != nil {
			return from, err
		}
		miss := hopeless
		if answer.Steps >= 0 {
			if l, miss, err = r.puzzleMiss(ctx, l, answer.Steps, (c.limit-changes(from, l))/changesPerMiss, opts); err != nil {
				return from, err
			}
			c.consider(l, changesPerMiss*miss+changes(from, l))
		} else {
			c.consider(l, hopeless)
		}
		if miss == 0 {
			if c.at = nil; best == nil || changes(from, l) < changes(from, *best) {
				best = &l
			}
			if changes(from, l) == 0 {
				return from, errors.New("this case is tight already")
			}
		}
	}
	if best == nil {
		return from, errors.New("no puzzle turned up: try a board of 5 to 8 a side, with a snake of 4 or more and 3 beans or more")
	}
	best.Walls, best.Relations = inOrderOf(from.Walls, best.Walls), inOrderOf(from.Relations, best.Relations)
	return *best, nil
}

// shortestSnake is the least length at which the body can be in the head's way.
func shortestSnake(tail solve.Tail) int {
	if tail == solve.TailFrees {
		return 3
	}
	return 2
}

// changes measures how much a level differs from another with as many beans. Walls count least.
func changes(a, b level.Level) int {
	count := len(missingFrom(a.Walls, b.Walls)) + len(missingFrom(b.Walls, a.Walls)) +
		len(missingFrom(a.Relations, b.Relations)) + len(missingFrom(b.Relations, a.Relations))
	for i := range a.Beans {
		if a.Beans[i] != b.Beans[i] {
			count += 2
		}
	}
	if !slices.Equal(a.Snake, b.Snake) {
		count += 3
	}
	return count
}

// missingFrom returns the items that a list lacks.
func missingFrom[T comparable](list, items []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(list, item) })
}

// inOrderOf puts first the items that an old list has, in its order.
func inOrderOf[T comparable](old, items []T) []T {
	return append(missingFrom(missingFrom(items, old), old), missingFrom(old, items)...)
}
