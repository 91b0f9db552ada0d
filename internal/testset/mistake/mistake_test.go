package mistake_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/contestant"
	"snakels/internal/testkit/randlevel"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/solve"
)

// A naive solution keeps whole snakes, and shares no code with the package.
type naive struct {
	level.Level
	mistake string
	frees   bool
}

type position struct {
	snake [8]level.Cell
	eaten int
}

func (n naive) onBoard(c level.Cell) bool {
	return c.Row >= 1 && c.Col >= 1 && c.Row <= n.Height && c.Col <= n.Width
}

func (n naive) locked(bean, eaten int) bool {
	return n.mistake != "no-keys" && slices.ContainsFunc(n.Relations, func(r level.Relation) bool {
		if n.mistake == "keys-reversed" {
			r.Key, r.Bean = r.Bean, r.Key
		}
		return r.Bean == bean && eaten>>r.Key&1 == 0
	})
}

func (n naive) moves(p position) (next []position) {
	body := p.snake[:len(n.Snake)]
	if n.frees != strings.HasPrefix(n.mistake, "tail-") {
		body = body[:len(body)-1]
	}
	for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		to := level.Cell{Row: p.snake[0].Row + d[0], Col: p.snake[0].Col + d[1]}
		bean := slices.Index(n.Beans, to) + 1
		locked := n.locked(bean, p.eaten)
		if !n.onBoard(to) || slices.Contains(n.Walls, to) || n.mistake != "no-body" && slices.Contains(body, to) || locked && n.mistake != "locks-crossable" {
			continue
		}
		q := position{[8]level.Cell{to}, p.eaten}
		copy(q.snake[1:len(n.Snake)], p.snake[:])
		if bean > 0 && !locked {
			q.eaten |= 1 << bean
		}
		next = append(next, q)
	}
	return next
}

func (n naive) answers() []int {
	if n.mistake == "size-swapped" {
		n.Height, n.Width = n.Width, n.Height
		if slices.ContainsFunc(slices.Concat(n.Snake, n.Beans), func(c level.Cell) bool { return !n.onBoard(c) }) {
			return []int{-1}
		}
	}
	var start position
	copy(start.snake[:], n.Snake)
	return slices.Compact(slices.Sorted(slices.Values(n.from(start, 0))))
}

func (n naive) from(start position, steps int) (answers []int) {
	seen := map[position]bool{start: true}
	for layer := []position{start}; len(layer) > 0; steps++ {
		var next []position
		nearest := 0
		for _, p := range layer {
			if p.eaten == 2<<len(n.Beans)-2 {
				return []int{steps}
			}
			for _, q := range n.moves(p) {
				if !seen[q] {
					seen[q], next = true, append(next, q)
				}
				if q.eaten != start.eaten && (nearest == 0 || q.eaten < nearest) {
					nearest = q.eaten
				}
			}
		}
		if layer = next; n.mistake == "nearest-bean-first" && nearest != 0 {
			for _, p := range layer {
				if p.eaten == nearest {
					answers = append(answers, n.from(p, steps+1)...)
				}
			}
			return answers
		}
	}
	return []int{-1}
}

func TestAnswersMatchNaiveSolutions(t *testing.T) {
	rng := randlevel.Seeded(1)
	differing := map[string]int{}
	for i := range 600 {
		r := gen.NewRequest()
		r.Height, r.Width, r.Length, r.Beans = 1+rng.IntN(5), 2+rng.IntN(4), 1+rng.IntN(8), rng.IntN(5)
		r.Answer, r.Loose = gen.AnyAnswer, i%3 == 0
		l, ok := gen.Random(rng, r)
		if !ok {
			continue
		}
		opts := solve.Options{Tail: solve.Tail(i % 2), Timeout: time.Hour}
		right := naive{l, "", opts.Tail == solve.TailFrees}.answers()
		for _, m := range mistake.Basic(opts.Tail) {
			want := naive{l, m.Name, opts.Tail == solve.TailFrees}.answers()
			if got, err := m.Answers(t.Context(), l, opts); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s with --tail %s gives %v, %v; want %v for\n%s", m.Name, opts.Tail, got, err, want, format.File(l))
			}
			if !slices.Equal(want, right) {
				differing[m.Name]++
			}
		}
	}
	if len(differing) != 8 {
		t.Errorf("the levels expose only %v", differing)
	}
}

func levelOf(t *testing.T, numbers string) level.Level {
	t.Helper()
	f := parse.Parse([]byte("1 " + numbers))
	if len(f.Cases) != 1 || f.Cases[0].Level == nil {
		t.Fatalf("%s is no level: %v", numbers, f.Diagnostics)
	}
	return *f.Cases[0].Level
}

func named(t *testing.T, name string) mistake.Mistake {
	t.Helper()
	m, err := mistake.Named(name, solve.TailBlocks)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestDefinitions(t *testing.T) {
	for _, c := range []struct{ why, mistake, level, want string }{
		{"a bean needs all its keys", "keys-reversed", "1 5 1 3 2 0  1 2  1 3 1 1 1 5  1 2 1 3", "[-1]"},
		{"a crossed bean stays", "locks-crossable", "1 3 1 2 1 0  1 1  1 2 1 3  2 1", "[3]"},
		{"the lower number wins a tie", "nearest-bean-first", "1 5 1 3 0 0  1 2  1 3 1 1 1 5", "[7]"},
		{"the other numbering is lucky", "nearest-bean-first", "1 5 1 3 0 0  1 2  1 1 1 3 1 5", "[5]"},
		{"walls off the board are ignored", "size-swapped", "2 3 1 1 0 1  1 1  2 2  1 3", "[2]"},
		{"a bean off the board", "size-swapped", "2 3 1 1 0 0  1 1  1 3", "[-1]"},
	} {
		if got, err := named(t, c.mistake).Answers(t.Context(), levelOf(t, c.level), solve.Options{}); err != nil || fmt.Sprint(got) != c.want {
			t.Errorf("%s: %s gives %v, %v; want %s", c.why, c.mistake, got, err, c.want)
		}
	}
}

// The two ways to bean 1 leave the neck on either side of it, and bean 2 lies behind one.
func TestALuckyWayIsNoCatch(t *testing.T) {
	l, m := levelOf(t, "3 3 2 2 1 0  2 1 3 1  1 2 3 2  1 2"), named(t, "nearest-bean-first")
	if got, err := m.Answers(t.Context(), l, solve.Options{}); err != nil || !slices.Equal(got, []int{4, 6}) {
		t.Errorf("got %v, %v; want 4 and 6", got, err)
	}
	if caught, err := m.CaughtBy(t.Context(), l, 4, solve.Options{}); caught || err != nil {
		t.Errorf("caught: %v, %v; but one way gives the right answer", caught, err)
	}
}

func TestAnUnfinishedSearchIsNoAnswer(t *testing.T) {
	l := *parse.Parse([]byte(cases.Read(t, "speed/full.in"))).Cases[0].Level
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, m := range mistake.Classic(solve.TailBlocks) {
		if caught, err := m.CaughtBy(t.Context(), l, 1, solve.Options{Memory: 1}); caught || !errors.Is(err, mistake.ErrGaveUp) {
			t.Errorf("%s without memory: %v, %v", m.Name, caught, err)
		}
		if caught, err := m.CaughtBy(cancelled, l, 1, solve.Options{}); caught || !errors.Is(err, context.Canceled) {
			t.Errorf("%s when cancelled: %v, %v", m.Name, caught, err)
		}
	}
}

func TestShortBody(t *testing.T) {
	l := levelOf(t, "4 4 8 4 2 0  2 2 1 2 1 1 2 1 3 1 4 1 4 2 3 2  1 3 3 4 1 4 4 4  3 4 3 1")
	five, _ := contestant.Answers([]level.Level{l}, contestant.Faults["far-segments"], solve.TailBlocks)
	if got, err := mistake.ShortBody.Answers(t.Context(), l, solve.Options{}); err != nil || !slices.Equal(got, []int{five[0], five[0], 12}) {
		t.Errorf("got %v, %v; want %d twice, and 12 where 22 is right", got, err, five[0])
	}
}

// The levels were made against a search that keeps every snake of a tie. Real ones keep one.
func TestALevelThatCatchesShortVisitedCatchesRealSearches(t *testing.T) {
	r := gen.NewRequest()
	r.Catch = []string{mistake.ShortVisited.Name}
	levels, err := gen.Levels(t.Context(), r, 1, 3, solve.Options{Timeout: time.Hour}, nil)
	if err != nil {
		t.Fatal(err)
	}
	right, _ := contestant.Answers(levels, nil, solve.TailBlocks)
	for cells := 5; cells <= 7; cells++ {
		for _, order := range [][4]int{{0, 1, 2, 3}, {3, 2, 1, 0}, {2, 0, 3, 1}} {
			got, _ := contestant.Answers(levels, contestant.Remembering(cells, order), solve.TailBlocks)
			for i, l := range levels {
				if got[i] == right[i] {
					t.Errorf("%d cells in the order %v pass\n%s", cells, order, format.File(l))
				}
			}
		}
	}
}
