package schedule

import (
	"context"
	"sync/atomic"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// A Job is the work of a search. It may be run more than once, and must return soon after
// its context ends.
type Job func(context.Context, solve.Options) (solve.Result, error)

// An Engine searches the cases of a file. Tests put in one that waits for their signal.
type Engine struct {
	Solve   func(context.Context, level.Level, solve.Options) (solve.Result, error)
	Explain func(context.Context, level.Level, solve.Options) (solve.Reason, error)
}

func (e Engine) solving(l *level.Level) Job {
	return func(ctx context.Context, opts solve.Options) (solve.Result, error) { return e.Solve(ctx, *l, opts) }
}

func (e Engine) explaining(l *level.Level, unsolvable solve.Result) Job {
	return func(ctx context.Context, opts solve.Options) (_ solve.Result, err error) {
		unsolvable.Reason, err = e.Explain(ctx, *l, opts)
		if unsolvable.Reason.GaveUp {
			return solve.Result{Status: solve.GaveUp, OutOfMemory: unsolvable.Reason.OutOfMemory}, err
		}
		return unsolvable, err
	}
}

// A Stage is how far a search has got.
type Stage int

// The stages, in order.
const (
	unanswered Stage = iota
	Answered         // it has a result
	Explained        // and, if that is -1, its final reason
)

// A Search is a job, its place in a pool, and its result. The pool's lock guards it.
type Search struct {
	job   Job
	opts  solve.Options // with all the memory
	users int           // how many want its result
	stop  context.CancelFunc

	turn    int // higher for one that was asked for later
	urgency int // 1 if the user waits for it, -1 if it is background work
	yields  int // 1 for one of many jobs, as a map's are: other new searches go before it
	slow    bool
	alone   bool // it outgrew its share of the memory

	stage   Stage
	result  solve.Result
	atLeast atomic.Int64

	// The rest is only for the case of a file.
	level      *level.Level
	key        key
	file       string
	caseNumber int
	retries    int
	abandoned  bool // the user gave up on it, so its result is not kept
}

// rank orders the slow searches: by urgency, and then those that can run together go first.
func (s *Search) rank() int {
	if s.alone {
		return 2 * s.urgency
	}
	return 2*s.urgency + 1
}

// AtLeast is the best proven bound so far.
func (s *Search) AtLeast() int { return int(s.atLeast.Load()) }

func (s *Search) raiseBound(bound int) { s.atLeast.Store(max(s.atLeast.Load(), int64(bound))) }

// record takes the result of a run. A case's -1 is an answer at once, and the search goes on to explain it.
func (s *Search) record(result solve.Result, engine Engine) {
	s.raiseBound(result.AtLeast)
	switch {
	case result.OutOfMemory && !s.alone:
		s.slow, s.alone = true, true
	case result.Status == solve.GaveUp:
		s.giveUp(result.OutOfMemory)
	case s.level != nil && s.stage < Answered && answer.NeedsExplaining(result):
		s.result, s.stage, s.job = result, Answered, engine.explaining(s.level, result)
	default:
		s.result, s.stage = result, Explained
	}
}

// giveUp ends a search with what it has: its answer, or else its bound.
func (s *Search) giveUp(outOfMemory bool) {
	if s.stage < Answered {
		s.result = solve.Result{Status: solve.GaveUp, AtLeast: s.AtLeast(), OutOfMemory: outOfMemory}
	}
	s.stage = Explained
}

// Results returns the results so far. Where there is none, the status is [solve.Solving],
// or [solve.Invalid] for a nil search.
func (p *Pool) Results(searches []*Search) []solve.Result {
	results := make([]solve.Result, len(searches))
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, s := range searches {
		switch {
		case s == nil:
			results[i].Status = solve.Invalid
		case s.stage < Answered:
			results[i].Status = solve.Solving
		default:
			results[i] = s.result
		}
	}
	return results
}
