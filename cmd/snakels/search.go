package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"snakels/internal/answer"
	"snakels/internal/schedule"
	"snakels/solve"
)

// search returns a result for each case, the zero one for a case with errors. With
// explain, it also spends time on saying why a level has no solution.
func (in input) search(ctx context.Context, opts solve.Options, explain bool) ([]solve.Result, error) {
	levels, start := in.levels(), time.Now()
	var done atomic.Int64
	ctx, stop := withProgress(ctx, func() string {
		return fmt.Sprintf("%d of %d cases solved after %.0f s (Ctrl-C stops): %s", done.Load(), len(levels), time.Since(start).Seconds(), in.name)
	})
	defer stop()
	found, err := schedule.Solve(ctx, levels, opts, func() { done.Add(1) })
	if err != nil {
		return nil, err
	}
	results := make([]solve.Result, len(in.Cases))
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		results[i], found = found[0], found[1:]
		if explain && answer.NeedsExplaining(results[i]) {
			if results[i].Reason, err = solve.Explain(ctx, *c.Level, opts); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

// noteGaveUp says which searches gave up, and returns statusGaveUp if any did.
func (in input) noteGaveUp(results []solve.Result) (err error) {
	for i, r := range results {
		if r.Status == solve.GaveUp {
			err = gaveUp("%s: case %d: %s", in.name, i+1, answer.Title(r))
		}
	}
	return err
}
