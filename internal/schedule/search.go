package schedule

import (
	"container/list"
	"context"
	"sync/atomic"
	"time"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// Config holds the rules and the budget.
type Config struct {
	Tail    solve.Tail
	Timeout time.Duration // for each case
	Memory  int64         // for all searches together
}

// A step is what a search does next. A case gets three attempts with growing timeouts, so
// that the easy cases are answered before any hard one uses its whole time.
type step int

const (
	quickAttempt step = iota // for quickTimeout
	shortAttempt             // for shortTimeout
	fullAttempt              // for the whole timeout
	runningJob               // it is a job of Pool.Run, which has no other step
	explaining               // the answer is -1, and it looks for the reason
	finished
)

const (
	quickTimeout = solve.Slowdown * 10 * time.Millisecond // enough for nearly any level that people write
	shortTimeout = 200 * time.Millisecond                 // ample for any within the judge's limits
)

// A Stage is how far a search has got, for those who wait for it.
type Stage step

// The stages, in order.
const (
	Answered  = Stage(explaining) // it has a result
	Explained = Stage(finished)   // and, if that is -1, its final reason
)

// A Priority says how closely the user is looking at a case.
type Priority int

// The priorities above the default, from the lowest.
const (
	Visible  Priority = iota + 1 // its header is on the screen
	Selected                     // it was edited, clicked or hovered over, or a board shows it
)

// Solving is the status of a search that has no result yet.
const Solving solve.Status = "solving"

// A Search is the work on one level, and its result. The pool's lock guards it.
type Search struct {
	key        key
	level      *level.Level // nil while nobody wants it
	job        Job          // in place of a level, for Pool.Run
	file       string       // with caseNumber, names it in progress reports
	caseNumber int
	users      int // calls of Want, less those of Release

	step      step
	result    solve.Result // once it is answered
	atLeast   atomic.Int64
	alone     bool // it ran out of its share of the memory, so it needs all of it
	retries   int
	abandoned bool // the user gave up on it, so its result is not kept

	priority Priority
	turn     int // higher for one that was wanted or selected later

	lane   *lane // the lane that holds it, at index
	index  int
	spare  *list.Element      // its place in Pool.spare, if it is there
	cancel context.CancelFunc // nil unless it runs
}

// AtLeast is the best proven bound so far.
func (s *Search) AtLeast() int { return int(s.atLeast.Load()) }

func (s *Search) raiseBound(bound int) { s.atLeast.Store(max(s.atLeast.Load(), int64(bound))) }

func (s *Search) reached(stage Stage) bool { return s.step >= step(stage) }

// options returns the budget of the next step, when up to together searches share the
// memory. Each retry doubles the time, and the first three also double the memory.
func (s *Search) options(together int) solve.Options {
	opts := solve.Options{Tail: s.key.Tail, Timeout: s.key.Timeout << min(s.retries, 12), Memory: s.key.Memory << min(s.retries, 3)}
	if !s.alone {
		opts.Memory = share(opts.Memory, together)
	}
	switch s.step {
	case quickAttempt:
		opts.Timeout = min(opts.Timeout, quickTimeout)
	case shortAttempt:
		opts.Timeout = min(opts.Timeout, shortTimeout)
	}
	if s.step != explaining {
		opts.Progress = s.raiseBound
	}
	return opts
}

// work returns the next step as a job, which needs no lock.
func (s *Search) work(engine Engine) Job {
	level, search := s.level, engine.Solve
	switch s.step {
	case runningJob:
		return s.job
	case explaining:
		search = engine.Explain
	}
	return func(ctx context.Context, opts solve.Options) (solve.Result, error) { return search(ctx, *level, opts) }
}

// advance records the result of a step, and chooses the next step.
func (s *Search) advance(result solve.Result) {
	s.raiseBound(result.AtLeast)
	switch {
	case result.Status != solve.GaveUp && s.step < runningJob && answer.NeedsExplaining(result):
		s.result, s.step = result, explaining
	case result.Status != solve.GaveUp:
		s.result, s.step = result, finished
	case s.step < fullAttempt:
		s.step++
	case result.OutOfMemory && !s.alone:
		s.alone = true
	default:
		s.giveUp()
	}
}

// giveUp ends a search with what it has: its answer, or else its bound.
func (s *Search) giveUp() {
	if !s.reached(Answered) {
		s.result = solve.Result{Status: solve.GaveUp, AtLeast: s.AtLeast()}
	}
	s.step = finished
}
