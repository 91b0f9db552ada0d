package review

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/solve"
)

func levelsOf(tb testing.TB, text string) (levels []level.Level) {
	tb.Helper()
	f := parse.Parse([]byte(text))
	for _, c := range f.Cases {
		if c.Level == nil {
			tb.Fatal(f.Diagnostics)
		}
		levels = append(levels, *c.Level)
	}
	return levels
}

func factsOf(tb testing.TB, l level.Level, opts solve.Options) Facts {
	tb.Helper()
	answer, err := solve.Solve(tb.Context(), l, solve.Options{Tail: opts.Tail})
	if err != nil {
		tb.Fatal(err)
	}
	f, err := Of(tb.Context(), l, answer, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func asJSON(f Facts) string {
	text, _ := json.Marshal(f)
	return string(text)
}

// eachSmallLevel also passes on each level without what is idle, which is far more often tight.
func eachSmallLevel(t *testing.T, count int, check func(l, pruned level.Level, opts solve.Options)) {
	rng := randlevel.Seeded(28)
	for i := range count {
		l := randlevel.Tight(rng, randlevel.Size{Height: 3 + rng.IntN(3), Width: 3 + rng.IntN(3), Length: 1 + rng.IntN(5), Beans: rng.IntN(5)})
		if i%5 == 0 {
			l.Walls, l.Relations = slices.Repeat(l.Walls, 2), slices.Repeat(l.Relations, 2)
		} else if i%10 == 1 {
			l = randlevel.Crowded(rng) // with beans under the snake or on walls
		}
		for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
			opts := solve.Options{Tail: tail, Timeout: time.Hour}
			pruned, err := WithoutIdle(t.Context(), l, opts)
			if err != nil {
				t.Fatal(err)
			}
			check(l, pruned, opts)
		}
	}
}

func TestEveryFactEqualsThatOfAPlainSearch(t *testing.T) {
	seen := map[string]int{}
	eachSmallLevel(t, 2000, func(l, pruned level.Level, opts solve.Options) {
		for _, l := range []level.Level{l, pruned} {
			got := factsOf(t, l, opts)
			want := plainRules{l, opts.Tail == solve.TailFrees}.facts(got.answer.Route)
			if asJSON(got) != asJSON(want) {
				t.Fatalf("tail %v: got\n%s, want\n%s for\n%s", opts.Tail, asJSON(got), asJSON(want), format.File(l))
			}
			for _, kind := range []string{"tight", "greedy +", "greedy gets stuck", "greedy solves it", "idle wall", "idle key", "a choice at only"} {
				seen[kind] += strings.Count(got.Summary(), kind)
			}
		}
	})
	for kind, count := range seen {
		if count < 3 {
			t.Errorf("only %d levels show %q", count, kind)
		}
	}
}

func TestThePuzzlesAreTightByThePlainSearchToo(t *testing.T) {
	text, err := os.ReadFile("../../examples/puzzles.snake")
	if err != nil {
		t.Fatal(err)
	}
	for i, l := range levelsOf(t, string(text)) {
		got := factsOf(t, l, solve.Options{})
		if want := (plainRules{Level: l}).facts(got.answer.Route); !*want.Tight || asJSON(got) != asJSON(want) {
			t.Errorf("puzzle %d: got %s, want %s", i+1, asJSON(got), asJSON(want))
		}
	}
}

func TestWithoutIdleKeepsTheRoutesAndLeavesNothingIdle(t *testing.T) {
	stayed := 0
	eachSmallLevel(t, 300, func(l, pruned level.Level, opts solve.Options) {
		before, after := plainRules{l, opts.Tail == solve.TailFrees}, plainRules{pruned, opts.Tail == solve.TailFrees}
		if f := factsOf(t, pruned, opts); before.answer() != after.answer() || len(f.IdleWalls)+len(f.IdleRelations) > 0 {
			t.Fatalf("tail %v:\n%s became\n%s", opts.Tail, format.File(l), format.File(pruned))
		}
		f := factsOf(t, l, opts)
		if f.answer.Steps < 0 && format.File(l) != format.File(pruned) {
			t.Fatalf("a level with no solution was changed:\n%s", format.File(l))
		}
		if slices.ContainsFunc(f.IdleWalls, func(c level.Cell) bool { return slices.Contains(pruned.Walls, c) }) {
			stayed++
		}
	})
	if stayed == 0 {
		t.Error("no level had two walls that are each idle, but not both")
	}
}

// On an open board the routes to a far corner outgrow 64 bits.
func TestPastAMillionRoutesTheTrueNumberDecidesWhatIsIdle(t *testing.T) {
	l := levelsOf(t, "1  40 41 1 1 0 2  1 1  40 40  40 1  5 41")[0]
	f := factsOf(t, l, solve.Options{})
	if want := "over a million routes · body +0 · greedy solves it · 1 idle wall"; f.Summary() != want || *f.Routes != 1_000_000 {
		t.Errorf("got %q and %d routes, want %q", f.Summary(), *f.Routes, want)
	}
	if want := []level.Cell{{Row: 5, Col: 41}}; !slices.Equal(f.IdleWalls, want) { // the other closes just one route
		t.Errorf("the idle walls are %v, want %v", f.IdleWalls, want)
	}
}

func TestAFactThatGivesUpIsLeftOutAndSaidToBe(t *testing.T) {
	sample := levelsOf(t, cases.Read(t, "sample.in"))[0]
	f := factsOf(t, sample, solve.Options{Memory: 1})
	if got := asJSON(f); got != `{"choices":15}` {
		t.Errorf("got %s", got)
	}
	const names = "the routes, the body, greedy, idle walls and idle keys"
	if report := strings.Join(f.Report(), "\n"); !strings.HasSuffix(report, "gave up: "+names+".") || f.Summary() != "gave up on "+names {
		t.Errorf("got %q and %q", report, f.Summary())
	}
	if _, err := WithoutIdle(t.Context(), sample, solve.Options{Memory: 1}); err == nil {
		t.Error("WithoutIdle hides that it gave up")
	}
}

func TestACancelIsAnErrorAndNotAFact(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	sample := levelsOf(t, cases.Read(t, "sample.in"))[0]
	if _, err := Of(ctx, sample, factsOf(t, sample, solve.Options{}).answer, solve.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheSamplesQuietLine(t *testing.T) {
	got := factsOf(t, levelsOf(t, cases.Read(t, "sample.in"))[0], solve.Options{}).Summary()
	if want := "108 routes · body +4 · greedy solves it · 4 idle walls"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestChanges(t *testing.T) {
	levels := levelsOf(t, "2  3 4 1 3 2 2  1 1  1 2  1 3  1 4  1 2  1 3  3 1  3 2    3 4 1 3 1 3  2 1  1 2  2 3  1 4  2 3  3 2  3 3  3 4")
	want := "moved the snake, moved bean 2 to 2 3, removed the key of bean 2, made bean 2 the key of bean 3, added 2 walls and removed 1 wall"
	if got := Changes(levels[0], levels[1]); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkFacts reports the time of a level's facts: the mean, and the slowest level's.
func BenchmarkFacts(b *testing.B) {
	var small []level.Level
	for rng := randlevel.Seeded(1); len(small) < 20; {
		l := randlevel.Tight(rng, randlevel.Size{Height: 8, Width: 8, Length: 4 + rng.IntN(5), Beans: 3 + rng.IntN(5)})
		if factsOf(b, l, solve.Options{}).answer.Status == solve.Solved {
			small = append(small, l)
		}
	}
	for name, levels := range map[string][]level.Level{"8x8": small, "full": levelsOf(b, cases.Read(b, "speed/full.in"))} {
		b.Run(name, func(b *testing.B) {
			times := make([]time.Duration, len(levels))
			for b.Loop() {
				for i, l := range levels {
					start := time.Now()
					if missing := factsOf(b, l, solve.Options{}).Missing(); len(missing) > 0 {
						b.Fatalf("level %d lacks %v", i+1, missing)
					}
					times[i] += time.Since(start)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(levels)), "ms/level")
			b.ReportMetric(slices.Max(times).Seconds()*1000/float64(b.N), "ms/slowest")
		})
	}
}
