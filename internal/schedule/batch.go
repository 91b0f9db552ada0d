package schedule

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"snakels/internal/level"
	"snakels/solve"
)

// judgeMemory is for the parallel searches of a judge-sized file together. It
// leaves the rest of the process room within the judge's 32 MB.
const judgeMemory = 14 << 20

// Solve returns the result of each level. opts.Timeout is for each case, and
// opts.Memory for all searches together.
//
// done, if not nil, is called once for each case as it ends, one call at a
// time. opts.Progress may be called from several goroutines at once.
func Solve(ctx context.Context, levels []level.Level, opts solve.Options, done func(index int)) ([]solve.Result, error) {
	b := newBatch(len(levels), opts, func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		result, err := solve.Solve(ctx, levels[i], opts)
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("case %d: %w", i+1, err)
		}
		return result, err
	})
	if b.done = done; !slices.ContainsFunc(levels, pastJudge) {
		b.shared = min(b.shared, judgeMemory)
	}
	return b.run(ctx)
}

func pastJudge(l level.Level) bool {
	return max(l.Height, l.Width) > level.JudgeSide || len(l.Snake) > level.JudgeSnake || len(l.Beans) > level.JudgeBeans
}

// Each is [Solve] for n searches of any kind. A search must behave as a [Job] does.
func Each(ctx context.Context, n int, opts solve.Options, search func(ctx context.Context, i int, opts solve.Options) (solve.Result, error)) ([]solve.Result, error) {
	return newBatch(n, opts, search).run(ctx)
}

type batch struct {
	search  func(context.Context, int, solve.Options) (solve.Result, error)
	opts    solve.Options
	shared  int64 // the memory of the searches that run together
	results []solve.Result
	ended   []bool

	reporting sync.Mutex
	done      func(index int)
}

func newBatch(n int, opts solve.Options, search func(context.Context, int, solve.Options) (solve.Result, error)) *batch {
	opts.Timeout = cmp.Or(opts.Timeout, solve.DefaultTimeout)
	opts.Memory = cmp.Or(opts.Memory, solve.DefaultMemory)
	return &batch{search: search, opts: opts, shared: opts.Memory, results: make([]solve.Result, n), ended: make([]bool, n)}
}

func (b *batch) run(ctx context.Context) ([]solve.Result, error) {
	// The plain search needs most of the default budget for a judge-sized level.
	if workers := min(Workers(), len(b.results)); workers > 1 && b.opts.Engine != solve.EngineBFS {
		if err := b.together(ctx, workers); err != nil {
			return nil, err
		}
	}
	for i, ended := range b.ended {
		if ended {
			continue
		}
		if err := b.attempt(ctx, i, b.opts.Memory); err != nil {
			return nil, err
		}
	}
	return b.results, nil
}

func (b *batch) together(ctx context.Context, workers int) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range workers {
		group.Go(func() error {
			for {
				i := int(taken.Add(1)) - 1
				if i >= len(b.results) {
					return nil
				}
				if err := b.attempt(ctx, i, share(b.shared, workers)); err != nil {
					return err
				}
			}
		})
	}
	return group.Wait()
}

// attempt runs search i, and marks it as ended unless it should run again with all the memory.
func (b *batch) attempt(ctx context.Context, i int, memory int64) error {
	opts := b.opts
	opts.Memory = memory
	result, err := b.search(ctx, i, opts)
	if err != nil {
		return err
	}
	if result.Status == solve.GaveUp {
		result.AtLeast = max(result.AtLeast, b.results[i].AtLeast)
	}
	b.results[i], b.ended[i] = result, !result.OutOfMemory || memory == b.opts.Memory
	if b.ended[i] && b.done != nil {
		b.reporting.Lock()
		defer b.reporting.Unlock()
		b.done(i)
	}
	return nil
}
