package solve

import (
	"context"
	"errors"
	"fmt"

	"snakels/internal/level"
)

// A search that finds no route ends with one of these, or with its context's error.
var (
	errNoRoute     = errors.New("no route")
	errOutOfTime   = errors.New("out of time")
	errOutOfMemory = errors.New("out of memory")
)

// A task is the work of one call.
type task struct {
	counting bool   // count the routes too
	hard     bool   // sweep at once, without trying the tour
	sweep    *sweep // may be given, from the level with a wall less: a wall only takes routes away

	*board
	budget          *budget
	tour            *tour
	shortest, scout *search
	maySweep        bool
	walker          *walker
	graph           routeGraph
}

// check checks the arguments of a call, and fills in the options' defaults.
func check(ctx context.Context, l level.Level, opts Options) (Options, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return opts, fmt.Errorf("invalid options: %w", err)
	}
	if err := ctx.Err(); err != nil {
		return opts, err
	}
	if err := l.Validate(); err != nil {
		return opts, fmt.Errorf("invalid level: %w", err)
	}
	return opts, nil
}

// boardBytes is the memory for each cell: its tile, and its part of a few flood fills.
const boardBytes = 24

// layOut starts the clock. If the board does not fit, searches fail, but plainReason works.
func layOut(ctx context.Context, l level.Level, opts Options) (*board, *budget) {
	board, budget := newBoard(l, opts.Tail == TailFrees), newBudget(ctx, opts)
	budget.reserve(allocated(boardBytes * len(board.tiles)))
	return board, budget
}

func (t *task) solve(ctx context.Context, l level.Level, opts Options) (Result, error) {
	opts, err := check(ctx, l, opts)
	if err != nil {
		return Result{}, err
	}
	r := Result{Status: Solved}
	if len(l.Beans) > 0 {
		t.board, t.budget = layOut(ctx, l, opts)
		r, err = t.search(opts)
	}
	if t.counting && r.Status == Unsolvable {
		r.Routes = "0"
	} else if t.counting && len(l.Beans) == 0 {
		r.Routes = "1"
	}
	return r, err
}

// solveWhole is solve, but gives up if the answer comes without the count that was asked for.
func (t *task) solveWhole(ctx context.Context, l level.Level, opts Options) (Result, error) {
	r, err := t.solve(ctx, l, opts)
	if t.counting && r.Status == Solved && r.Routes == "" {
		r = Result{Status: GaveUp, AtLeast: r.Steps, OutOfMemory: r.OutOfMemory}
	}
	return r, err
}

func (t *task) search(opts Options) (Result, error) {
	if reason, found := t.plainReason(); found {
		return Result{Status: Unsolvable, Steps: -1, Reason: reason}, nil
	}
	if opts.Engine == EngineBFS && !t.counting {
		return t.budget.result(breadthFirst(t.board, t.budget))
	}
	t.tour = newTour(t.board, t.budget)
	defer t.release()
	r, err := t.budget.result(t.fastest(opts.Shared))
	if r.Status != Solved || !t.counting {
		return r, err
	}
	if graph := t.shortest.routeGraph(); t.budget.err == nil {
		r.Routes = graph.count(level.Cell{}, t.budget)
		t.graph = graph
	}
	if r.Routes == "" {
		t.graph, r.OutOfMemory = nil, errors.Is(t.budget.err, errOutOfMemory)
		return r, t.budget.ctx.Err()
	}
	return r, nil
}

// release hands the task's memory on to the next one.
func (t *task) release() {
	t.shortest.release()
	t.scout.release()
}

// result says how a search has ended.
func (b *budget) result(route string, err error) (Result, error) {
	switch {
	case err == nil:
		return Result{Status: Solved, Steps: len(route), Route: route}, nil
	case errors.Is(err, errNoRoute):
		return Result{Status: Unsolvable, Steps: -1, Reason: noRoom()}, nil
	case errors.Is(err, errOutOfTime), errors.Is(err, errOutOfMemory):
		return Result{Status: GaveUp, AtLeast: b.atLeast, OutOfMemory: errors.Is(err, errOutOfMemory)}, nil
	}
	return Result{}, err
}
