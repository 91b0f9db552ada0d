package lsp

import (
	"context"
	"slices"
	"time"

	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/internal/schedule"
	"snakels/parse/syntax"
	"snakels/solve"
)

// maxLooks is how many looks are worked on at once. An older one is taken to be out of view.
const maxLooks = 3

// A look asks for the facts of some cases that are in view.
type look struct {
	ide.CaseRange
	all bool // or only the idle relations, which the text needs and which cost far less
}

// reviews holds a snapshot's facts, and the work on them. The server's lock guards it.
type reviews struct {
	known    map[*schedule.Search]caseFacts
	working  []*reviewer   // the newest last
	onScreen ide.CaseRange // the part of the text that the editor last asked about
	// What the client has yet to hear of.
	newFacts, newHints bool
}

type caseFacts struct {
	review.Facts
	all bool
}

// A reviewer works through a look, one case at a time.
type reviewer struct {
	look
	stop  func()
	ended chan struct{}
}

// inherit keeps the facts of the cases whose search carries over: those with the same level and settings.
func (doc *snapshot) inherit(old *snapshot) {
	doc.reviews = &reviews{known: map[*schedule.Search]caseFacts{}}
	if !old.served {
		return
	}
	doc.reviews.onScreen = old.reviews.onScreen
	for _, search := range doc.searches {
		if facts, ok := old.reviews.known[search]; ok {
			doc.reviews.known[search] = facts
		}
	}
}

// see notes that some of the text is on the screen. The announcer then starts its review.
func (s *server) see(doc *snapshot, span syntax.Span) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if near, ok := doc.file.ScreenAt(span); ok && near != doc.reviews.onScreen {
		doc.reviews.onScreen = near
		s.wakeAnnouncer()
	}
}

// review starts on the facts that a look lacks, and returns a channel that is closed when
// the work ends. It skips a case that is not solved: a view asks again when it is. The lock must be held.
func (s *server) review(doc *snapshot, l look) <-chan struct{} {
	r := doc.reviews
	if i := slices.IndexFunc(r.working, func(w *reviewer) bool { return w.look == l }); i >= 0 {
		return r.working[i].ended
	}
	w := &reviewer{look: l, ended: make(chan struct{})}
	if _, _, lacking := s.unreviewed(doc, l); !lacking {
		close(w.ended)
		return w.ended
	}
	if len(r.working) == maxLooks {
		r.working[0].stop()
		r.working = r.working[1:]
	}
	ctx, stop := context.WithCancel(doc.ctx)
	w.stop, r.working = stop, append(r.working, w)
	s.spawn("reviewing", func() {
		defer close(w.ended)
		defer stop()
		for s.reviewNext(ctx, doc, w) {
		}
	})
	return w.ended
}

// unreviewed returns the first solved case whose facts a look lacks.
func (s *server) unreviewed(doc *snapshot, l look) (i int, answer solve.Result, ok bool) {
	for i := l.First; i < min(l.End, len(doc.searches)); i++ {
		if facts, known := doc.reviews.known[doc.searches[i]]; known && (facts.all || !l.all) {
			continue
		}
		answer := s.pool.Results(doc.searches[i : i+1])[0]
		if answer.Status == solve.Solved && (l.all || len(doc.file.Cases[i].Level.Relations) > 0) {
			return i, answer, true
		}
	}
	return 0, answer, false
}

// reviewNext reviews one more case, or else retires the reviewer and returns false.
func (s *server) reviewNext(ctx context.Context, doc *snapshot, w *reviewer) bool {
	r := doc.reviews
	s.mu.Lock()
	i, answer, lacking := s.unreviewed(doc, w.look)
	if !lacking {
		r.working = slices.DeleteFunc(r.working, func(other *reviewer) bool { return other == w })
	}
	s.mu.Unlock()
	if !lacking {
		return false
	}
	facts, l := caseFacts{all: w.all}, *doc.file.Cases[i].Level
	if _, err := s.pool.Background(ctx, doc.settings.Config, asJob(func(ctx context.Context, opts solve.Options) (gaveUp bool) {
		if w.all {
			facts.Facts, _ = review.Of(ctx, l, answer, opts)
			return len(facts.Missing()) > 0
		}
		facts.IdleRelations, _ = review.IdleRelations(ctx, l, opts)
		return facts.IdleRelations == nil
	})); err != nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if before := r.known[doc.searches[i]]; !before.all {
		r.known[doc.searches[i]], r.newFacts = facts, true
		r.newHints = r.newHints || doc.settings.noEffect && len(facts.IdleRelations) != len(before.IdleRelations)
	}
	s.wakeAnnouncer()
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

// awaitFacts returns those of case i, unless ctx ends first. The work then goes on, for the next time.
func (s *server) awaitFacts(ctx context.Context, doc *snapshot, i int) (_ review.Facts, ok bool) {
	s.mu.Lock()
	ended := s.review(doc, look{ide.CaseRange{First: i, End: i + 1}, true})
	s.mu.Unlock()
	select {
	case <-ended:
	case <-ctx.Done():
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	known := doc.reviews.known[doc.searches[i]]
	return known.Facts, known.all
}

type boardFacts struct {
	Line      string   `json:"line"`
	Tight     bool     `json:"tight"`
	Advice    []string `json:"advice"`
	IdleWalls []cell   `json:"idleWalls"`
	IdleKeys  []int    `json:"idleKeys"`
}

// boardFacts returns the facts of some cases, with nil for those that are not known, and starts on these.
func (s *server) boardFacts(doc *snapshot, first, end int) []*boardFacts {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.review(doc, look{ide.CaseRange{First: first, End: end}, true})
	return convert(doc.searches[first:end], func(search *schedule.Search) *boardFacts {
		f := doc.reviews.known[search]
		if !f.all {
			return nil
		}
		locked := convert(f.IdleRelations, func(r level.Relation) int { return r.Bean })
		return &boardFacts{f.Summary(), f.IsTight(), append([]string{}, f.Advice()...), cells(f.IdleWalls), locked}
	})
}
