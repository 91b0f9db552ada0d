// Package solve finds the fewest steps in which the snake eats every bean of
// a level, or says why it cannot.
//
// It knows no text and no positions in a file. Answers are exact, and a search
// that finishes gives the same result every time. Calls may run concurrently.
//
// bfs.go is the plain search. For the fast one read search.go, which is A* under the
// bound of tour.go; then standin.go, which lets it skip most shapes of the body; then
// fastest.go, which says when it calls for a scout, or for the better bound of sweep.go.
// routes.go counts the shortest routes. survey.go and atlas.go serve the what-if maps.
package solve

import (
	"context"
	"errors"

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
	// OutOfMemory is set when a search or a count gave up for lack of memory, and not of time.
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
	return new(task).solve(ctx, l, opts)
}

// Routes is Solve with the fast engine, and also counts the shortest routes, as distinct
// strings of UDLR. An unsolvable level has 0. If the budget runs out before the count is
// complete, the status is GaveUp and there is no count.
func Routes(ctx context.Context, l level.Level, opts Options) (Result, error) {
	return (&task{counting: true}).solveWhole(ctx, l, opts)
}

// Work solves a level, and returns how much work that took. Unlike time, it is the same on
// every run and every machine.
func Work(ctx context.Context, l level.Level, opts Options) (int, error) {
	t := task{budget: new(budget)}
	_, err := t.solve(ctx, l, opts)
	return t.budget.work, err
}

// Explain says why a level that Solve found unsolvable has no solution. For
// no-room it searches again, always with the fast engine, and names the fewest
// beans that cannot all be eaten. If the budget runs out first, it returns the
// reason that Solve gave, with GaveUp set.
//
// It fails as Solve does, and also if it finds that the level has a solution.
func Explain(ctx context.Context, l level.Level, opts Options) (Reason, error) {
	opts, err := check(ctx, l, opts)
	if err != nil {
		return Reason{}, err
	}
	board, budget := layOut(ctx, l, opts)
	reason, found := board.plainReason()
	if found {
		return reason, nil
	}
	if len(l.Beans) > 0 {
		reason, err = explainNoRoom(board, budget)
	}
	switch r, err := budget.result("", err); r.Status {
	case Solved:
		return Reason{}, errors.New("nothing to explain: the level has a solution")
	case GaveUp:
		reason = noRoom()
		reason.GaveUp, reason.OutOfMemory = true, r.OutOfMemory
		return reason, nil
	default:
		return reason, err
	}
}
