package solve_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

// benchmark solves all the levels in each operation.
func benchmark(b *testing.B, levels []level.Level, opts solve.Options) {
	b.ReportAllocs()
	for b.Loop() {
		for _, l := range levels {
			if result, err := solve.Solve(b.Context(), l, opts); err != nil || result.Status == solve.GaveUp {
				b.Fatalf("%+v, error %v", result, err)
			}
		}
	}
}

func BenchmarkFile(b *testing.B) {
	for _, name := range cases.Names(b, "sample.in", "speed/*.in") {
		b.Run(name, func(b *testing.B) { benchmark(b, readLevels(b, name), solve.Options{}) })
	}
}

func BenchmarkPlainSearch(b *testing.B) {
	benchmark(b, readLevels(b, "speed/maze.in"), solve.Options{Engine: solve.EngineBFS})
}

func BenchmarkHunted(b *testing.B) {
	for _, name := range cases.Names(b, "hunted/*.in") {
		for i, l := range readLevels(b, name) {
			for _, tail := range tails {
				b.Run(fmt.Sprintf("%s/%d/%v", name, i+1, tail), func(b *testing.B) {
					benchmark(b, []level.Level{l}, solve.Options{Tail: tail})
				})
			}
		}
	}
}

// BenchmarkSize solves one random level in each operation, and counts those
// that the default budget is too small for.
func BenchmarkSize(b *testing.B) {
	for _, size := range []randlevel.Size{{Height: 50, Width: 50, Length: 12, Beans: 10}, largest} {
		for _, kind := range []struct {
			name string
			make func(*rand.Rand, randlevel.Size) level.Level
		}{{"open", randlevel.Open}, {"traps", randlevel.Traps}, {"maze", randlevel.Maze}, {"tight", randlevel.Tight}} {
			b.Run(fmt.Sprintf("%dx%d/%s", size.Height, size.Width, kind.name), func(b *testing.B) {
				r := randlevel.Seeded(1)
				gaveUp := 0
				for b.Loop() {
					b.StopTimer()
					l := kind.make(r, size)
					b.StartTimer()
					if mustSolve(b, l, solve.Options{}).Status == solve.GaveUp {
						gaveUp++
					}
				}
				b.ReportMetric(float64(gaveUp), "gave-up")
			})
		}
	}
}

// BenchmarkTiny shows the fixed cost of a case.
func BenchmarkTiny(b *testing.B) {
	benchmark(b, []level.Level{drawn("a@. ..1")}, solve.Options{})
}
