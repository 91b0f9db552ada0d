package gen

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/solve"
)

func puzzleOf(least, most int) Request {
	r := NewRequest()
	r.Puzzle, r.MinSteps, r.MaxSteps = true, least, most
	return r
}

// mustBeTight returns the level's answer.
func mustBeTight(t *testing.T, l level.Level, opts solve.Options) int {
	t.Helper()
	answer := mustSolve(t, l, opts)
	facts, err := review.Of(t.Context(), l, answer, opts)
	if diagnostics := parse.Parse([]byte(format.File(l))).Diagnostics; err != nil || !facts.IsTight() || len(diagnostics) > 0 {
		t.Fatalf("%q, %v, %v for\n%s", facts.Advice(), err, diagnostics, format.File(l))
	}
	return answer.Steps
}

func TestPuzzlesAreTightAndSmallAndHaveAKey(t *testing.T) {
	within := func(n, least, most int) bool { return least <= n && n <= most }
	for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
		opts := noTimeLimit
		opts.Tail = tail
		for _, r := range []Request{puzzleOf(0, Any), puzzleOf(10, 10), puzzleOf(20, 26)} {
			for _, l := range mustMake(t, r, 4, opts) {
				if r.miss(mustBeTight(t, l, opts)) > 0 || len(l.Relations) == 0 ||
					!within(l.Height, 4, 7) || !within(l.Width, 4, 7) || !within(len(l.Snake), 4, 6) || !within(len(l.Beans), 2, 5) {
					t.Errorf("%+v gives\n%s", r, format.File(l))
				}
			}
		}
	}
}

func TestAPuzzleHasTheSizesAsked(t *testing.T) {
	r := puzzleOf(0, Any)
	r.Height, r.Width, r.Length, r.Beans, r.Relations, r.Density, r.Catch = 5, 8, 3, 4, 2, 15, []string{"no-keys"}
	for _, l := range mustMake(t, r, 2, noTimeLimit) {
		mustBeTight(t, l, noTimeLimit)
		if sizes := []int{l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls)}; !slices.Equal(sizes, []int{5, 8, 3, 4, 2, 6}) {
			t.Errorf("the sizes are %v", sizes)
		}
	}
}

func levelOf(t *testing.T, text string) level.Level {
	t.Helper()
	return *parse.Parse([]byte(text)).Cases[0].Level
}

func TestMakingAPuzzleOfALevel(t *testing.T) {
	for name, text := range map[string]string{
		"the sample":  cases.Read(t, "sample.in"),
		"no walls":    "1  6 6 4 3 0 0  1 4  1 3  1 2  1 1  3 3  5 5  6 1",
		"no solution": "1  5 5 4 3 2 2  3 4  3 3  3 2  3 1  1 1  5 5  1 4  2 3  3 2  2 1  1 2",
	} {
		for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
			opts, from := noTimeLimit, levelOf(t, text)
			opts.Tail = tail
			var percents []int
			made, err := Puzzle(t.Context(), from, opts, func(percent int) { percents = append(percents, percent) })
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			mustBeTight(t, made, opts)
			if made.Height != from.Height || made.Width != from.Width || len(made.Snake) != len(from.Snake) || len(made.Beans) != len(from.Beans) {
				t.Errorf("%s changed its sizes:\n%s", name, format.File(made))
			}
			if format.File(from) != format.File(levelOf(t, text)) || len(percents) < 2 || !slices.IsSorted(percents) {
				t.Errorf("%s was overwritten, or the progress is %v", name, percents)
			}
			if _, err := Puzzle(t.Context(), made, opts, func(int) {}); err == nil || !strings.Contains(err.Error(), "tight already") {
				t.Errorf("%s, a second time: %v", name, err)
			}
		}
	}
}

// These levels may have a key cycle, a bean under the snake, or no solution.
func TestAPuzzleOfAnyLevelIsTight(t *testing.T) {
	rng := randlevel.Seeded(28)
	for range 8 {
		from := randlevel.Tight(rng, randlevel.Size{Height: 4 + rng.IntN(3), Width: 4 + rng.IntN(3), Length: 3 + rng.IntN(4), Beans: 2 + rng.IntN(4)})
		made, err := Puzzle(t.Context(), from, noTimeLimit, func(int) {})
		if err != nil {
			t.Fatalf("%v for\n%s", err, format.File(from))
		}
		if facts, err := review.Of(t.Context(), made, mustSolve(t, made, noTimeLimit), noTimeLimit); err != nil || !facts.IsTight() {
			t.Errorf("%q, %v for\n%s", facts.Advice(), err, format.File(made))
		}
	}
}

func TestMakingAPuzzlePrefersFewChanges(t *testing.T) {
	for _, l := range mustMake(t, puzzleOf(14, 20), 3, noTimeLimit) {
		spoilt := level.WithoutWalls(l, l.Walls[0])
		made, err := Puzzle(t.Context(), spoilt, noTimeLimit, func(int) {})
		if err != nil || (Request{from: &spoilt}).withChanges(made, 0) > 3 {
			t.Errorf("one wall would do, but it %s (%v) in\n%s", review.Changes(spoilt, made), err, format.File(spoilt))
		}
	}
}

func TestMakingAPuzzleCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Puzzle(ctx, levelOf(t, cases.Read(t, "sample.in")), noTimeLimit, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestWhatCannotBeAPuzzleIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"1  3 3 2 1 0 0  1 1  1 2  3 3":      "at least 2 beans",
		"1  3 3 1 2 0 0  1 1  2 2  3 3":      "make it longer",
		"1  1 4 2 2 0 0  1 2  1 1  1 3  1 4": "try a board of",
	} {
		if _, err := Puzzle(t.Context(), levelOf(t, text), noTimeLimit, func(int) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkTenPuzzles(b *testing.B) {
	for _, steps := range [][2]int{{10, 40}, {10, 10}, {20, 20}, {30, 30}, {35, 40}, {40, 40}} {
		b.Run(fmt.Sprintf("%d-%d", steps[0], steps[1]), func(b *testing.B) {
			for seed := uint64(1); b.Loop(); seed++ {
				if _, err := Levels(b.Context(), puzzleOf(steps[0], steps[1]), seed, 10, noTimeLimit, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
