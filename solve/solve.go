// Package solve finds the fewest steps in which the snake eats every bean of
// a level, or says why it cannot.
//
// It knows no text and no positions in a file. Answers are exact, and a search
// that finishes gives the same result every time. Calls may run concurrently.
package solve

import (
	"context"
	"errors"
	"fmt"

	"snakels/internal/effort"
	"snakels/parse"
)

// Status says how a search ended.
type Status string

// The ways a search can end.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	GaveUp     Status = "gave-up" // out of time or memory
)

// A Result is the answer for one level.
type Result struct {
	Status Status
	// Steps is the fewest steps when solved, and -1 when unsolvable.
	Steps int
	// Route is a shortest route when solved: a letter of UDLR for each step.
	Route string
	// AtLeast is set when the search gave up: no route is shorter.
	AtLeast int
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
	Cells []parse.Cell
}

// Solve finds a shortest route. It fails for an invalid level or invalid
// options, and with ctx's error once ctx is done. Running out of time or
// memory is no error: the Result has the status GaveUp.
func Solve(ctx context.Context, level parse.Level, opts Options) (Result, error) {
	b, budget, err := prepare(ctx, level, opts)
	if err != nil {
		return Result{}, err
	}
	if reason, found := b.plainReason(); found {
		return Result{Status: Unsolvable, Steps: -1, Reason: reason}, nil
	}
	if b.all == 0 {
		return Result{Status: Solved}, nil
	}
	engine := fastest
	if opts.Engine == EngineBFS {
		engine = breadthFirst
	}
	route, err := engine(b, budget)
	effort.Report(ctx, budget.work)
	switch {
	case err == nil:
		return Result{Status: Solved, Steps: len(route), Route: route}, nil
	case errors.Is(err, errNoRoute):
		return Result{Status: Unsolvable, Steps: -1, Reason: noRoom()}, nil
	case errors.Is(err, errOverBudget):
		return Result{Status: GaveUp, AtLeast: budget.atLeast}, nil
	}
	return Result{}, err
}

// Explain says why a level that Solve found unsolvable has no solution. For
// no-room it searches again, always with the fast engine, and names the fewest
// beans that cannot all be eaten. If the budget runs out first, it returns the
// reason that Solve gave.
//
// It fails as Solve does, and also if it finds that the level has a solution.
func Explain(ctx context.Context, level parse.Level, opts Options) (Reason, error) {
	b, budget, err := prepare(ctx, level, opts)
	if err != nil {
		return Reason{}, err
	}
	if reason, found := b.plainReason(); found {
		return reason, nil
	}
	var reason Reason
	if b.all != 0 {
		reason, err = explainNoRoom(b, budget)
	}
	switch {
	case err == nil:
		return Reason{}, errors.New("nothing to explain: the level has a solution")
	case errors.Is(err, errNoRoute):
		return reason, nil
	case errors.Is(err, errOverBudget):
		return noRoom(), nil
	}
	return Reason{}, err
}

// errNoRoute ends a search that has tried everything.
var errNoRoute = errors.New("no route")

// boardBytes is the cost of a cell: its tile, and a few floods over it.
const boardBytes = 24

func prepare(ctx context.Context, level parse.Level, opts Options) (*board, *budget, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, nil, fmt.Errorf("invalid options: %w", err)
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	if err := level.Validate(); err != nil {
		return nil, nil, fmt.Errorf("invalid level: %w", err)
	}
	b, budget := newBoard(level, opts.Tail), newBudget(ctx, opts)
	// A budget too small for this stops only the search, not the plain reasons.
	budget.reserve(allocated(boardBytes * len(b.tiles)))
	return b, budget, nil
}
