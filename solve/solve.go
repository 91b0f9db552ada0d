// Package solve finds the fewest steps in which the snake eats every bean of
// a level, or says why it cannot.
//
// It knows no text and no positions in a file. Answers are exact, and a search
// that finishes gives the same result every time. Calls may run concurrently.
//
// bfs.go is the plain search. For the fast one read search.go, which is A* under the
// bound of tour.go; then standin.go, which lets it skip most shapes of the body; then
// scout.go, which alternates it with a search for any route at all.
package solve

import (
	"context"
	"errors"
	"fmt"

	"snakels/internal/level"
)

// Status says what is known of a case's answer.
type Status string

// A search ends in one of the first three. The others are for callers to set.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	GaveUp     Status = "gave-up" // out of time or memory
	Solving    Status = "solving" // the search has not ended
	Invalid    Status = "invalid" // the case has errors, and so no level
)

// A Result is the answer for one level.
type Result struct {
	Status Status
	// Steps is the fewest steps when solved, and -1 when unsolvable.
	Steps int
	// Route is a shortest route when solved: a letter of UDLR for each step.
	Route string
	// Routes is the number of shortest routes. Only [Routes] sets it.
	Routes Count
	// AtLeast is set when the search gave up: no route is shorter.
	AtLeast int
	// OutOfMemory is set when the search gave up for lack of memory, and not of time.
	OutOfMemory bool
	// Reason is set when unsolvable. For no-room it names nothing to blame;
	// Explain does.
	Reason Reason
}

// A Reason says why a level has no solution.
type Reason struct {
	// Code is the first of these that applies:
	//   - key-cycle: some beans lock each other
	//   - walled-off: even a one-cell snake that ignores locks fails
	//   - locked-out: even a one-cell snake fails
	//   - no-room: a one-cell snake succeeds, but this one cannot
	Code string
	// Message is a lower-case phrase. Its wording may change between releases.
	Message string
	// Beans are the beans to blame, counted from 1, the chief one first.
	Beans []int
	// Cells are other cells to blame.
	Cells []level.Cell
	// GaveUp is set when Explain ran out of budget, so that the reason is the general
	// one. OutOfMemory then tells whether memory ran out, or time.
	GaveUp, OutOfMemory bool
}

// Solve finds a shortest route. It fails for an invalid level or invalid
// options, and with ctx's error once ctx is done. Running out of time or
// memory is no error: the Result has the status GaveUp.
func Solve(ctx context.Context, l level.Level, opts Options) (Result, error) {
	config, err := engineConfig(ctx, l, opts)
	if err != nil {
		return Result{}, err
	}
	if len(l.Beans) == 0 {
		return Result{Status: Solved}, nil
	}
	task := New(ctx, l, config)
	if reason, found := task.PlainReason(); found {
		return Result{Status: Unsolvable, Steps: -1, Reason: reason}, nil
	}
	search := task.Fastest
	if opts.Engine == EngineBFS {
		search = task.BreadthFirst
	}
	route, err := search()
	switch {
	case err == nil:
		return Result{Status: Solved, Steps: len(route), Route: route}, nil
	case errors.Is(err, ErrNoRoute):
		return Result{Status: Unsolvable, Steps: -1, Reason: NoRoom()}, nil
	case errors.Is(err, ErrOutOfTime):
		return Result{Status: GaveUp, AtLeast: task.AtLeast()}, nil
	case errors.Is(err, ErrOutOfMemory):
		return Result{Status: GaveUp, AtLeast: task.AtLeast(), OutOfMemory: true}, nil
	}
	return Result{}, err
}

// Routes is Solve, and also counts the shortest routes, as distinct strings of UDLR. An
// unsolvable level has 0. If the budget runs out before the count is complete, the
// status is GaveUp and there is no count.
func Routes(ctx context.Context, l level.Level, opts Options) (Result, error) {
	r, err := Solve(ctx, l, opts)
	switch {
	case err != nil || r.Status == GaveUp:
	case r.Status == Unsolvable:
		r.Routes = "0"
	case r.Steps == 0:
		r.Routes = "1"
	default:
		config, _ := engineConfig(context.WithoutCancel(ctx), l, opts)
		task := New(ctx, l, config)
		if r.Routes, err = countRoutes(task.board, task.budget, r.Steps); err != nil {
			return Result{Status: GaveUp, AtLeast: r.Steps, OutOfMemory: errors.Is(err, ErrOutOfMemory)}, ctx.Err()
		}
	}
	return r, err
}

// Explain says why a level that Solve found unsolvable has no solution. For
// no-room it searches again, always with the fast engine, and names the fewest
// beans that cannot all be eaten. If the budget runs out first, it returns the
// reason that Solve gave, with GaveUp set.
//
// It fails as Solve does, and also if it finds that the level has a solution.
func Explain(ctx context.Context, l level.Level, opts Options) (Reason, error) {
	config, err := engineConfig(ctx, l, opts)
	if err != nil {
		return Reason{}, err
	}
	task := New(ctx, l, config)
	reason, found := task.PlainReason()
	if found {
		return reason, nil
	}
	if len(l.Beans) > 0 {
		reason, err = task.ExplainNoRoom()
	}
	switch {
	case err == nil:
		return Reason{}, errors.New("nothing to explain: the level has a solution")
	case errors.Is(err, ErrNoRoute):
		return reason, nil
	case errors.Is(err, ErrOutOfTime), errors.Is(err, ErrOutOfMemory):
		reason = NoRoom()
		reason.GaveUp, reason.OutOfMemory = true, errors.Is(err, ErrOutOfMemory)
		return reason, nil
	}
	return Reason{}, err
}

// engineConfig checks the arguments of Solve and Explain, and converts the options.
func engineConfig(ctx context.Context, l level.Level, opts Options) (Config, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return Config{}, fmt.Errorf("invalid options: %w", err)
	}
	if err := ctx.Err(); err != nil {
		return Config{}, err
	}
	if err := l.Validate(); err != nil {
		return Config{}, fmt.Errorf("invalid level: %w", err)
	}
	return Config{TailFrees: opts.Tail == TailFrees, Timeout: opts.Timeout, Memory: opts.Memory, Progress: opts.Progress}, nil
}
