package schedule

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"snakels/internal/base/limit"
	"snakels/parse"
	"snakels/solve"
)

// maxWorkers keeps each search's share of the memory useful on a machine with
// many cores.
const maxWorkers = 4

// judgeMemory is for the parallel searches of a judge-sized file together. It
// leaves the rest of the process room within the judge's 32 MB.
const judgeMemory = 14 << 20

// Workers returns how many searches run at once.
func Workers() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

// Solve returns the result of each level. opts.Timeout is for each case, and
// opts.Memory for all searches together. A case that outgrows its share runs
// again alone, so the number of cores does not decide what fits.
//
// done, if not nil, is called once for each case as it ends, one call at a
// time. opts.Progress may be called from several goroutines at once.
func Solve(ctx context.Context, levels []parse.Level, opts solve.Options, done func(index int)) ([]solve.Result, error) {
	opts.Timeout = cmp.Or(opts.Timeout, solve.DefaultTimeout)
	opts.Memory = cmp.Or(opts.Memory, solve.DefaultMemory)
	r := run{
		levels:   levels,
		done:     done,
		results:  make([]solve.Result, len(levels)),
		timeLeft: make([]time.Duration, len(levels)),
	}
	for i := range levels {
		r.timeLeft[i] = opts.Timeout
	}
	// The plain search needs most of the default budget for a judge-sized level.
	workers := min(Workers(), len(levels))
	if workers > 1 && opts.Engine != solve.EngineBFS && opts.Memory >= int64(workers) {
		if err := r.together(ctx, opts, workers); err != nil {
			return nil, err
		}
	}
	for i := range levels {
		if status := r.results[i].Status; status == "" || r.wantsMemory(i) {
			if err := r.solve(ctx, i, opts); err != nil {
				return nil, err
			}
			r.report(i)
		}
	}
	return r.results, nil
}

type run struct {
	levels   []parse.Level
	results  []solve.Result
	timeLeft []time.Duration

	reporting sync.Mutex
	done      func(index int)
}

// together tries every case with a share of the memory.
func (r *run) together(ctx context.Context, opts solve.Options, workers int) error {
	if !slices.ContainsFunc(r.levels, pastJudge) {
		opts.Memory = min(opts.Memory, judgeMemory)
	}
	opts.Memory /= int64(workers)
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range workers {
		group.Go(func() error {
			for {
				i := int(taken.Add(1)) - 1
				if i >= len(r.levels) {
					return nil
				}
				if err := r.solve(ctx, i, opts); err != nil {
					return err
				}
				if !r.wantsMemory(i) {
					r.report(i)
				}
			}
		})
	}
	return group.Wait()
}

func pastJudge(l parse.Level) bool {
	return max(l.Height, l.Width) > limit.JudgeSide || len(l.Snake) > limit.JudgeSnake || len(l.Beans) > limit.JudgeBeans
}

func (r *run) solve(ctx context.Context, i int, opts solve.Options) error {
	opts.Timeout = r.timeLeft[i]
	start := time.Now()
	result, err := solve.Solve(ctx, r.levels[i], opts)
	if err != nil {
		if ctx.Err() != nil {
			return err
		}
		return fmt.Errorf("case %d: %w", i+1, err)
	}
	r.timeLeft[i] -= time.Since(start)
	if result.Status == solve.GaveUp {
		result.AtLeast = max(result.AtLeast, r.results[i].AtLeast)
	}
	r.results[i] = result
	return nil
}

// wantsMemory reports whether a case gave up with time to spare.
func (r *run) wantsMemory(i int) bool {
	return r.results[i].Status == solve.GaveUp && r.timeLeft[i] > 0
}

func (r *run) report(i int) {
	if r.done != nil {
		r.reporting.Lock()
		defer r.reporting.Unlock()
		r.done(i)
	}
}
