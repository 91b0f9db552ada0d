package solve_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

var (
	rounds = flag.Int("rounds", 1, "run the random tests on this many times their usual number of levels")
	seed   = flag.Uint64("seed", 1, "seed of the random tests")
)

func between(r *rand.Rand, low, high int) int { return low + r.IntN(high-low+1) }

func tinyLevel(r *rand.Rand) level.Level {
	height, width := between(r, 1, 4), between(r, 1, 5)
	l := randlevel.Tight(r, randlevel.Size{
		Height: height, Width: width, Length: between(r, 1, 6), Beans: between(r, 1, min(4, height*width)),
	})
	if r.IntN(4) == 0 {
		l = randlevel.Mutate(r, l) // the only source of key cycles
	}
	return l
}

// The kinds are as large as the plain search can get through quickly. Each
// takes the length of the snake from the level's number.
var kinds = []struct {
	name   string
	levels int
	make   func(r *rand.Rand, i int) level.Level
}{
	{"tiny", 2000, func(r *rand.Rand, _ int) level.Level { return tinyLevel(r) }},
	{"tight", 2000, func(r *rand.Rand, i int) level.Level {
		return randlevel.Tight(r, randlevel.Size{Height: between(r, 3, 6), Width: between(r, 3, 7), Length: 1 + i%8, Beans: between(r, 1, 5)})
	}},
	{"long", 600, func(r *rand.Rand, i int) level.Level {
		length := 9 + i%24
		return randlevel.Tight(r, randlevel.Size{Height: 4, Width: length/4 + between(r, 2, 3), Length: length, Beans: between(r, 1, 3)})
	}},
	{"long in a maze", 480, func(r *rand.Rand, i int) level.Level {
		return randlevel.Maze(r, randlevel.Size{Height: 9, Width: 11, Length: 9 + i%24, Beans: between(r, 1, 3)})
	}},
	{"maze", 400, func(r *rand.Rand, i int) level.Level {
		return randlevel.Maze(r, randlevel.Size{Height: between(r, 5, 11), Width: between(r, 5, 11), Length: 1 + i%8, Beans: between(r, 1, 7)})
	}},
	{"pockets", 160, func(r *rand.Rand, i int) level.Level {
		l := randlevel.Traps(r, randlevel.Size{Height: 8, Width: between(r, 5, 6), Length: 1 + i%8, Beans: between(r, 2, 4)})
		for range r.IntN(12) {
			l = randlevel.Mutate(r, l)
		}
		return l
	}},
	{"many beans", 48, func(r *rand.Rand, i int) level.Level {
		return randlevel.Tight(r, randlevel.Size{Height: 4, Width: 5, Length: 1 + i%8, Beans: between(r, 8, 14)})
	}},
	{"rooms", 200, func(r *rand.Rand, i int) level.Level {
		l := randlevel.Tight(r, randlevel.Size{Height: 9, Width: 9, Length: 1 + i%8, Beans: between(r, 2, 4)})
		for range 40 {
			l = randlevel.Mutate(r, l) // tends to wall the beans in
		}
		return l
	}},
}

func TestEnginesAgree(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			r := randlevel.Seeded(*seed)
			solved, noRoom := 0, 0
			for i := range kind.levels * *rounds {
				level := kind.make(r, i)
				for _, tail := range tails {
					result := compareEngines(t, level, tail)
					if result.Status == solve.Solved {
						solved++
					} else if result.Reason.Code == "no-room" {
						noRoom++
					}
				}
			}
			t.Logf("%d solved, %d with no room", solved, noRoom)
			if least := kind.levels * *rounds / 10; solved < least || noRoom < least {
				t.Errorf("want at least %d of each, or the searches are hardly tested", least)
			}
		})
	}
}

func compareEngines(t *testing.T, l level.Level, tail solve.Tail) solve.Result {
	t.Helper()
	want := mustSolve(t, l, solve.Options{Tail: tail, Engine: solve.EngineBFS, Timeout: time.Hour, Memory: 4 << 30})
	proven := 0
	got := mustSolve(t, l, solve.Options{Tail: tail, Progress: func(atLeast int) { proven = atLeast }})
	if got.Status != want.Status || got.Steps != want.Steps || got.Status == solve.Solved && proven > got.Steps {
		t.Fatalf("fast: %+v after proving %d\nbfs: %+v\n%s", got, proven, want, describe(l, tail))
	}
	swept, _, err := solve.RoutesSwept(t.Context(), l, solve.Options{Tail: tail})
	if err == nil && swept.Status == solve.Solved {
		err = replay(l, tail, swept)
	}
	if err != nil || swept.Status != want.Status || swept.Steps != want.Steps {
		t.Fatalf("swept: %+v, error %v\nbfs: %+v\n%s", swept, err, want, describe(l, tail))
	}
	return got
}

// Searches share recycled memory, so what ran before must not show.
func TestSameLevelSameResult(t *testing.T) {
	levels := readLevels(t, "speed/adversarial.in")
	var first []solve.Result
	for _, level := range levels {
		first = append(first, mustSolve(t, level, solve.Options{}))
	}
	for i, level := range slices.Backward(levels) {
		again := mustSolve(t, level, solve.Options{Memory: 16 << 20})
		if diff := cmp.Diff(first[i], again); diff != "" {
			t.Errorf("case %d (-first +again):\n%s", i+1, diff)
		}
	}
}
