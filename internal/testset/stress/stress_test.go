package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/contestant"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

var noTimeLimit = solve.Options{Timeout: time.Hour}

// testOf tries a solution that answers case i of a file so. It also checks each file that the solution gets.
func testOf(t *testing.T, loose bool, answer func(levels []level.Level, i int) int) *Test {
	allowed := []syntax.Code{syntax.KeyCycle}
	if loose {
		allowed = append(allowed, syntax.RepeatedRelation, syntax.BeanUnderSnake)
	}
	return &Test{Options: noTimeLimit, Seed: 1, Runs: 300, Loose: loose, Solution: func(ctx context.Context, input string) (judge.Outcome, error) {
		f := parse.Parse([]byte(input))
		for _, d := range f.Diagnostics {
			if !slices.Contains(allowed, d.Code) {
				t.Fatalf("%s in\n%s", d.Message, input)
			}
		}
		var levels []level.Level
		var out strings.Builder
		for i, c := range f.Cases {
			levels = append(levels, *c.Level)
			fmt.Fprintf(&out, "%d \r\n", answer(levels, i))
		}
		return judge.Outcome{Stdout: out.String()}, ctx.Err()
	}}
}

func right(t *testing.T, l level.Level) int {
	t.Helper()
	return rightUnder(t, l, noTimeLimit)
}

func rightUnder(t testing.TB, l level.Level, opts solve.Options) int {
	t.Helper()
	result, err := mistake.Solve(t.Context(), l, opts)
	if err != nil {
		t.Fatal(err)
	}
	return result.Steps
}

func find(t *testing.T, test *Test) *Trial {
	t.Helper()
	first, err := test.Find(t.Context(), func(*Trial) {})
	if first == nil {
		t.Fatalf("found no failure (error: %v)", err)
	}
	return first
}

// expose returns the count of numbers in the shrunk file, and the hints.
func expose(t *testing.T, test *Test) (numbers int, hints string) {
	t.Helper()
	shrunk, err := test.Shrink(t.Context(), find(t, test), func(*Trial) {})
	if err != nil {
		t.Fatal(err)
	}
	if again, err := test.Try(t.Context(), shrunk.Levels); err != nil || again.Fault == "" {
		t.Fatalf("the shrunk file passes (error: %v)", err)
	}
	suspects, err := test.Suspects(t.Context(), shrunk)
	if err != nil {
		t.Fatal(err)
	}
	return len(strings.Fields(format.File(shrunk.Levels...))), shrunk.Hint() + shrunk.Hints(suspects)
}

func TestARightSolutionPasses(t *testing.T) {
	test := testOf(t, true, func(levels []level.Level, i int) int { return right(t, levels[i]) })
	test.Runs = 8
	runs := 0
	if f, err := test.Find(t.Context(), func(*Trial) { runs++ }); f != nil || err != nil || runs != 8 {
		t.Fatalf("got %+v, %v after %d runs", f, err, runs)
	}
}

func TestEachClassicMistakeIsShrunkAndNamed(t *testing.T) {
	for _, m := range mistake.Classic(solve.TailBlocks) {
		test := testOf(t, false, func(levels []level.Level, i int) int {
			answers, err := m.Answers(t.Context(), levels[i], noTimeLimit)
			if err != nil {
				t.Fatal(err)
			}
			return answers[0]
		})
		most := cmp.Or(map[string]int{"tail-frees": 21, "head-visited": 31, "short-body": 31, "short-visited": 40}[m.Name], 25)
		if numbers, hints := expose(t, test); numbers > most || !strings.HasPrefix(hints, m.Name) || strings.Count(hints, " it: a solution that") != 1 {
			t.Errorf("%s: %d numbers, and the hints\n%s", m.Name, numbers, hints)
		}
	}
}

// Each of these shrinks to a level on which some classic mistake gives the same answer.
func TestAMistakeMustFitTheOtherAnswersToo(t *testing.T) {
	for _, name := range []string{"eaten-is-wall", "tail-first", "one-row", "visits-two", "visits-no-beans"} {
		for seed := range uint64(3) {
			test := testOf(t, false, func(levels []level.Level, i int) int {
				answers, _ := contestant.Answers(levels[i:i+1], contestant.Faults[name], solve.TailBlocks)
				return answers[0]
			})
			test.Seed = seed
			if _, hints := expose(t, test); hints != "No single classic mistake explains it.\n" {
				t.Errorf("%s, seed %d: %s", name, seed, hints)
			}
		}
	}
}

func TestTheCommonestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		fault contestant.Fault
		want  string
	}{
		{contestant.Remembering(1, [4]int{0, 1, 2, 3}), "head-visited probably explains"},
		{contestant.Remembering(1, [4]int{3, 1, 2, 0}), "head-visited probably explains"},
		{contestant.Faults["key-opens-one"], "one-bean-per-key would explain"},
		{contestant.KeyLocksOne, "one-bean-per-key would explain"},
	} {
		for seed := range uint64(3) {
			test := testOf(t, false, func(levels []level.Level, i int) int {
				answers, _ := contestant.Answers(levels[i:i+1], c.fault, solve.TailBlocks)
				return answers[0]
			})
			test.Seed = seed
			if _, hints := expose(t, test); !strings.HasPrefix(hints, c.want) || strings.Count(hints, "\n") != 1 {
				t.Errorf("seed %d: want %s, got %s", seed, c.want, hints)
			}
		}
	}
}

func TestOneAnswerIsTooFewToNameAMistake(t *testing.T) {
	test := testOf(t, false, func([]level.Level, int) int { return -1 })
	row := level.Level{Height: 1, Width: 2, Snake: []level.Cell{{Row: 1, Col: 1}}, Beans: []level.Cell{{Row: 1, Col: 2}}} // size-swapped gives -1 too
	failure, err := test.Try(t.Context(), []level.Level{row})
	if err != nil {
		t.Fatal(err)
	}
	if suspects, err := test.Suspects(t.Context(), failure); len(suspects) > 0 || err != nil {
		t.Errorf("got %v, %v", suspects, err)
	}
}

func TestStateLeftOver(t *testing.T) {
	numbers, hints := expose(t, testOf(t, false, func(levels []level.Level, i int) int {
		l := levels[i]
		if i > 0 && slices.ContainsFunc(l.Beans, func(c level.Cell) bool { return slices.Contains(levels[i-1].Walls, c) }) {
			return -1
		}
		return right(t, l)
	}))
	if numbers > 25 || !strings.Contains(hints, "state left over") {
		t.Errorf("%d numbers, and the hints\n%s", numbers, hints)
	}
}

func TestAnswersRunTogetherAreNotStateLeftOver(t *testing.T) {
	test := testOf(t, false, func(levels []level.Level, i int) int { return right(t, levels[i]) })
	spaced := test.Solution
	test.Solution = func(ctx context.Context, input string) (judge.Outcome, error) {
		o, err := spaced(ctx, input)
		o.Stdout = strings.Join(strings.Fields(o.Stdout), "")
		return o, err
	}
	if _, hints := expose(t, test); strings.Contains(hints, "state left over") || !strings.Contains(hints, "1 number for 2 cases") {
		t.Error(hints)
	}
}

func TestLoose(t *testing.T) {
	for _, code := range []syntax.Code{syntax.RepeatedRelation, syntax.BeanUnderSnake} {
		numbers, hints := expose(t, testOf(t, true, func(levels []level.Level, i int) int {
			if slices.ContainsFunc(parse.Parse([]byte(format.File(levels[i]))).Diagnostics, func(d syntax.Diagnostic) bool { return d.Code == code }) {
				return -1
			}
			return right(t, levels[i])
		}))
		if numbers > 21 || !strings.HasPrefix(hints, string(code)) || strings.Count(hints, "\n") != 1 {
			t.Errorf("%s: %d numbers, and the hints\n%s", code, numbers, hints)
		}
	}
}

func TestShrinkingKeepsTheFault(t *testing.T) {
	test := Test{Options: noTimeLimit, Solution: func(_ context.Context, input string) (judge.Outcome, error) {
		if len(parse.Parse([]byte(input)).Cases[0].Level.Walls) > 0 {
			return judge.Outcome{Fault: judge.Crash}, nil
		}
		return judge.Outcome{Stdout: "nonsense"}, nil
	}}
	l := level.Level{Height: 9, Width: 9, Snake: []level.Cell{{Row: 2, Col: 2}}, Walls: []level.Cell{{Row: 2, Col: 7}}}
	shrunk, err := test.Shrink(t.Context(), &Trial{Outcome: judge.Outcome{Fault: judge.Crash}, Text: format.File(l), Levels: []level.Level{l}}, func(*Trial) {})
	if got := format.File(shrunk.Levels...); err != nil || got != "1\n1 2 1 0 0 1\n1 1\n1 2\n" {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestAnInterruptedShrinkKeepsTheSmallestSoFar(t *testing.T) {
	test := testOf(t, false, func(levels []level.Level, i int) int { return right(t, levels[i]) + i })
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var latest *Trial
	got, err := test.Shrink(ctx, find(t, test), func(f *Trial) { latest = f; cancel() })
	if got != latest || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v; want %v", got, err, latest)
	}
}

func TestAProgramsOutputStaysText(t *testing.T) {
	f := Trial{Outcome: judge.Outcome{Fault: judge.Crash, Stdout: "\x1b[2J" + strings.Repeat("9", 5000), Stderr: strings.Repeat("\x1b[2J\n", 5000)}}
	if text := f.Describe(); strings.Contains(text, "\x1b") || len(text) > 1000 || !strings.Contains(text, "<U+001B>[2J999") {
		t.Errorf("got %q", text)
	}
}
