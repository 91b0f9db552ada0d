package schedule

import (
	"cmp"
	"container/heap"
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"snakels/solve"
)

// A lane is a priority queue of searches. Up to slots of them run, and stay in it meanwhile.
type lane struct {
	slots    int
	searches []*Search
}

func (l *lane) Len() int { return len(l.searches) }

// Less orders by these in turn: the selected cases, searches that can share the memory,
// shorter attempts, the visible cases, and the newest.
func (l *lane) Less(i, j int) bool {
	a, b := l.searches[i], l.searches[j]
	return cmp.Or(
		trueFirst(a.priority == Selected, b.priority == Selected),
		trueFirst(a.priority == Selected || !a.alone, b.priority == Selected || !b.alone),
		cmp.Compare(a.step, b.step),
		cmp.Compare(b.priority, a.priority),
		cmp.Compare(b.turn, a.turn),
	) < 0
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

func (l *lane) Swap(i, j int) {
	l.searches[i], l.searches[j] = l.searches[j], l.searches[i]
	l.searches[i].index, l.searches[j].index = i, j
}

func (l *lane) Push(item any) {
	s := item.(*Search)
	s.lane, s.index, l.searches = l, len(l.searches), append(l.searches, s)
}

func (l *lane) Pop() any {
	last := len(l.searches) - 1
	s := l.searches[last]
	s.lane, l.searches = nil, slices.Delete(l.searches, last, last+1)
	return s
}

// first returns the n searches that go first, or as many as there are.
func (l *lane) first(n int) (first []*Search) {
	for len(first) < n && l.Len() > 0 {
		first = append(first, heap.Pop(l).(*Search))
	}
	for _, s := range first {
		heap.Push(l, s)
	}
	return first
}

// place moves a search to the lane of its step, or retires it if nobody wants it. It must be
// called after every change to a search.
func (p *Pool) place(s *Search) {
	if s.lane != nil {
		heap.Remove(s.lane, s.index)
	}
	p.unspare(s)
	switch {
	case s.users == 0 && s.cancel == nil:
		p.retire(s)
	case s.users == 0, s.step == finished:
	case s.step == runningJob:
		heap.Push(&p.jobs, s)
	case s.step == explaining:
		heap.Push(&p.explaining, s)
	case s.step == fullAttempt:
		heap.Push(&p.slow, s)
	default:
		heap.Push(&p.quick, s)
	}
}

// maxRunning is how many searches share the memory.
func (p *Pool) maxRunning() int { return p.quick.slots + p.slow.slots + p.explaining.slots }

// due returns the searches that should be running now. If there are too many, or one needs
// all the memory, those of the later lanes wait.
func (p *Pool) due() []*Search {
	quick, explaining := p.quick.first(p.quick.slots), p.explaining.first(p.explaining.slots)
	slow := p.slow.first(p.slow.slots - min(p.longRuns, 1))
	freeCores := p.slow.slots - len(quick) - len(slow) - len(explaining)
	due := slices.Concat(quick, p.jobs.first(max(1, min(freeCores, p.jobs.slots))), slow, explaining)
	due = due[:min(len(due), p.maxRunning())]
	if i := slices.IndexFunc(due, func(s *Search) bool { return s.alone }); i >= 0 {
		return due[:max(i, 1)]
	}
	return due
}

// dispatch cancels the running searches that are no longer due. Once they have returned
// their memory, it starts those that are. A cancelled search later starts from scratch,
// with its whole timeout.
func (p *Pool) dispatch() {
	due, stopping := p.due(), false
	for _, s := range p.running {
		if !slices.Contains(due, s) {
			s.cancel()
			stopping = true
		}
	}
	if stopping || p.pauses > 0 || p.ctx.Err() != nil {
		return
	}
	for _, s := range due {
		if s.cancel == nil {
			p.launch(s)
		}
	}
}

func (p *Pool) launch(s *Search) {
	ctx, cancel := context.WithCancel(p.ctx)
	s.cancel, p.running = cancel, append(p.running, s)
	job, opts := s.work(p.engine), s.options(p.maxRunning())
	if s.step == fullAttempt {
		title := fmt.Sprintf("case %d of %s", s.caseNumber, s.file)
		p.workers.Go(func() { p.hooks.Slow(ctx, title, s) })
	}
	p.workers.Go(func() {
		defer cancel()
		result, err := job.contained()(ctx, opts)
		failed := err != nil && ctx.Err() == nil
		if failed {
			p.hooks.Failed(err)
		}
		p.change(s, func() {
			s.cancel, p.running = nil, slices.DeleteFunc(p.running, func(other *Search) bool { return other == s })
			if failed {
				s.giveUp()
			} else if err == nil && s.step != finished {
				s.advance(result)
			}
		})
	})
}

// contained turns a panic into an error with its stack, so that it costs only one answer.
func (job Job) contained() Job {
	return func(ctx context.Context, opts solve.Options) (_ solve.Result, err error) {
		defer func() {
			if r := recover(); r != nil {
				err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
			}
		}()
		return job(ctx, opts)
	}
}
