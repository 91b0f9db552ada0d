package schedule

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// Jobs is a numbered row of jobs, each of which behaves as a [Job] does.
type Jobs = func(ctx context.Context, i int, opts solve.Options) (solve.Result, error)

// Run returns the results of n jobs that the user waits for, such as a hint's or a map's.
// One starts at once. Several start in order, after new cases and before earlier rows of jobs.
func (p *Pool) Run(ctx context.Context, config Config, n int, jobs Jobs) ([]solve.Result, error) {
	return p.run(ctx, n, jobs, func() *Search { return &Search{opts: config.options(), urgency: 1, yields: min(n-1, 1)} })
}

// Background waits for a job that runs only on a core that no other slow search needs.
func (p *Pool) Background(ctx context.Context, config Config, job Job) error {
	one := func(ctx context.Context, _ int, opts solve.Options) (solve.Result, error) { return job(ctx, opts) }
	_, err := p.run(ctx, 1, one, func() *Search { return &Search{opts: config.options(), urgency: -1, slow: true} })
	return err
}

func (p *Pool) run(ctx context.Context, n int, jobs Jobs, newSearch func() *Search) ([]solve.Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	searches := make([]*Search, n)
	p.update(func() {
		for i := range slices.Backward(searches) {
			s := newSearch()
			s.job = func(ctx context.Context, opts solve.Options) (solve.Result, error) { return jobs(ctx, i, opts) }
			s.users, searches[i] = 1, s
			p.promote(s)
		}
	})
	defer p.Release(searches)
	if err := p.Await(ctx, searches, Explained); err != nil {
		return nil, err
	}
	return p.Results(searches), nil
}

// Solve returns the result of each level, for a program that has nothing else to do.
// opts.Timeout is for each level, and opts.Memory for all together. If solved is not nil it is
// called for each answer, like opts.Progress from several goroutines at once.
func Solve(ctx context.Context, levels []level.Level, opts solve.Options, solved func()) ([]solve.Result, error) {
	return Each(ctx, len(levels), opts, func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		result, err := solve.Solve(ctx, levels[i], opts)
		if err != nil {
			return result, fmt.Errorf("case %d: %w", i+1, err)
		}
		if result.Status != solve.GaveUp && solved != nil {
			solved()
		}
		return result, nil
	})
}

// Each is [Solve] for n jobs of any kind. It runs them in a pool of their own, until one
// fails. Nobody waits for a quick one, so all count as slow.
func Each(ctx context.Context, n int, opts solve.Options, jobs Jobs) ([]solve.Result, error) {
	ctx, fail := context.WithCancelCause(ctx)
	p := New(ctx, Engine{}, Hooks{Failed: fail})
	defer p.Wait()
	defer fail(nil)
	p.shares, opts.Memory = min(p.cores, n), cmp.Or(opts.Memory, solve.DefaultMemory)
	// The plain search needs most of the default budget for a judge-sized level.
	alone := p.shares == 1 || opts.Engine == solve.EngineBFS
	results, _ := p.run(ctx, n, jobs, func() *Search { return &Search{opts: opts, slow: true, alone: alone} })
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return results, nil
}
