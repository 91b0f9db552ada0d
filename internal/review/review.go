// Package review says what matters in a level: exact facts, and no score of difficulty.
// It knows nothing of files or editors. words.go has all that is said of the facts.
package review

import (
	"cmp"
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// Facts describe one level under one tail rule. A fact is nil if its search gave up.
// A level with no solution has no route to judge, so its choices and what is idle are nil too.
type Facts struct {
	Routes      *int `json:"routes,omitzero"`      // shortest ones, at most solve.ManyRoutes
	WithoutBody *int `json:"withoutBody,omitzero"` // the answer for a snake of one cell
	Greedy      *int `json:"greedy,omitzero"`      // see mistake.Greedy
	Choices     *int `json:"choices,omitzero"`     // steps of the route with more than one legal move

	// A relation or a wall is idle if taking it out, by itself, changes neither the answer
	// nor the number of routes. Repeats count as one.
	IdleRelations []level.Relation `json:"idleRelations,omitzero"` // in the level's order
	IdleWalls     []level.Cell     `json:"idleWalls,omitzero"`     // in row order

	// Tight says that there is one route, the body lengthens the answer, greedy does not
	// reach it, nothing is idle, and at least half the steps have a choice.
	Tight *bool `json:"tight,omitzero"`

	answer solve.Result // with the true number of routes, if known
}

// Of works out the facts of a valid level, given its answer from [solve.Solve].
// opts.Timeout is for each fact. It fails only once ctx is done.
func Of(ctx context.Context, l level.Level, answer solve.Result, opts solve.Options) (Facts, error) {
	f := Facts{answer: answer}
	if answer.Status == solve.GaveUp {
		return f, nil
	}
	f.WithoutBody = known(mistake.WithoutBody(ctx, l, opts))
	if answer.Status == solve.Unsolvable {
		f.Routes, f.Greedy, f.Tight = new(0), new(-1), new(false)
		return f, ctx.Err()
	}
	f.Greedy = known(mistake.Greedy(ctx, l, opts))
	f.Choices = new(Choices(l, answer.Route, opts.Tail))
	if s, err := solve.NewSurvey(ctx, l, opts); err == nil && s.Routes != "" {
		f.answer.Routes, f.Routes = s.Routes, new(s.Routes.Capped())
		f.IdleRelations, f.IdleWalls = idleRelations(ctx, l, s.Result, opts), idleWalls(ctx, l, s, opts)
	}
	if faulty := len(f.Advice()) > 0; faulty || len(f.Missing()) == 0 {
		f.Tight = new(!faulty)
	}
	return f, ctx.Err()
}

func known(fact int, err error) *int {
	if err != nil {
		return nil
	}
	return &fact
}

// IsTight reports whether the level is known to be tight.
func (f Facts) IsTight() bool { return f.Tight != nil && *f.Tight }

// Count is [solve.Routes] for callers that need an answer: giving up is [mistake.ErrGaveUp].
func Count(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
	result, err := solve.Routes(ctx, l, opts)
	if err == nil && result.Status == solve.GaveUp {
		err = mistake.ErrGaveUp
	}
	return result, err
}

// Choices counts the steps of a legal route that have more than one legal move.
func Choices(l level.Level, route string, tail solve.Tail) (count int) {
	game := level.NewGame(l, tail == solve.TailFrees)
	for _, move := range []byte(route) {
		if game.LegalMoves() > 1 {
			count++
		}
		_ = game.Step(move) // it is legal
	}
	return count
}

// same reports whether two counted results have one answer and one number of routes.
func same(a, b solve.Result) bool { return a.Steps == b.Steps && a.Routes == b.Routes }

func idleRelations(ctx context.Context, l level.Level, answer solve.Result, opts solve.Options) []level.Relation {
	idle := []level.Relation{}
	for i, r := range l.Relations {
		if slices.Index(l.Relations, r) < i {
			continue
		}
		without, err := Count(ctx, level.WithoutRelation(l, r), opts)
		if err != nil {
			return nil
		}
		if same(without, answer) {
			idle = append(idle, r)
		}
	}
	return idle
}

func idleWalls(ctx context.Context, l level.Level, survey *solve.Survey, opts solve.Options) []level.Cell {
	// There may be thousands of searches, so they share one timeout.
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(opts.Timeout, solve.DefaultTimeout))
	defer cancel()
	idle := []level.Cell{}
	for _, wall := range slices.Compact(slices.SortedFunc(slices.Values(l.Walls), level.RowOrder)) {
		without, err := survey.WithoutWall(ctx, wall, opts)
		if err != nil || without.Status == solve.GaveUp {
			return nil
		}
		if same(without, survey.Result) {
			idle = append(idle, wall)
		}
	}
	return idle
}

// WithoutIdle takes out all that is idle, one at a time, since two walls may each be idle
// but not both. Walls go first: where a wall and a key do one job, the key stays.
//
// One pass is enough. Taking something out never closes a way, so what has once
// kept a route out goes on doing so.
func WithoutIdle(ctx context.Context, l level.Level, opts solve.Options) (level.Level, error) {
	answer, err := Count(ctx, l, opts)
	try := func(simpler level.Level) {
		if err == nil && answer.Status == solve.Solved {
			var result solve.Result
			if result, err = Count(ctx, simpler, opts); err == nil && same(result, answer) {
				l = simpler
			}
		}
	}
	for _, c := range l.Walls {
		try(level.WithoutWalls(l, c))
	}
	for _, r := range l.Relations {
		try(level.WithoutRelation(l, r))
	}
	return l, err
}
