package solve_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

var largest = randlevel.Size{Height: 100, Width: 100, Length: 32, Beans: 16}

// tooHard is solvable, but beyond both engines. The snake must eat bean 15 just
// inside a long tunnel, and can turn round only in the room at its far end. The
// bound knows nothing of that, so every order of the other beans looks worth trying.
func tooHard() level.Level {
	l := level.Level{Height: 100, Width: 100, Relations: []level.Relation{{Key: 15, Bean: 16}}}
	for i := range 32 {
		l.Snake = append(l.Snake, level.Cell{Row: 100, Col: 40 - i})
	}
	for i := range 14 {
		l.Beans = append(l.Beans, level.Cell{Row: 45 + i*37%50, Col: 3 + i*29%95})
	}
	l.Beans = append(l.Beans, level.Cell{Row: 1, Col: 4}, level.Cell{Row: 40, Col: 50})
	for col := 2; col <= 100; col++ {
		row := 2 // the tunnel's floor
		if col > 82 {
			row = 3 // the room's
		}
		l.Walls = append(l.Walls, level.Cell{Row: row, Col: col})
	}
	return l
}

func TestGivingUpProvesABound(t *testing.T) {
	level := readLevels(t, "speed/adversarial.in")[0]
	steps := mustSolve(t, level, solve.Options{}).Steps
	for _, engine := range engines {
		best := 0
		// Each of these budgets runs out at another allocation.
		for memory := int64(1); memory < 500<<10; memory += 3000 {
			got := mustSolve(t, level, solve.Options{Engine: engine, Memory: memory})
			if got.Status != solve.GaveUp || !got.OutOfMemory || got.Steps != 0 || got.AtLeast < best || got.AtLeast > steps {
				t.Fatalf("%v with %d bytes: %+v, want to give up with %d to %d steps", engine, memory, got, best, steps)
			}
			best = got.AtLeast
		}
		if best < 10 {
			t.Errorf("%v proved only %d steps", engine, best)
		}
		if got := mustSolve(t, level, solve.Options{Engine: engine, Timeout: 1}); got.Status != solve.GaveUp || got.OutOfMemory {
			t.Errorf("%v with no time: %+v", engine, got)
		}
	}
}

func TestProgressRises(t *testing.T) {
	level := readLevels(t, "sample.in")[0]
	for _, engine := range engines {
		var bounds []int
		got := mustSolve(t, level, solve.Options{Engine: engine, Progress: func(n int) { bounds = append(bounds, n) }})
		if len(bounds) == 0 || bounds[len(bounds)-1] != got.Steps || !slices.IsSorted(bounds) || len(slices.Compact(bounds)) != len(bounds) {
			t.Errorf("%v: bounds %v on the way to %d steps", engine, bounds, got.Steps)
		}
	}
}

// cancelsItself is done from its nth check on.
type cancelsItself struct {
	context.Context
	checks, n int
}

func (c *cancelsItself) Err() error {
	if c.checks++; c.checks >= c.n {
		return context.Canceled
	}
	return nil
}

// Promptness is counted in work, of which a millisecond holds some 50,000.
func TestCancelStopsEveryPhase(t *testing.T) {
	const workPerCheck = 10_000
	for which, checks := range map[solve.Engine]int{solve.EngineFast: 600, solve.EngineBFS: 10} {
		for n := 1; n < checks; n *= 2 {
			got, err := solve.Solve(&cancelsItself{Context: t.Context(), n: n}, tooHard(), solve.Options{Engine: which})
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("%v, cancelled at check %d: %+v, error %v", which, n, got, err)
			}
			work, err := solve.Work(&cancelsItself{Context: t.Context(), n: n}, tooHard(), solve.Options{Engine: which})
			if !errors.Is(err, context.Canceled) || work > n*workPerCheck {
				t.Fatalf("%v, cancelled at check %d: error %v, after work %d", which, n, err, work)
			}
		}
	}
	trapped := randlevel.Traps(randlevel.Seeded(1), largest)
	whole := &cancelsItself{Context: t.Context(), n: 1 << 30}
	if _, err := solve.Explain(whole, trapped, solve.Options{}); err != nil || whole.checks < 100 {
		t.Fatalf("Explain made %d checks, error %v", whole.checks, err)
	}
	for _, n := range []int{1, 2, whole.checks / 2, whole.checks} {
		got, err := solve.Explain(&cancelsItself{Context: t.Context(), n: n}, trapped, solve.Options{})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("Explain, cancelled at check %d: %+v, error %v", n, got, err)
		}
	}
}

func TestSolvesPastTheJudgesLimits(t *testing.T) {
	r := randlevel.Seeded(*seed)
	for _, test := range []struct {
		size   randlevel.Size
		levels int
	}{{randlevel.Size{Height: 50, Width: 50, Length: 12, Beans: 10}, 50}, {largest, 3}} {
		for range test.levels {
			level := randlevel.Open(r, test.size)
			if got := mustSolve(t, level, solve.Options{Memory: 32 << 20}); got.Status == solve.GaveUp {
				t.Fatalf("%+v\n%s", got, describe(level, solve.TailBlocks))
			}
		}
	}
}

// 1,100 KB is enough for the search alone on each of these levels, but not with a sweep.
func TestASweepThatDoesNotFitCostsNoAnswer(t *testing.T) {
	gaveUp := 0
	for i, l := range append(readLevels(t, "speed/adversarial.in"), readLevels(t, "hunted/hardest.in")[6]) {
		want := mustSolve(t, l, solve.Options{})
		if got := mustSolve(t, l, solve.Options{Memory: 1100 << 10}); got.Steps != want.Steps {
			t.Errorf("level %d: %+v, want %d steps", i+1, got, want.Steps)
		}
		switch got := mustSolve(t, l, solve.Options{Memory: 1100 << 10, Shared: true}); {
		case got.OutOfMemory:
			gaveUp++
		case got.Route != want.Route:
			t.Errorf("level %d: a share of the memory changed the route to %s", i+1, got.Route)
		}
	}
	if gaveUp == 0 {
		t.Error("every sweep fits")
	}
}
