// Package schedule decides when searches run, and with how much memory, for the editor
// and the command line alike. It knows nothing of files or of the protocol.
//
// A search is new for its first moments, and slow after that. Slow searches take a core each,
// and one new search always runs beside them, so a quick one never waits for a slow one.
// Searches that run together share the memory equally. One that outgrows its share runs again
// alone, with all the memory and its whole time, so the number of cores never decides what is answered.
package schedule

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"snakels/solve"
)

const (
	// quickTime is how long a search is new. It is enough for any level within the judge's limits.
	quickTime = solve.Slowdown * 40 * time.Millisecond
	// maxCores keeps a share of the memory useful on a large machine.
	maxCores = 4
)

// Hooks are called with no lock held, mostly on the pool's goroutines, so they must not panic.
type Hooks struct {
	// OnResult says that a case's result has changed.
	OnResult func()
	// Slow says that a case's search has run for a while. It may block until ctx, which ends with that run.
	Slow func(ctx context.Context, title string, search *Search)
	// Failed reports an error or a panic in a search. The search then counts as given up.
	Failed func(error)
}

// A Pool runs searches. It is safe for concurrent use.
type Pool struct {
	ctx     context.Context
	engine  Engine
	hooks   Hooks
	cores   int
	shares  int // of the memory, for searches that run together
	workers sync.WaitGroup

	mu          sync.Mutex
	fresh, slow []*Search // the unfinished searches, running or not, sorted so that the last goes first
	running     []*Search
	turns       int // the highest Search.turn so far
	pauses      int
	changed     chan struct{} // closed and replaced whenever a search moves on
	cases       map[key]*Search
	undo        cache
}

// New returns a pool whose searches end with ctx.
func New(ctx context.Context, engine Engine, hooks Hooks) *Pool {
	p := &Pool{ctx: ctx, engine: engine, hooks: hooks, cases: map[key]*Search{}, changed: make(chan struct{})}
	p.cores = min(runtime.GOMAXPROCS(0), maxCores)
	p.shares = p.cores + 1
	return p
}

// byUrgency orders the searches of one queue. New ones are soon over, so the latest simply wins.
func byUrgency(a, b *Search) int {
	if !a.slow {
		return cmp.Or(b.yields-a.yields, cmp.Compare(a.turn, b.turn))
	}
	return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.turn, b.turn))
}

// alter changes a search, and moves it to its new place in the queues, or out of them.
func (p *Pool) alter(s *Search, change func()) {
	find := func() (queue *[]*Search, i int, found bool) {
		if queue = &p.fresh; s.slow {
			queue = &p.slow
		}
		i, found = slices.BinarySearchFunc(*queue, s, byUrgency)
		return queue, i, found
	}
	if queue, i, found := find(); found {
		*queue = slices.Delete(*queue, i, i+1)
	}
	change()
	if queue, i, _ := find(); s.users > 0 && s.stage < Explained {
		*queue = slices.Insert(*queue, i, s)
	}
}

// promote gives a search the latest turn.
func (p *Pool) promote(s *Search) {
	p.turns++
	p.alter(s, func() { s.turn = p.turns })
}

// due returns the searches that should be running now.
func (p *Pool) due() []*Search {
	last := func(queue []*Search, n int) []*Search { return queue[max(0, len(queue)-n):] }
	slow := last(p.slow, p.cores)
	due := slices.Concat(slow, last(p.fresh, max(1, p.cores-len(slow))))
	slices.Reverse(due)
	if i := slices.IndexFunc(due, func(s *Search) bool { return s.alone }); i >= 0 {
		return due[:max(i, 1)] // it waits until it is the first, and then the others wait
	}
	return due
}

// update changes the pool under the lock, and stops the searches that are no longer due.
// Once they have returned their memory, it starts those that are. A search that was stopped
// starts from scratch, with its whole time.
func (p *Pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	close(p.changed)
	p.changed = make(chan struct{})

	due, stopping := p.due(), false
	for _, s := range p.running {
		if !slices.Contains(due, s) {
			s.stop()
			stopping = true
		}
	}
	for _, s := range due {
		if !stopping && p.pauses == 0 && p.ctx.Err() == nil && !slices.Contains(p.running, s) {
			p.start(s)
		}
	}
}

func (p *Pool) start(s *Search) {
	ctx, stop := context.WithCancel(p.ctx)
	s.stop, p.running = stop, append(p.running, s)
	job, opts := s.job, s.opts
	if !s.alone {
		opts.Memory, opts.Shared = max(1, opts.Memory/int64(p.shares)), true // zero would mean the default
	}
	var title string
	if s.level != nil && s.stage < Answered {
		title = fmt.Sprintf("case %d of %s", s.caseNumber, s.file)
	}
	p.workers.Go(func() { p.watch(ctx, s, title) })
	p.workers.Go(func() {
		defer stop()
		result, err := job.contained(ctx, opts)
		stopped := err != nil && ctx.Err() != nil
		if err != nil && !stopped {
			p.hooks.Failed(err)
			result = solve.Result{Status: solve.GaveUp}
		}
		p.advance(s, func() {
			p.running = slices.DeleteFunc(p.running, func(other *Search) bool { return other == s })
			if stop(); !stopped && s.stage < Explained {
				s.record(result, p.engine)
			}
		})
	})
}

// watch marks a search as slow once it has run for quickTime. It runs on if a core is free for it.
func (p *Pool) watch(ctx context.Context, s *Search, title string) {
	select {
	case <-ctx.Done():
		return
	case <-time.After(quickTime):
	}
	p.update(func() { p.alter(s, func() { s.slow = s.slow || ctx.Err() == nil }) })
	if title != "" && ctx.Err() == nil {
		p.hooks.Slow(ctx, title, s)
	}
}

// advance makes a change that may give a search a result, or take it away.
func (p *Pool) advance(s *Search, change func()) {
	var isNews bool
	p.update(func() {
		before := s.stage
		p.alter(s, change)
		isNews = s.level != nil && s.stage != before
	})
	if isNews {
		p.hooks.OnResult()
	}
}

// contained turns a panic into an error with its stack, so that it costs only one answer.
func (job Job) contained(ctx context.Context, opts solve.Options) (_ solve.Result, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return job(ctx, opts)
}

// Await returns once each search has reached a stage or is no longer wanted.
func (p *Pool) Await(ctx context.Context, searches []*Search, stage Stage) error {
	for {
		p.mu.Lock()
		for len(searches) > 0 && (searches[0] == nil || searches[0].users == 0 || searches[0].stage >= stage) {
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

// Pause keeps searches from starting until resume is called, once.
func (p *Pool) Pause() (resume func()) {
	p.update(func() { p.pauses++ })
	return func() { p.update(func() { p.pauses-- }) }
}

// Wait waits for the pool's goroutines. Call it once the pool's context has ended.
func (p *Pool) Wait() {
	p.update(func() {}) // starts nothing now, but waits for an update that is under way
	p.workers.Wait()
}
