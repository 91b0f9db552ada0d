package schedule

import (
	"context"
	"errors"

	"snakels/internal/level"
	"snakels/solve"
)

// An Engine does the searching. Tests put in one that waits for their signal.
type Engine struct {
	Solve func(context.Context, level.Level, solve.Options) (solve.Result, error)
	// Explain takes a level in which the snake has no room, and gives its result again with
	// the beans to blame. It gives up as Solve does.
	Explain func(context.Context, level.Level, solve.Options) (solve.Result, error)
}

// Solver is the real engine.
func Solver() Engine { return Engine{solve.Solve, explain} }

// explain stands in for [solve.Explain], which does not tell that its budget ran out.
func explain(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
	config := solve.Config{TailFrees: opts.Tail == solve.TailFrees, Timeout: opts.Timeout, Memory: opts.Memory}
	switch reason, err := solve.New(ctx, l, config).ExplainNoRoom(); {
	case err == nil:
		return solve.Result{}, errors.New("nothing to explain: the level has a solution")
	case errors.Is(err, solve.ErrNoRoute):
		return solve.Result{Status: solve.Unsolvable, Steps: -1, Reason: reason}, nil
	case errors.Is(err, solve.ErrOutOfTime), errors.Is(err, solve.ErrOutOfMemory):
		return solve.Result{Status: solve.GaveUp, OutOfMemory: errors.Is(err, solve.ErrOutOfMemory)}, nil
	default:
		return solve.Result{}, err
	}
}
