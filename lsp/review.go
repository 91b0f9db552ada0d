package lsp

import (
	"context"
	"time"

	"snakels/internal/ide"
	"snakels/internal/review"
	"snakels/internal/schedule"
	"snakels/parse/syntax"
	"snakels/solve"
)

// maxViews is how many views of a text may wait for facts at once. An older one is taken to have moved on.
const maxViews = 3

// reviews holds a snapshot's facts. The server's lock guards it.
type reviews struct {
	facts    map[*schedule.Search]*review.Facts // nil while they are being worked out
	views    []func()                           // each stops the work for a view; the newest is last
	onScreen ide.CaseRange                      // round the last edit, or what the editor has asked about since

	newFacts, newHints bool // what the client has yet to hear of
}

// inherit keeps the facts of the cases whose search stays: those with the same level and settings.
func (doc *snapshot) inherit(old *snapshot) {
	doc.facts, doc.onScreen = map[*schedule.Search]*review.Facts{}, doc.file.ScreenAtEdit()
	for _, search := range doc.searches {
		if facts := old.facts[search]; facts != nil {
			doc.facts[search] = facts
		}
	}
}

// see notes that some of the text is on the screen. The announcer then starts its review.
func (s *server) see(doc *snapshot, span syntax.Span) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if near, ok := doc.file.ScreenAt(span); ok && near != doc.onScreen {
		doc.onScreen = near
		s.wakeAnnouncer()
	}
}

// facts returns those of some cases, with nil where they are not known, and starts on these.
func (s *server) facts(doc *snapshot, first, end int) []*review.Facts {
	s.mu.Lock()
	defer s.mu.Unlock()
	view, stop := context.WithCancel(doc.ctx)
	list, started := make([]*review.Facts, end-first), false
	for j := range list {
		started = s.review(view, doc, first+j) || started
		list[j] = doc.facts[doc.searches[first+j]]
	}
	if !started {
		stop()
	} else if doc.views = append(doc.views, stop); len(doc.views) > maxViews {
		doc.views[0]()
		doc.views = doc.views[1:]
	}
	return list
}

// review starts on the facts of case i in the background, if it lacks them. It skips a case
// that is not solved: a view asks again when it is. The lock must be held.
func (s *server) review(ctx context.Context, doc *snapshot, i int) (started bool) {
	search, answer := doc.searches[i], s.pool.Results(doc.searches[i : i+1])[0]
	if _, asked := doc.facts[search]; asked || answer.Status != solve.Solved {
		return false
	}
	doc.facts[search] = nil
	s.spawn("reviewing", func() {
		var facts review.Facts
		err := s.pool.Background(ctx, doc.settings.Config, asJob(func(ctx context.Context, opts solve.Options) (gaveUp bool) {
			facts, _ = review.Of(ctx, *doc.file.Cases[i].Level, answer, opts)
			return len(facts.Missing()) > 0
		}))
		s.mu.Lock()
		defer s.mu.Unlock()
		if err != nil {
			delete(doc.facts, search) // a view that still wants them asks again when the next facts come
			return
		}
		doc.facts[search], doc.newFacts = &facts, true
		doc.newHints = doc.newHints || len(s.noEffect(doc, i)) > 0
		s.wakeAnnouncer()
	})
	return true
}

// asJob lets the pool run work that is made of many searches, and that ends early once ctx
// is done. If it gives up with time left it lacked memory, and the pool gives it more.
func asJob(work func(context.Context, solve.Options) (gaveUp bool)) schedule.Job {
	return func(ctx context.Context, opts solve.Options) (solve.Result, error) {
		if start := time.Now(); work(ctx, opts) {
			return solve.Result{Status: solve.GaveUp, OutOfMemory: time.Since(start) < opts.Timeout}, ctx.Err()
		}
		return solve.Result{Status: solve.Solved}, ctx.Err()
	}
}
