package solve_test

import (
	"testing"

	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

// stepsLeft gives the true distance to a win, by key, for the games that have one.
func stepsLeft(games []game) map[string]int {
	left, before := map[string]int{}, map[string][]string{}
	var queue []string
	for _, g := range games {
		key := g.key()
		if g.won() {
			left[key], queue = 0, append(queue, key)
		}
		for _, letter := range "UDLR" {
			if next, legal := g.step(letter); legal {
				before[next.key()] = append(before[next.key()], key)
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, key := range before[queue[i]] {
			if _, known := left[key]; !known {
				left[key], queue = left[queue[i]]+1, append(queue, key)
			}
		}
	}
	return left
}

func TestTheSweepsBoundsAreTrue(t *testing.T) {
	t.Parallel()
	r := randlevel.Seeded(*seed)
	states, near := 0, 0
	for i := range 300 * *rounds {
		l, tail := smallLevel(r, i), tails[r.IntN(2)]
		bound := solve.SweptBound(t.Context(), l, tail)
		if bound == nil {
			continue
		}
		games := everyGame(l, tail)
		left := stepsLeft(games)
		for _, g := range games {
			want, winnable := left[g.key()]
			if !winnable {
				continue
			}
			got := bound(g.snake[0], g.snake[1], g.eaten)
			if got > want {
				t.Fatalf("snake %v, having eaten %v: a bound of %d, but %d steps win\n%s", g.snake, g.eaten, got, want, describe(l, tail))
			}
			if states++; got >= want-1 {
				near++
			}
		}
	}
	if t.Logf("%d of %d bounds are within a step", near, states); states < 10_000 || near < states/2 {
		t.Error("the bound is weak, or hardly tested")
	}
}

// A weaker bound would still give every answer, only later.
func TestTheTourGoesRoundABeanThatWaitsForItsTarget(t *testing.T) {
	if got := solve.TourBound(t.Context(), drawn("@21 ...", 1, 2)); got != 5 {
		t.Errorf("got %d steps, want 5", got)
	}
}

func TestEasyLevelsDoNotPayForASweep(t *testing.T) {
	for i, l := range readLevels(t, "speed/full.in") {
		if work, err := solve.Work(t.Context(), l, solve.Options{}); err != nil || work > 20_000 {
			t.Errorf("case %d: work %d, error %v", i+1, work, err)
		}
	}
}
