package solve

import (
	"context"
	"errors"
	"time"

	"snakels/internal/level"
)

// A search that finds no route ends with one of these, or with its context's error.
var (
	ErrNoRoute     = errors.New("no route")
	ErrOutOfTime   = errors.New("out of time")
	ErrOutOfMemory = errors.New("out of memory")
)

// Config holds the rules and the budget, as in solve.Options but with no defaults.
type Config struct {
	TailFrees bool
	Timeout   time.Duration
	Memory    int64
	Progress  func(atLeast int) // may be nil
}

// A Task is a level laid out for searching, and what is left of a budget.
type Task struct {
	board  *board
	budget *budget
}

// boardBytes is the memory for each cell: its tile, and its part of a few flood fills.
const boardBytes = 24

// New starts the clock on a valid level.
func New(ctx context.Context, l level.Level, config Config) Task {
	t := Task{newBoard(l, config.TailFrees), newBudget(ctx, config)}
	// If this does not fit, the searches fail, but PlainReason still works.
	t.budget.reserve(allocated(boardBytes * len(t.board.tiles)))
	return t
}

// PlainReason finds why there is no route, if that needs no search. The three searches
// below are for a level that has beans and no such reason.
func (t Task) PlainReason() (Reason, bool) { return t.board.plainReason() }

// Fastest returns a shortest route.
func (t Task) Fastest() (string, error) { return fastest(t.board, t.budget) }

// BreadthFirst returns a shortest route, by the plain search.
func (t Task) BreadthFirst() (string, error) { return breadthFirst(t.board, t.budget) }

// ExplainNoRoom returns ErrNoRoute and the beans to blame. It returns a nil error if there
// is a route after all.
func (t Task) ExplainNoRoom() (Reason, error) { return explainNoRoom(t.board, t.budget) }

// AtLeast is what the search has proved: no route is shorter.
func (t Task) AtLeast() int { return t.budget.atLeast }

// Work counts what the search has done. Unlike time, it is the same on every run and
// every machine.
func (t Task) Work() int { return t.budget.work }
