package schedule

import (
	"slices"
	"time"

	"snakels/internal/level"
	"snakels/solve"
)

// Config holds an editor's rules and budget.
type Config struct {
	Tail    solve.Tail
	Timeout time.Duration // for each case
	Memory  int64         // for all searches together
}

func (c Config) options() solve.Options {
	return solve.Options{Tail: c.Tail, Timeout: c.Timeout, Memory: c.Memory}
}

// Want returns a search for each level of a file, and nil for a nil level. Equal levels share
// one, so an edit solves only the case that it changed. The new searches start with the
// release of the file's old ones, and must be released in their turn.
func (p *Pool) Want(file string, levels []*level.Level, config Config) []*Search {
	wanted := make([]*Search, len(levels))
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, l := range slices.Backward(levels) {
		if l == nil {
			continue
		}
		k := keyOf(l, config)
		s := p.cases[k]
		if s == nil {
			s = &Search{job: p.engine.solving(l), opts: config.options(), level: l, key: k}
			s.opts.Progress, p.cases[k] = s.raiseBound, s
			if result, known := p.undo.results[k]; known {
				s.result, s.stage = result, Explained
				s.raiseBound(result.AtLeast)
			}
		}
		s.file, s.caseNumber, wanted[i] = file, i+1, s
		if s.users++; s.users == 1 {
			p.promote(s)
		}
	}
	return wanted
}

// Release stops the searches that nobody else wants, and keeps their results for an undo.
func (p *Pool) Release(searches []*Search) {
	p.update(func() {
		for _, s := range searches {
			if s == nil {
				continue
			}
			if s.users--; s.users > 0 {
				continue
			}
			p.alter(s, func() { delete(p.cases, s.key) })
			if s.level != nil && s.stage == Explained && !s.abandoned {
				p.undo.put(s.key, s.result)
			}
		}
	})
}

// Hasten gives cases that are on the screen their first moments before the others.
func (p *Pool) Hasten(searches []*Search) {
	p.update(func() {
		for _, s := range slices.Backward(searches) {
			if s != nil && !s.slow && s.urgency == 0 {
				p.promote(s)
			}
		}
	})
}

// Select puts first the case that the user edits or looks at, if it is not nil. A second call changes
// nothing, so two views that ask again and again cannot keep stopping each other's searches.
func (p *Pool) Select(s *Search) {
	p.update(func() {
		if s != nil && s.urgency == 0 {
			p.alter(s, func() { s.urgency = 1 })
			p.promote(s)
		}
	})
}

// Retry puts a case first. If it had given up it starts again, and Retry returns true.
// Each retry doubles the time, and the first three also double the memory.
func (p *Pool) Retry(s *Search) (again bool) {
	p.advance(s, func() {
		p.turns++
		s.turn, s.urgency = p.turns, 1
		if again = s.stage == Explained && s.result.Status == solve.GaveUp && s.users > 0; again {
			s.stage, s.abandoned = unanswered, false
			s.retries++
			s.opts.Timeout, s.opts.Memory = s.key.Timeout<<min(s.retries, 12), s.key.Memory<<min(s.retries, 3)
		}
	})
	return again
}

// GiveUp stops a case that has no answer yet. Its result is then its lower bound.
func (p *Pool) GiveUp(s *Search) {
	p.advance(s, func() {
		if s.stage < Answered {
			s.abandoned = true
			s.giveUp(false)
		}
	})
}
