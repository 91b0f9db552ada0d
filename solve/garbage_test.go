// Under the race detector sync.Pool drops pages at random, so what is allocated there
// says nothing about the product.
//go:build !race

package solve_test

import (
	"runtime"
	"testing"

	"snakels/internal/level"
	"snakels/solve"
)

func TestMemoryBudgetCoversGarbage(t *testing.T) {
	const memory = 8 << 20
	short := tooHard()
	short.Snake = short.Snake[:8]
	for _, engine := range engines {
		for _, l := range []level.Level{tooHard(), short} {
			var got solve.Result
			used := allocatedBy(func() { got = mustSolve(t, l, solve.Options{Engine: engine, Memory: memory}) })
			used -= allocatedBy(func() { _ = l.Validate() })
			if got.Status != solve.GaveUp || used > memory || used < memory/2 {
				t.Errorf("%v, %d segments: %+v after allocating %d of %d bytes", engine, len(l.Snake), got, used, memory)
			}
		}
	}
}

// A file may hold any number of them, and each could be as large as this.
func TestALevelWithoutBeansIsNotLaidOut(t *testing.T) {
	l := level.Level{Height: 100, Width: 100, Snake: []level.Cell{{Row: 1, Col: 1}}}
	validating := testing.AllocsPerRun(100, func() { _ = l.Validate() })
	solving := testing.AllocsPerRun(100, func() { _, _ = solve.Solve(t.Context(), l, solve.Options{}) })
	if solving > validating {
		t.Errorf("solving allocates %.0f times, and validating alone %.0f", solving, validating)
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.GC() // twice empties the pools
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
