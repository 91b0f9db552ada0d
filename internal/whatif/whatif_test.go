package whatif_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/internal/whatif"
	"snakels/solve"
)

var (
	rounds = flag.Int("rounds", 1, "run the random tests on this many times their usual number of levels")
	seed   = flag.Uint64("seed", 1, "seed of the random tests")
)

func mustSolve(tb testing.TB, l level.Level, opts solve.Options) solve.Result {
	tb.Helper()
	r, err := solve.Solve(tb.Context(), l, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func mustCount(tb testing.TB, l level.Level, tail solve.Tail) solve.Result {
	tb.Helper()
	r, err := solve.Routes(tb.Context(), l, solve.Options{Tail: tail})
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func under(opts solve.Options) whatif.Runner {
	return func(ctx context.Context, n int, search whatif.Search) error {
		_, err := schedule.Each(ctx, n, opts, search)
		return err
	}
}

func filled(tb testing.TB, l level.Level, bean int, opts solve.Options) whatif.View {
	tb.Helper()
	m := whatif.New(l, mustSolve(tb, l, opts), bean)
	if err := m.Fill(tb.Context(), under(opts)); err != nil {
		tb.Fatal(err)
	}
	return m.View()
}

// changes lists a map's cells and their levels, sharing no code with the package.
func changes(l level.Level, bean int) (cells []level.Cell, levels []level.Level) {
	for i := range l.Height * l.Width {
		c, changed := level.Cell{Row: i/l.Width + 1, Col: i%l.Width + 1}, l
		changed.Beans, changed.Walls = slices.Clone(l.Beans), slices.Clone(l.Walls)
		holder, walled := slices.Index(l.Beans, c)+1, slices.Contains(l.Walls, c)
		switch {
		case slices.Contains(l.Snake, c), holder != 0 && holder != bean, walled && bean != 0:
			continue
		case walled:
			changed.Walls = slices.DeleteFunc(changed.Walls, func(wall level.Cell) bool { return wall == c })
		case bean == 0:
			changed.Walls = append(changed.Walls, c)
		case bean > len(l.Beans):
			changed.Beans = append(changed.Beans, c)
		default:
			changed.Beans[bean-1] = c
		}
		cells, levels = append(cells, c), append(levels, changed)
	}
	return cells, levels
}

// holdAgainst checks every cell of a map against a search of its own.
func holdAgainst(t *testing.T, reference solve.Engine, l level.Level, bean int, tail solve.Tail) whatif.View {
	t.Helper()
	v := filled(t, l, bean, solve.Options{Tail: tail})
	cells, levels := changes(l, bean)
	if !v.Done || !slices.EqualFunc(cells, v.Cells, func(c level.Cell, o whatif.Outcome) bool { return c == o.Cell }) {
		t.Fatalf("bean %d: the map has the cells %v\n%s", bean, v.Cells, format.File(l))
	}
	for i, got := range v.Cells {
		if want := mustSolve(t, levels[i], solve.Options{Tail: tail, Engine: reference}); got.Status != want.Status || got.Steps != want.Steps {
			t.Fatalf("bean %d, tail %v: got %+v, want %d\n%s", bean, tail, got, want.Steps, format.File(l))
		}
		if bean == 0 && got.Status == solve.Solved && got.Steps <= v.Present.Steps {
			if want := mustCount(t, levels[i], tail); got.Routes != want.Routes {
				t.Fatalf("tail %v: got %+v, want %s routes\n%s", tail, got, want.Routes, format.File(l))
			}
		}
	}
	return v
}

func TestEveryCellAgreesWithThePlainSearch(t *testing.T) {
	size := func(r *rand.Rand, side int) randlevel.Size {
		return randlevel.Size{Height: side - r.IntN(2), Width: side, Length: 1 + r.IntN(side+3), Beans: 1 + r.IntN(3)}
	}
	for name, kind := range map[string]func(*rand.Rand) level.Level{
		"tiny":    func(r *rand.Rand) level.Level { return randlevel.Tight(r, size(r, 3)) },
		"tight":   func(r *rand.Rand) level.Level { return randlevel.Tight(r, size(r, 5)) },
		"maze":    func(r *rand.Rand) level.Level { return randlevel.Maze(r, size(r, 7)) },
		"crowded": randlevel.Crowded, // with beans under the snake or on walls, repeats and cycles
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, seen := randlevel.Seeded(*seed), map[whatif.Effect]bool{}
			for range 40 * *rounds {
				l := kind(r)
				for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
					for bean := range len(l.Beans) + 2 {
						v := holdAgainst(t, solve.EngineBFS, l, bean, tail)
						for _, o := range v.Cells {
							seen[v.Effect(o)] = true
						}
					}
				}
			}
			if len(seen) != 7 {
				t.Errorf("the levels are too alike: only %v", seen)
			}
		})
	}
}

func readLevels(tb testing.TB, name string) []level.Level {
	levels, err := randlevel.Levels([]byte(cases.Read(tb, name)))
	if err != nil {
		tb.Fatal(err)
	}
	return levels
}

// The body matters most on boards that are too large for the plain search to be quick.
func TestEveryCellOfALargerLevelAgreesWithTheFastSearch(t *testing.T) {
	r := randlevel.Seeded(*seed)
	for i := range 12 * *rounds {
		l := randlevel.Tight(r, randlevel.Size{Height: 11, Width: 11, Length: 5 + i%8, Beans: 4})
		for _, bean := range []int{0, 1 + r.IntN(4), 5} {
			holdAgainst(t, solve.EngineFast, l, bean, solve.Tail(i%2))
		}
	}
}

// Only a hard level has a sweep to share with the changed ones.
func TestSomeCellsOfHardLevelsAgreeWithTheFastSearch(t *testing.T) {
	r := randlevel.Seeded(*seed)
	for i, l := range readLevels(t, "hunted/hardest.in")[3:min(3+*rounds, 9)] {
		opts := solve.Options{Tail: solve.Tail(i % 2)}
		for _, bean := range []int{0, 8} {
			v := filled(t, l, bean, opts)
			_, levels := changes(l, bean)
			for j, got := range v.Cells {
				if v.Effect(got) == whatif.Same || r.IntN(16) >= *rounds {
					continue
				}
				if want := mustCount(t, levels[j], opts.Tail); got.Steps != want.Steps || got.Routes != "" && got.Routes != want.Routes {
					t.Fatalf("case %d, bean %d: got %+v, want %+v", i+1, bean, got, want)
				}
			}
		}
	}
}

func TestASmallBudgetGivesBoundsAndNoWrongAnswer(t *testing.T) {
	l := readLevels(t, "sample.in")[0]
	for bean := range 4 {
		exact, partial := filled(t, l, bean, solve.Options{}), 0
		for memory := int64(1); memory < 300<<10; memory += 6000 {
			v := filled(t, l, bean, solve.Options{Memory: memory})
			for i, want := range exact.Cells {
				got := v.Cells[i]
				if got.Status != solve.GaveUp && got.Steps != want.Steps || got.AtLeast > want.Steps && want.Steps >= 0 || got.Routes != "" && want.Routes != "" && got.Routes != want.Routes {
					t.Fatalf("bean %d with %d bytes: got %+v, want %+v", bean, memory, got, want)
				}
			}
			partial += v.Count(solve.GaveUp)
		}
		if partial == 0 {
			t.Errorf("bean %d: no search gave up", bean)
		}
	}
}

func TestFillGoesOnAfterACancel(t *testing.T) {
	l := readLevels(t, "sample.in")[0]
	m := whatif.New(l, mustSolve(t, l, solve.Options{}), 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := m.Fill(ctx, under(solve.Options{}))
	if v := m.View(); !errors.Is(err, context.Canceled) || v.Done || v.Title() != "Searching… 0 of 65 cells" {
		t.Errorf("error %v, and %q", err, v.Title())
	}
	if err := m.Fill(t.Context(), under(solve.Options{})); err != nil || m.View().Grid() != filled(t, l, 0, solve.Options{}).Grid() {
		t.Errorf("error %v, and\n%s", err, m.View().Grid())
	}
}

func TestWords(t *testing.T) {
	for _, test := range []struct {
		picture             string
		bean                int
		memory              int64
		title, first, label string
		effect              whatif.Effect
	}{
		{"@.1\n...", 0, 0, "Longest: a wall at 1 2 gives 4 steps (+2)", "With a wall at 1 2: 4 steps (+2)", "4", whatif.Longer},
		{"@#1\n...", 0, 0, "No single change on this map makes the answer longer", "Without the wall at 1 2: 2 steps (-2)", "2", whatif.Shorter},
		{"@#1\n.#.", 0, 0, "Any of 2 changes solves it. Longest: removing the wall at 2 2 gives 4 steps", "Without the wall at 1 2: 2 steps", "2", whatif.Solves},
		{"@##1", 0, 0, "No single change on this map gives a solution", "Without the wall at 1 2: still no solution", "-1", whatif.Unsolvable},
		{"@.\n.1", 0, 0, "Fewest routes: a wall at 1 2 leaves 1 route. No single change on this map makes the answer longer", "With a wall at 1 2: 2 steps (unchanged), 1 route (fewer)", "r1", whatif.FewerRoutes},
		{"@#\n.1", 0, 0, "No single change on this map makes the answer longer", "Without the wall at 1 2: 2 steps (unchanged), 2 routes (more)", "r2", whatif.MoreRoutes},
		{"@.1.", 1, 0, "Longest: bean 1 at 1 4 gives 3 steps (+1)", "With bean 1 at 1 2: 1 step (-1)", "1", whatif.Shorter},
		{"@.1.", 2, 0, "Longest: a new bean at 1 4 gives 3 steps (+1)", "With a new bean at 1 2: 2 steps (unchanged)", "2", whatif.Same},
		{"@.1.", 2, 1, "No known change on this map makes the answer longer; the search gave up on 2 cells", "With a new bean at 1 2: at least 0 steps (gave up)", "?", whatif.Unknown},
	} {
		levels, _ := picture.Import(test.picture)
		v := filled(t, levels[0], test.bean, solve.Options{Memory: test.memory})
		if o := v.Cells[0]; v.Title() != test.title || v.Text(o) != test.first || v.Label(o) != test.label || v.Effect(o) != test.effect {
			t.Errorf("%q, bean %d: got %q, %q, %q, %v", test.picture, test.bean, v.Title(), v.Text(o), v.Label(o), v.Effect(o))
		}
	}
}

// Without the wall the answer is 2, which is no gain on "at least 3".
func TestNothingIsLongestWhileTheAnswerIsUnknown(t *testing.T) {
	levels, _ := picture.Import("@#1\n...")
	m := whatif.New(levels[0], solve.Result{Status: solve.GaveUp, AtLeast: 3}, 0)
	if err := m.Fill(t.Context(), under(solve.Options{})); err != nil {
		t.Fatal(err)
	}
	if got, want := m.View().Title(), "No known change on this map makes the answer longer"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkMap(b *testing.B) {
	for _, name := range cases.Names(b, "speed/*.in", "hunted/hardest.in") {
		for kind, bean := range map[string]int{"walls": 0, "bean": 1} {
			b.Run(name+"/"+kind, func(b *testing.B) {
				levels := readLevels(b, name)
				for b.Loop() {
					for _, l := range levels {
						filled(b, l, bean, solve.Options{})
					}
				}
			})
		}
	}
}
