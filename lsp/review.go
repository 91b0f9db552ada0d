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
	facts    map[factsKey]*review.Facts // nil while they are being worked out
	views    []func()                   // each stops the work for a view; the newest is last
	onScreen ide.CaseRange              // round the last edit, or what the editor has asked about since

	newFacts, newHints bool // what the client has yet to hear of
}

// A factsKey names a case by its search, which stays for as long as its level and the settings do.
type factsKey struct {
	search *schedule.Search
	all    bool // or only the idle relations, which the text needs and which cost far less
}

// inherit keeps the facts of the cases that have not changed.
func (doc *snapshot) inherit(old *snapshot) {
	doc.facts, doc.onScreen = map[factsKey]*review.Facts{}, doc.file.ScreenAtEdit()
	for _, search := range doc.searches {
		for _, key := range []factsKey{{search, false}, {search, true}} {
			if facts := old.facts[key]; facts != nil {
				doc.facts[key] = facts
			}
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
	if !s.review(view, doc, ide.CaseRange{First: first, End: end}, true) {
		stop()
	} else if doc.views = append(doc.views, stop); len(doc.views) > maxViews {
		doc.views[0]()
		doc.views = doc.views[1:]
	}
	return convert(doc.searches[first:end], func(search *schedule.Search) *review.Facts { return doc.facts[factsKey{search, true}] })
}

// review starts on the facts that some cases lack, if any, in the background. It skips a case
// that is not solved: a view asks again when it is. The lock must be held.
func (s *server) review(ctx context.Context, doc *snapshot, cases ide.CaseRange, all bool) (started bool) {
	for j, answer := range s.pool.Results(doc.searches[cases.First:cases.End]) {
		i := cases.First + j
		key := factsKey{doc.searches[i], all}
		if _, asked := doc.facts[key]; asked || answer.Status != solve.Solved || !all && len(doc.file.Cases[i].Level.Relations) == 0 {
			continue
		}
		doc.facts[key], started = nil, true
		s.spawn("reviewing", func() {
			facts := new(review.Facts)
			_, err := s.pool.Background(ctx, doc.settings.Config, doc.factsJob(i, answer, all, facts))
			s.mu.Lock()
			defer s.mu.Unlock()
			if err != nil {
				delete(doc.facts, key) // a board that still wants them asks again when the next facts come
				return
			}
			doc.facts[key] = facts
			doc.newFacts = doc.newFacts || all
			doc.newHints = doc.newHints || !all && len(facts.IdleRelations) > 0
			s.wakeAnnouncer()
		})
	}
	return started
}

// factsJob fills in the facts of case i.
func (doc *snapshot) factsJob(i int, answer solve.Result, all bool, facts *review.Facts) schedule.Job {
	l := *doc.file.Cases[i].Level
	return asJob(func(ctx context.Context, opts solve.Options) (gaveUp bool) {
		if !all {
			facts.IdleRelations, _ = review.IdleRelations(ctx, l, opts)
			return facts.IdleRelations == nil
		}
		*facts, _ = review.Of(ctx, l, answer, opts)
		return len(facts.Missing()) > 0
	})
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
