// Package schedule keeps an editor's searches: it runs them in the background, shares
// one between equal cases, cancels those that no text needs any more, and remembers
// some answers for an undo. It knows nothing of the protocol.
package schedule

import (
	"container/list"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"snakels/internal/answer"
	"snakels/parse"
	"snakels/solve"
)

// An Engine does the searching. Tests put in one that waits for their signal.
type Engine struct {
	Solve   func(context.Context, parse.Level, solve.Options) (solve.Result, error)
	Explain func(context.Context, parse.Level, solve.Options) (solve.Reason, error)
}

// Solver is the real engine.
func Solver() Engine { return Engine{solve.Solve, solve.Explain} }

// Hooks are called with no lock held.
type Hooks struct {
	// Landed says that a result has changed.
	Landed func()
	// Slow runs in its own goroutine beside a long search, whose end ends ctx.
	Slow func(ctx context.Context, title string, search *Search)
	// Failed reports a fault of the engine. The search then counts as given up.
	Failed func(error)
}

// Terms are the rules and the budget.
type Terms struct {
	Tail    solve.Tail
	Timeout time.Duration // for each case
	Memory  int64         // for all searches together
}

// A Search is the work on one level, and its result. The pool's lock guards it.
type Search struct {
	key        key
	level      *parse.Level // nil while nobody wants it
	file       string       // with caseNumber, where it was last wanted
	caseNumber int
	users      int

	result    solve.Result // the zero value until there is one
	atLeast   atomic.Int64
	slow      bool // the quick lane was not enough
	explained bool
	retries   int
	givingUp  bool

	// A search is in at most one list, and in none while it runs.
	list    *list.List
	element *list.Element
	cancel  context.CancelFunc // nil unless it runs
}

// AtLeast is the best proven bound so far.
func (s *Search) AtLeast() int { return int(s.atLeast.Load()) }

// A Pool is safe for concurrent use.
type Pool struct {
	ctx     context.Context
	engine  Engine
	hooks   Hooks
	workers sync.WaitGroup

	mu       sync.Mutex
	searches map[key]*Search
	// Every search first gets a moment in the quick lane, so that hard cases never
	// hold up easy ones, and explanations hold up neither.
	quick, slow, explaining lane
	spare                   list.List // finished and unwanted, the oldest first
	spareBytes              int
	urgent                  *Search
	pauses                  int
	changed                 chan struct{} // closed and replaced at each change that Await may want
}

// New returns a pool whose searches end with ctx.
func New(ctx context.Context, engine Engine, hooks Hooks) *Pool {
	p := &Pool{ctx: ctx, engine: engine, hooks: hooks, searches: map[key]*Search{}, changed: make(chan struct{})}
	p.quick.slots, p.slow.slots, p.explaining.slots = 1, Workers(), 1
	return p
}

// Want returns a search for each level of a file, and nil for a nil level. They
// begin at the next [Pool.Start], and must be released.
func (p *Pool) Want(file string, levels []*parse.Level, terms Terms) []*Search {
	wanted := make([]*Search, len(levels))
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, level := range levels {
		if level == nil {
			continue
		}
		k := keyOf(level, terms)
		s := p.searches[k]
		if s == nil {
			s = &Search{key: k}
			p.searches[k] = s
		}
		s.level, s.file, s.caseNumber = level, file, i+1
		if s.users++; s.users == 1 {
			p.place(s)
		}
		wanted[i] = s
	}
	return wanted
}

// Release cancels the searches that nobody else wants.
func (p *Pool) Release(searches []*Search) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range searches {
		if s == nil {
			continue
		}
		if s.users--; s.users == 0 && s.cancel != nil {
			s.cancel()
		} else if s.users == 0 {
			p.place(s)
		}
	}
	p.signal()
}

// Start runs what is waiting. An urgent search goes first, and stops another if it must.
func (p *Pool) Start(urgent *Search) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if urgent != nil {
		p.urgent = urgent
		p.place(urgent)
	}
	p.dispatch()
}

// Pause starts no search until resume is called, which may happen more than once.
func (p *Pool) Pause() (resume func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.pauses++
	return sync.OnceFunc(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.pauses--
		p.dispatch()
	})
}

// Retry makes a search urgent. If it had given up it starts again with a larger
// budget, and Retry returns true.
func (p *Pool) Retry(s *Search) bool {
	p.mu.Lock()
	again := s.result.Status == solve.GaveUp && s.users > 0
	if again {
		s.result, s.slow, s.givingUp = solve.Result{}, true, false
		s.retries++
	}
	p.mu.Unlock()
	p.Start(s)
	return again
}

// GiveUp ends an unfinished search with the bound that it has proven.
func (p *Pool) GiveUp(s *Search) {
	p.mu.Lock()
	s.givingUp = s.givingUp || s.stage() == pending
	if s.stage() == pending && s.cancel != nil {
		s.cancel()
	} else if s.stage() == pending {
		s.giveUp()
		p.place(s)
		p.signal()
	}
	p.mu.Unlock()
	p.hooks.Landed()
}

func (s *Search) giveUp() { s.result = solve.Result{Status: solve.GaveUp, AtLeast: s.AtLeast()} }

// Results returns the results so far, with the zero value where there is none.
func (p *Pool) Results(searches []*Search) []solve.Result {
	results := make([]solve.Result, len(searches))
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, s := range searches {
		if s != nil {
			results[i] = s.result
		}
	}
	return results
}

// A Stage is how far a search has got.
type Stage int

// The stages, in order.
const (
	pending   Stage = iota
	Answered        // it has a result
	Explained       // and nothing more will be said of it
)

func (s *Search) stage() Stage {
	switch {
	case s.result.Status == "":
		return pending
	case answer.NeedsExplaining(s.result) && !s.explained:
		return Answered
	}
	return Explained
}

// Await returns once each search has reached a stage or is no longer wanted.
func (p *Pool) Await(ctx context.Context, searches []*Search, stage Stage) error {
	for {
		p.mu.Lock()
		for len(searches) > 0 && (searches[0] == nil || searches[0].users == 0 || searches[0].stage() >= stage) {
			searches = searches[1:]
		}
		changed := p.changed
		p.mu.Unlock()
		if len(searches) == 0 {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (p *Pool) signal() {
	close(p.changed)
	p.changed = make(chan struct{})
}

// Wait returns when the pool's goroutines have, which they do once its context ends.
func (p *Pool) Wait() {
	p.Start(nil) // starts nothing now, but waits for a dispatch that is under way
	p.workers.Wait()
}
