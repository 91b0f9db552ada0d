package lsp

import (
	"context"
	"fmt"
	"hash/crc32"
	"testing"
	"time"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/solve"
)

// instantEngine answers at once with a number that tells levels apart.
var instantEngine = schedule.Engine{Solve: func(_ context.Context, l level.Level, _ solve.Options) (solve.Result, error) {
	return solve.Result{Status: solve.Solved, Steps: int(crc32.ChecksumIEEE(fmt.Append(nil, l)) >> 1)}, nil
}}

// hardWidth marks the levels on which a heldEngine waits.
const hardWidth = 19

const (
	easyCase = "1 3 1 1 0 0\n1 1\n1 3\n"
	hardCase = "1 19 1 1 0 0\n1 1\n1 19\n"
)

// A heldSearch is a long search that waits for the test.
type heldSearch struct {
	ctx    context.Context
	opts   solve.Options
	finish chan<- *solve.Result // nil lets the real solver answer
}

// heldEngine hands the search of a hard level to the test.
func heldEngine() (*schedule.Engine, <-chan heldSearch) {
	held := make(chan heldSearch, 100)
	return &schedule.Engine{
		Explain: solve.Explain,
		Solve: func(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
			if l.Width != hardWidth {
				return solve.Solve(ctx, l, opts)
			}
			if opts.Progress != nil {
				opts.Progress(5)
			}
			finish := make(chan *solve.Result, 1)
			held <- heldSearch{ctx, opts, finish}
			select {
			case result := <-finish:
				if result == nil {
					return solve.Solve(ctx, l, opts)
				}
				return *result, nil
			case <-ctx.Done():
				return solve.Result{}, ctx.Err()
			}
		},
	}, held
}

func receive[T any](tb testing.TB, c <-chan T) T {
	tb.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(stuck):
		tb.Fatal("a signal never came")
		panic("unreachable")
	}
}
