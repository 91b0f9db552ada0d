package lsp

import (
	"context"
	"errors"
	"time"

	"snakels/internal/schedule"
	"snakels/solve"
)

const (
	taskReplyTimeout = 200 * time.Millisecond // how long a request waits for a task to end
	taskIdleTimeout  = time.Second            // how long a task goes on after the last request
)

var errTaskPanicked = errors.New("internal error")

// A task is long work for the board, such as a map. It goes on for as long as a client keeps
// asking for it and the text stays, so a client needs no way to cancel it.
type task[State any] struct {
	state State       // shared with the work
	idle  *time.Timer // stops the work
	ended chan struct{}
	err   error // read it once ended is closed
}

// keepUp starts a snapshot's task with a state, or keeps it going. One that was stopped
// starts again, with the state that it had.
func keepUp[State any](s *server, doc *snapshot, key any, state State, work func(context.Context, State) error) *task[State] {
	s.mu.Lock()
	defer s.mu.Unlock()
	if last, ok := doc.tasks[key].(*task[State]); ok {
		if last.idle.Reset(taskIdleTimeout) {
			return last
		}
		last.idle.Stop()
		state = last.state
	}
	ctx, stop := context.WithCancel(doc.ctx)
	t := &task[State]{state, time.AfterFunc(taskIdleTimeout, stop), make(chan struct{}), errTaskPanicked}
	doc.tasks[key] = t
	s.spawn("running a task", func() {
		defer close(t.ended)
		t.err = work(ctx, state)
	})
	return t
}

// await reports whether the task has done its work by the time that ctx ends, or why it failed.
func (t *task[State]) await(ctx context.Context) (done bool, err error) {
	select {
	case <-t.ended:
		if t.err != nil && !errors.Is(t.err, context.Canceled) {
			return false, requestFailed(t.err)
		}
		return t.err == nil, nil
	case <-ctx.Done():
		return false, nil
	}
}

// runNow runs a job that the user waits for, unless an edit comes first.
func (s *server) runNow(ctx context.Context, doc *snapshot, job schedule.Job) (solve.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(doc.ctx, cancel)()
	results, err := s.pool.Run(ctx, doc.settings.Config, 1, func(ctx context.Context, _ int, opts solve.Options) (solve.Result, error) {
		return job(ctx, opts)
	})
	if err != nil {
		return solve.Result{}, err
	}
	return results[0], nil
}
