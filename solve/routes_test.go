package solve_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

// countPlainly is a breadth-first search over the simulator's games.
func countPlainly(l level.Level, tail solve.Tail) (steps int, routes solve.Count) {
	type arrival struct {
		game
		ways big.Int
	}
	layer := map[string]*arrival{"": {newGame(l, tail), *big.NewInt(1)}}
	for seen := map[string]bool{}; len(layer) > 0; steps++ {
		var won big.Int
		for key, a := range layer {
			if seen[key] = true; a.won() {
				won.Add(&won, &a.ways)
			}
		}
		if won.Sign() > 0 {
			return steps, solve.Count(won.String())
		}
		next := map[string]*arrival{}
		for _, a := range layer {
			for _, letter := range "UDLR" {
				g, legal := a.step(letter)
				if !legal {
					continue
				}
				if key := g.key(); !seen[key] {
					if next[key] == nil {
						next[key] = &arrival{game: g}
					}
					next[key].ways.Add(&next[key].ways, &a.ways)
				}
			}
		}
		layer = next
	}
	return -1, "0"
}

// smallLevel has a snake of each length in turn, on a board that the simulator can list.
func smallLevel(r *rand.Rand, i int) level.Level {
	switch length := 1 + i/4%8; i % 4 {
	case 0:
		return randlevel.Crowded(r) // with beans under the snake or on walls
	case 1:
		return randlevel.Tight(r, randlevel.Size{Height: between(r, 3, 4), Width: between(r, 4, 5), Length: length, Beans: between(r, 1, 4)})
	case 2:
		return randlevel.Maze(r, randlevel.Size{Height: 7, Width: 7, Length: length, Beans: between(r, 3, 7)})
	}
	return randlevel.Maze(r, randlevel.Size{Height: 9, Width: 11, Length: 9 + i/4%24, Beans: between(r, 1, 2)})
}

func TestRoutesAgreeWithAPlainCount(t *testing.T) {
	t.Parallel()
	r := randlevel.Seeded(*seed)
	several, sweeps, levels := 0, 0, 960**rounds
	for i := range levels {
		l := smallLevel(r, i)
		for _, tail := range tails {
			steps, routes := countPlainly(l, tail)
			usual, err := solve.Routes(t.Context(), l, solve.Options{Tail: tail})
			forced, swept, forcedErr := solve.RoutesSwept(t.Context(), l, solve.Options{Tail: tail})
			if err != nil || forcedErr != nil || usual.Steps != steps || forced.Steps != steps || usual.Routes != routes || forced.Routes != routes {
				t.Fatalf("want %d steps by %s routes\ngot %+v, %v\nswept %+v, %v\n%s", steps, routes, usual, err, forced, forcedErr, describe(l, tail))
			}
			if routes.Capped() > 1 {
				several++
			}
			if swept {
				sweeps++
			}
		}
	}
	if several < levels/4 || sweeps < levels/2 {
		t.Errorf("only %d levels with several routes, and %d sweeps", several, sweeps)
	}
}

func TestTheSampleHas108Routes(t *testing.T) {
	l := readLevels(t, "sample.in")[0]
	got, err := solve.Routes(t.Context(), l, solve.Options{})
	if plain := mustSolve(t, l, solve.Options{}); err != nil || got.Routes != "108" || got.Route != plain.Route || plain.Routes != "" {
		t.Errorf("%+v, error %v, and from Solve %+v", got, err, plain)
	}
}

// From corner to corner the body never matters, and the routes are the orders of the steps.
func TestACountDoesNotWrap(t *testing.T) {
	l := level.Level{Height: 100, Width: 100, Beans: []level.Cell{{Row: 100, Col: 100}}}
	for col := range 32 {
		l.Snake = append(l.Snake, level.Cell{Row: 1, Col: 32 - col})
	}
	got, err := solve.Routes(t.Context(), l, solve.Options{})
	if want := new(big.Int).Binomial(99+68, 68).String(); err != nil || string(got.Routes) != want {
		t.Errorf("got %s, error %v, want %s", got.Routes, err, want)
	}
}

// A mirror changes the order of the search, and so which snakes stand in for which.
func TestHardLevelsHaveTheCountOfTheirMirrorImages(t *testing.T) {
	t.Parallel()
	for i, l := range slices.Concat(readLevels(t, "hunted/hardest.in"), readLevels(t, "speed/adversarial.in"), readLevels(t, "speed/full.in")) {
		opts := solve.Options{Tail: tails[i%2]}
		got, err := solve.Routes(t.Context(), l, opts)
		want, _, mirrorErr := solve.RoutesSwept(t.Context(), level.Transposed(level.UpsideDown(l)), opts)
		if err != nil || mirrorErr != nil || got.Routes == "" || got.Routes != want.Routes {
			t.Errorf("level %d: %+v, %v, and its mirror image %+v, %v", i+1, got, err, want, mirrorErr)
		}
	}
}

func TestThereIsNoCountOutOfBudget(t *testing.T) {
	l := readLevels(t, "sample.in")[0]
	whileCounting := 0
	for memory := int64(1); memory < 150<<10; memory += 500 {
		opts := solve.Options{Memory: memory}
		got, err := solve.Routes(t.Context(), l, opts)
		switch {
		case err == nil && got.Status == solve.Solved && got.Routes == "108":
		case err != nil || got.Status != solve.GaveUp || !got.OutOfMemory || got.Routes != "" || got.AtLeast > 21:
			t.Fatalf("with %d bytes: %+v, error %v", memory, got, err)
		case mustSolve(t, l, opts).Status == solve.Solved:
			whileCounting++
		}
	}
	if whileCounting == 0 {
		t.Error("no budget ran out during the count")
	}
}

// The checks fall in the first search, the walker, the sweep, the second search and the count.
func TestCancelStopsASweepAndACount(t *testing.T) {
	l := readLevels(t, "hunted/hardest.in")[0]
	whole := &cancelsItself{Context: t.Context(), n: 1 << 30}
	if _, err := solve.Routes(whole, l, solve.Options{}); err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= whole.checks; n += 5 {
		ctx := &cancelsItself{Context: t.Context(), n: n}
		if got, err := solve.Routes(ctx, l, solve.Options{}); !errors.Is(err, context.Canceled) || got.Routes != "" || ctx.checks > n+2 {
			t.Fatalf("cancelled at check %d: %+v, error %v, after %d checks", n, got, err, ctx.checks)
		}
	}
}

func TestCountWords(t *testing.T) {
	counts := []solve.Count{"0", "1", "99", "108", "1000000", "1000001", "100000000000000000000000"}
	words := []string{"0 routes", "1 route", "99 routes", "108 routes", "1000000 routes", "over a million routes", "over a million routes"}
	capped := []int{0, 1, 99, 108, 1e6, 1e6, 1e6}
	for i, c := range counts {
		if c.Words() != words[i] || c.Capped() != capped[i] || i > 0 && c.Compare(counts[i-1]) != 1 {
			t.Errorf("%s: %q, capped %d", c, c.Words(), c.Capped())
		}
	}
}
