package schedule

import (
	"container/list"
	"context"
	"fmt"
	"slices"
	"time"

	"snakels/internal/answer"
	"snakels/parse"
	"snakels/solve"
)

// quickTime is ample for any level within the judge's limits.
const quickTime = 200 * time.Millisecond

// A lane runs a bounded number of searches at once.
type lane struct {
	slots   int
	waiting list.List
	running []*Search // the newest last
}

// place puts a search that is not running where its state says it belongs.
func (p *Pool) place(s *Search) {
	if s.cancel != nil {
		return
	}
	p.unlist(s)
	switch stage := s.stage(); {
	case s.users == 0:
		p.retire(s)
	case stage == pending && s.slow:
		p.enlist(s, &p.slow.waiting)
	case stage == pending:
		p.enlist(s, &p.quick.waiting)
	case stage == Answered:
		p.enlist(s, &p.explaining.waiting)
	}
}

func (p *Pool) enlist(s *Search, l *list.List) {
	s.list, s.element = l, l.PushBack(s)
	if s == p.urgent && l != &p.spare {
		l.MoveToFront(s.element)
	}
}

func (p *Pool) unlist(s *Search) {
	if s.list == &p.spare {
		p.spareBytes -= s.size()
	}
	if s.list != nil {
		s.list.Remove(s.element)
	}
	s.list, s.element = nil, nil
}

func (p *Pool) dispatch() {
	if p.pauses > 0 || p.ctx.Err() != nil {
		return
	}
	for _, l := range []*lane{&p.quick, &p.slow, &p.explaining} {
		for len(l.running) < l.slots && l.waiting.Len() > 0 {
			p.launch(l, l.waiting.Front().Value.(*Search))
		}
		if p.urgent != nil && p.urgent.list == &l.waiting {
			l.running[len(l.running)-1].cancel() // it has the least to lose, and will queue again
		}
	}
}

func (p *Pool) launch(l *lane, s *Search) {
	ctx, cancel := context.WithCancel(p.ctx)
	p.unlist(s)
	s.cancel, l.running = cancel, append(l.running, s)
	level, opts, result := *s.level, p.options(l, s), s.result
	if l == &p.slow {
		title := fmt.Sprintf("case %d of %s", s.caseNumber, s.file)
		p.workers.Go(func() { p.hooks.Slow(ctx, title, s) })
	}
	p.workers.Go(func() {
		defer cancel()
		result, err := p.search(ctx, level, opts, result)
		interrupted := err != nil && ctx.Err() != nil
		if err != nil && !interrupted {
			p.hooks.Failed(err)
		}
		if p.finish(l, s, result, interrupted) {
			p.hooks.Landed()
		}
	})
}

// options gives the slow lane three quarters of the memory, and an eighth to each
// of the others. Each retry doubles the time, and the first three the memory.
func (p *Pool) options(l *lane, s *Search) solve.Options {
	opts := solve.Options{Tail: s.key.Tail, Timeout: s.key.Timeout, Memory: s.key.Memory / 8}
	switch l {
	case &p.quick:
		opts.Timeout = min(opts.Timeout, quickTime)
	case &p.slow:
		opts.Timeout <<= min(s.retries, 12)
		opts.Memory = 6 * opts.Memory / int64(l.slots) << min(s.retries, 3)
	case &p.explaining:
		return opts
	}
	opts.Progress = s.raiseBound
	return opts
}

func (s *Search) raiseBound(bound int) { s.atLeast.Store(max(s.atLeast.Load(), int64(bound))) }

// search takes a result one stage on. After an error it returns it unchanged.
func (p *Pool) search(ctx context.Context, level parse.Level, opts solve.Options, sofar solve.Result) (result solve.Result, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
		if err != nil {
			result = sofar
		}
	}()
	if sofar.Status == "" {
		return p.engine.Solve(ctx, level, opts)
	}
	result = sofar
	result.Reason, err = p.engine.Explain(ctx, level, opts)
	return result, err
}

// finish reports whether there is news.
func (p *Pool) finish(l *lane, s *Search, result solve.Result, interrupted bool) (landed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := s.stage()
	s.cancel, l.running = nil, slices.DeleteFunc(l.running, func(other *Search) bool { return other == s })
	s.raiseBound(result.AtLeast)
	switch {
	case interrupted && !s.givingUp:
	case answer.Known(result):
		s.result, s.explained, s.givingUp = result, l == &p.explaining, false
	case l == &p.quick && !s.givingUp:
		s.slow = true
	default:
		s.giveUp()
	}
	p.place(s)
	p.dispatch()
	p.signal()
	return s.stage() != before
}
