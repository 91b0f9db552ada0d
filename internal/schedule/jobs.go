package schedule

import (
	"context"
	"time"

	"snakels/solve"
)

// shareTimeout is how long a call of [Pool.Run] may share its core with a case's long search.
// Stopping that search loses its work, which is too much to pay for every hover.
const shareTimeout = time.Second

// Run returns the results of n searches that the user waits for and that are no case of a
// file, such as a hint's or a map's. A search must behave as a [Job] does.
//
// They run in order, before those of earlier calls, on the free cores. If none is free they
// start all the same, and after shareTimeout one long search stops to make room.
func (p *Pool) Run(ctx context.Context, config Config, n int, search func(context.Context, int, solve.Options) (solve.Result, error)) ([]solve.Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	searches := make([]*Search, n)
	p.update(func() {
		p.turns += n
		for i := range searches {
			job := func(ctx context.Context, opts solve.Options) (solve.Result, error) { return search(ctx, i, opts) }
			searches[i] = &Search{key: key{Config: config}, job: job, step: runningJob, users: 1, turn: p.turns - i}
			p.place(searches[i])
		}
	})
	defer p.Start(nil)
	defer p.Release(searches)

	sharing, cancel := context.WithTimeout(ctx, shareTimeout)
	defer cancel()
	if p.Await(sharing, searches, Answered) != nil && ctx.Err() == nil {
		p.update(func() { p.longRuns++ })
		defer p.update(func() { p.longRuns-- })
	}
	if err := p.Await(ctx, searches, Answered); err != nil {
		return nil, err
	}
	return p.Results(searches), nil
}
