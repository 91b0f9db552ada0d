package schedule

import (
	"container/list"
	"context"
	"sync"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// Hooks are called with no lock held, mostly on the pool's goroutines, so they must not panic.
type Hooks struct {
	// OnResult says that a case's result has changed.
	OnResult func()
	// Slow is called in a new goroutine when a case's long search starts. ctx ends with that search.
	Slow func(ctx context.Context, title string, search *Search)
	// Failed reports an error or a panic in a search. The search then counts as given up.
	Failed func(error)
}

// A Pool manages an editor's searches: it runs them, shares one between equal cases,
// cancels those that no text needs any more, and remembers some answers for an undo.
// It is safe for concurrent use.
type Pool struct {
	ctx     context.Context
	engine  Engine
	hooks   Hooks
	workers sync.WaitGroup

	mu       sync.Mutex
	searches map[key]*Search
	// A case's first two attempts have a lane of their own, so that they neither wait for a
	// long search nor stop it. The jobs are those of Run.
	quick, jobs, slow, explaining lane
	longRuns                      int // the calls of Run that are past shareTimeout
	running                       []*Search
	spare                         list.List // the cache of answered searches that nobody wants, oldest first
	spareBytes                    int
	turns                         int // the highest Search.turn so far
	pauses                        int
	changed                       chan struct{} // closed and replaced at each change that Await may want
}

// New returns a pool whose searches end with ctx.
func New(ctx context.Context, engine Engine, hooks Hooks) *Pool {
	p := &Pool{ctx: ctx, engine: engine, hooks: hooks, searches: map[key]*Search{}, changed: make(chan struct{})}
	p.quick.slots, p.slow.slots, p.explaining.slots = 1, Workers(), 1
	p.jobs.slots = max(1, Workers()-1) // one core stays free for the next keystroke
	return p
}

// Want returns a search for each level of a file, and nil for a nil level. The searches
// begin at the next [Pool.Start], and must be released.
func (p *Pool) Want(file string, levels []*level.Level, config Config) []*Search {
	wanted := make([]*Search, len(levels))
	p.mu.Lock()
	defer p.mu.Unlock()
	p.turns += len(levels)
	for i, l := range levels {
		if l == nil {
			continue
		}
		k := keyOf(l, config)
		s := p.searches[k]
		if s == nil || s.abandoned && s.users == 0 { // an abandoned search is never reused
			s = &Search{key: k}
			p.searches[k] = s
		}
		s.level, s.file, s.caseNumber = l, file, i+1
		if s.users++; s.users == 1 {
			s.turn, s.priority = p.turns-i, 0
			p.place(s)
		}
		wanted[i] = s
	}
	return wanted
}

// Release drops the searches that nobody else wants. They stop at the next [Pool.Start].
func (p *Pool) Release(searches []*Search) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range searches {
		if s == nil {
			continue
		}
		if s.users--; s.users == 0 {
			p.place(s)
		}
	}
	p.signal()
}

// Start runs what is waiting. The search of the case just edited, if not nil, goes first,
// and stops another if it must.
func (p *Pool) Start(edited *Search) {
	p.update(func() {
		if edited != nil {
			p.promote(edited, Selected)
		}
	})
}

// Prioritize raises the priority of searches. A second call changes nothing, so two views
// that ask again and again cannot keep stopping each other's searches.
func (p *Pool) Prioritize(searches []*Search, priority Priority) {
	p.update(func() {
		for _, s := range searches {
			if s != nil && s.priority < priority {
				p.promote(s, priority)
			}
		}
	})
}

func (p *Pool) promote(s *Search, priority Priority) {
	if s.priority = priority; priority == Selected {
		p.turns++
		s.turn = p.turns
	}
	p.place(s)
}

// Pause keeps searches from starting until resume is called. Further calls of resume do nothing.
func (p *Pool) Pause() (resume func()) {
	p.update(func() { p.pauses++ })
	return sync.OnceFunc(func() { p.update(func() { p.pauses-- }) })
}

// Retry puts a search first. If it had given up it starts again with a larger
// budget, and Retry returns true.
func (p *Pool) Retry(s *Search) (again bool) {
	p.change(s, func() {
		if again = s.step == finished && s.result.Status == solve.GaveUp && s.users > 0; again {
			s.step, s.abandoned = fullAttempt, false
			s.retries++
		}
	})
	p.Start(s)
	return again
}

// GiveUp stops a search that has no answer yet. Its result is then its lower bound.
func (p *Pool) GiveUp(s *Search) {
	p.change(s, func() {
		if !s.reached(Answered) {
			s.abandoned = true
			s.giveUp()
		}
	})
}

// update alters the pool under the lock, and then starts and stops searches to match.
func (p *Pool) update(alter func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	alter()
	p.dispatch()
}

// change is update for a search whose step may change. It tells those who wait for it.
func (p *Pool) change(s *Search, alter func()) {
	var newResult bool
	p.update(func() {
		before := s.step
		alter()
		newResult = s.job == nil && s.step != before && max(s.step, before) >= step(Answered)
		p.place(s)
		p.signal()
	})
	if newResult {
		p.hooks.OnResult()
	}
}

// Results returns the results so far. Where there is none, the status is [Solving],
// or [answer.Invalid] for a nil search.
func (p *Pool) Results(searches []*Search) []solve.Result {
	results := make([]solve.Result, len(searches))
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, s := range searches {
		switch {
		case s == nil:
			results[i].Status = answer.Invalid
		case s.reached(Answered):
			results[i] = s.result
		default:
			results[i].Status = Solving
		}
	}
	return results
}

// Await returns once each search has reached a stage or is no longer wanted.
func (p *Pool) Await(ctx context.Context, searches []*Search, stage Stage) error {
	for {
		p.mu.Lock()
		for len(searches) > 0 && (searches[0] == nil || searches[0].users == 0 || searches[0].reached(stage)) {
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

// Wait waits for the pool's goroutines. Call it once the pool's context has ended.
func (p *Pool) Wait() {
	p.Start(nil) // starts nothing now, but waits for a dispatch that is under way
	p.workers.Wait()
}
