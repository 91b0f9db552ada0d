package gen

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

var noTimeLimit = solve.Options{Timeout: time.Hour}

func mustMake(t *testing.T, r Request, count int, opts solve.Options) []level.Level {
	t.Helper()
	levels, err := Levels(t.Context(), r, 1, count, opts, nil)
	if err != nil || len(levels) != count {
		t.Fatalf("%+v gives %d levels, %v", r, len(levels), err)
	}
	return levels
}

func mustSolve(t *testing.T, l level.Level, opts solve.Options) solve.Result {
	t.Helper()
	result, err := mistake.Solve(t.Context(), l, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRandomLevelsAreStrictlyValidAndOfTheSizesAsked(t *testing.T) {
	rng, made := randlevel.Seeded(1), 0
	orAny := func(least, most int) int {
		if rng.IntN(3) == 0 {
			return Any
		}
		return least + rng.IntN(most-least+1)
	}
	for i := range 1500 {
		side := pick(rng, []int{3, 8, 20})
		r := Request{
			Height: orAny(1, side), Width: orAny(1, side), Length: orAny(1, 8), Beans: orAny(0, 7), Relations: orAny(0, 4), Density: orAny(0, 70),
			Style: pick(rng, Styles), Answer: pick(rng, append([]string{Solvable, AnyAnswer}, Reasons...)), Loose: i%4 == 0,
		}
		l, ok := Random(rng, r)
		if !ok {
			continue
		}
		made++
		text, relations := format.File(l), len(l.Relations)
		var got, want []syntax.Code
		for _, d := range parse.Parse([]byte(text)).Diagnostics {
			if d.Code != syntax.KeyCycle {
				got = append(got, d.Code)
			}
		}
		if r.Loose && len(l.Beans) > 0 {
			want = append(want, syntax.BeanUnderSnake)
		}
		if r.Loose && relations > 0 {
			want, relations = append(want, syntax.RepeatedRelation), relations-1
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%+v gives %v, want %v:\n%s", r, got, want, text)
		}
		for _, size := range [][2]int{{r.Height, l.Height}, {r.Width, l.Width}, {r.Length, len(l.Snake)}, {r.Beans, len(l.Beans)}, {r.Relations, relations}} {
			if size[0] != Any && size[0] != size[1] {
				t.Fatalf("%+v gives other sizes:\n%s", r, text)
			}
		}
		if r.Density != Any && len(l.Walls) != l.Height*l.Width*r.Density/100 {
			t.Fatalf("%+v gives %d walls", r, len(l.Walls))
		}
	}
	if made < 500 {
		t.Errorf("only %d tries gave a level", made)
	}
}

func TestAnswers(t *testing.T) {
	for _, style := range Styles {
		for _, answer := range append([]string{Solvable, Unsolvable}, Reasons...) {
			r := NewRequest()
			r.Style, r.Answer = style, answer
			if answer == Solvable {
				r.MinSteps = 50
			}
			for _, l := range mustMake(t, r, 2, noTimeLimit) {
				got := mustSolve(t, l, noTimeLimit)
				if answer == Solvable && got.Steps < 50 || answer != Solvable && got.Steps != -1 || slices.Contains(Reasons, answer) && got.Reason.Code != answer {
					t.Errorf("%s, %s: the answer is %+v", style, answer, got)
				}
			}
		}
	}
}

func TestCatch(t *testing.T) {
	for _, tail := range []solve.Tail{solve.TailBlocks, solve.TailFrees} {
		opts := noTimeLimit
		opts.Tail = tail
		for _, m := range mistake.Classic(tail) {
			r := NewRequest()
			r.Catch = []string{m.Name}
			for _, l := range mustMake(t, r, 2, opts) {
				wrong, err := m.Answers(t.Context(), l, opts)
				if right := mustSolve(t, l, opts).Steps; err != nil || slices.Contains(wrong, right) || l.Height*l.Width > 25 {
					t.Errorf("%s answers %v (%v), and %d is right, for\n%s", m.Name, wrong, err, right, format.File(l))
				}
			}
		}
	}
}

func TestCatchSeveral(t *testing.T) {
	for _, names := range []string{"tail-frees,no-keys", "locks-crossable,size-swapped,no-body", "short-body,size-swapped", "one-bean-per-key,short-body"} {
		r := NewRequest()
		r.Catch = strings.Split(names, ",")
		for _, l := range mustMake(t, r, 2, noTimeLimit) {
			for name := range strings.SplitSeq(names, ",") {
				m, _ := mistake.Named(name, noTimeLimit.Tail)
				if wrong, err := m.Answers(t.Context(), l, noTimeLimit); err != nil || slices.Contains(wrong, mustSolve(t, l, noTimeLimit).Steps) {
					t.Errorf("%s answers %v (%v), which is right for\n%s", name, wrong, err, format.File(l))
				}
			}
		}
	}
}

// The engines pick different routes.
func TestTheEngineDoesNotChangeTheLevels(t *testing.T) {
	plain := noTimeLimit
	plain.Engine = solve.EngineBFS
	for _, m := range mistake.Basic(solve.TailBlocks) {
		r := NewRequest()
		r.Catch = []string{m.Name}
		if a, b := format.File(mustMake(t, r, 2, noTimeLimit)...), format.File(mustMake(t, r, 2, plain)...); a != b {
			t.Errorf("%s gives\n%s\nand\n%s", m.Name, a, b)
		}
	}
}

func TestGivingUpEndsIt(t *testing.T) {
	if levels, err := Levels(t.Context(), NewRequest(), 1, 1, solve.Options{Memory: 1}, nil); !errors.Is(err, mistake.ErrGaveUp) {
		t.Errorf("got %v, %v", levels, err)
	}
}

func TestCasesDiffer(t *testing.T) {
	r := NewRequest()
	r.Height, r.Width, r.Length, r.Beans = 1, 2, 1, 1
	if levels := mustMake(t, r, 2, noTimeLimit); levels[0].Snake[0] == levels[1].Snake[0] {
		t.Errorf("the same level twice: %v", levels)
	}
	if _, err := Levels(t.Context(), r, 1, 3, noTimeLimit, nil); err == nil || !strings.Contains(err.Error(), "only 2 turned up") {
		t.Errorf("there is no third level, but the error is %v", err)
	}
}

func TestImprovingKeepsTheSizesAndMeetsTheSteps(t *testing.T) {
	for _, loose := range []bool{false, true} {
		r := NewRequest()
		r.Height, r.Width, r.Length, r.Beans, r.Relations, r.Density = 7, 8, 3, 5, 3, 25
		r.MinSteps, r.MaxSteps, r.Loose = 70, 72, loose
		levels := mustMake(t, r, 3, noTimeLimit)
		var got, want []syntax.Code
		for _, l := range levels {
			relations := 3
			if loose {
				relations, want = 4, append(want, syntax.BeanUnderSnake, syntax.RepeatedRelation)
			}
			sizes := []int{l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls)}
			if steps := mustSolve(t, l, noTimeLimit).Steps; steps < 70 || steps > 72 || !slices.Equal(sizes, []int{7, 8, 3, 5, relations, 14}) {
				t.Errorf("%d steps for\n%s", steps, format.File(l))
			}
		}
		for _, d := range parse.Parse([]byte(format.File(levels...))).Diagnostics {
			got = append(got, d.Code)
		}
		if !slices.Equal(got, want) || slices.Equal(levels[0].Snake, levels[1].Snake) {
			t.Errorf("got %v, want %v and levels that are not alike:\n%s", got, want, format.File(levels...))
		}
	}
}

func TestALeastAnswerIsClimbedToFromTheStart(t *testing.T) {
	r := NewRequest()
	r.Height, r.Width, r.Length, r.Beans, r.Density, r.MinSteps = 5, 5, 1, 5, 30, 55
	tries := 0
	levels, err := Levels(t.Context(), r, 1, 2, noTimeLimit, func(int) { tries++ })
	if err != nil {
		t.Fatal(err)
	}
	if steps := mustSolve(t, levels[1], noTimeLimit).Steps; steps < 55 || tries > 20_000 {
		t.Errorf("%d steps after %d tries", steps, tries)
	}
}

func TestAShortAnswerOnALargeBoard(t *testing.T) {
	r := NewRequest()
	r.Height, r.Width, r.Beans, r.MaxSteps = 20, 20, 4, 8
	if steps := mustSolve(t, mustMake(t, r, 1, noTimeLimit)[0], noTimeLimit).Steps; steps < 4 || steps > 8 {
		t.Errorf("%d steps", steps)
	}
}
