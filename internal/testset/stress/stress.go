// Package stress tests a solution on generated files, and shrinks the first one
// that it fails. It knows nothing of flags or of the terminal.
package stress

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/base/limit"
	"snakels/internal/layout"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/solve"
)

// A Fault is a way to fail.
type Fault string

// The faults.
const (
	WrongAnswer Fault = "wrong answer"
	Crash       Fault = "crash"
	TimeOut     Fault = "time-out"
	Flood       Fault = "too much output"
)

// An Outcome is what a solution did with one file.
type Outcome struct {
	Stdout, Stderr string
	Fault          Fault  // empty if it ended well, whatever it printed
	Detail         string // more about the fault, such as the exit status
}

// A Failure is a file that a solution fails.
type Failure struct {
	Outcome
	Levels []parse.Level
	Right  []solve.Result
}

// A Test is a solution and the way to try it.
type Test struct {
	// Solution runs on a file's text. An error means that it could not be judged.
	Solution func(ctx context.Context, input string) (Outcome, error)
	Options  solve.Options
	Seed     uint64
	Runs     int
	Loose    bool
}

// Find returns the first failure, or nil. It calls starting before each run, counted from 1.
func (t Test) Find(ctx context.Context, starting func(run int, levels []parse.Level)) (*Failure, error) {
	rng := rand.New(rand.NewPCG(t.Seed, 0))
	for run := 1; run <= t.Runs; run++ {
		levels := t.file(rng, run)
		starting(run, levels)
		if failure, err := t.try(ctx, levels); failure != nil || err != nil {
			return failure, err
		}
	}
	return nil, nil
}

// file grows slowly, because small levels show nearly every mistake and a plain
// solution needs seconds for a large one. The last run is at the judge's limits.
func (t Test) file(rng *rand.Rand, run int) []parse.Level {
	const whole = 100
	progress := int(int64(run) * whole / int64(t.Runs))
	grown := func(from, to, power int) int {
		span, scale := to-from, 1
		for range power {
			span, scale = span*min(progress+5, whole), scale*whole
		}
		return from + span/scale
	}
	// Arrays that are too short show only at the top of a range.
	upTo := func(most int) int {
		if run == t.Runs || rng.IntN(4) == 0 {
			return most
		}
		return 1 + rng.IntN(most)
	}
	side, cases := grown(4, limit.JudgeSide, 4), limit.JudgeCases
	switch {
	case run%5 == 1 || run == t.Runs:
		cases = 1
	case side > limit.JudgeSide/2:
		cases = 2
	}
	var levels []parse.Level
	for len(levels) < cases {
		r := gen.NewRequest()
		r.Height, r.Width = upTo(side), upTo(side)
		r.Length, r.Beans = upTo(grown(4, limit.JudgeSnake, 1)), upTo(grown(3, limit.JudgeBeans, 1))
		if run < t.Runs && rng.IntN(50) == 0 {
			r.Beans = 0
		}
		r.Relations = rng.IntN(max(r.Beans, 1))
		r.Answer, r.Loose = gen.AnyAnswer, t.Loose && rng.IntN(2) == 0
		if min(r.Height, r.Width) >= 5 {
			r.Style = gen.Styles[rng.IntN(len(gen.Styles))]
		}
		if l, ok := gen.Random(rng, r); ok {
			levels = append(levels, l)
		}
	}
	return levels
}

// try returns nil if the solution passes a file.
func (t Test) try(ctx context.Context, levels []parse.Level) (*Failure, error) {
	f := &Failure{Levels: levels}
	var want []string
	for _, l := range levels {
		right, err := mistake.Solve(ctx, l, t.Options)
		if err != nil {
			return nil, err
		}
		f.Right, want = append(f.Right, right), append(want, strconv.Itoa(right.Steps))
	}
	var err error
	if f.Outcome, err = t.Solution(ctx, layout.File(levels...)); err != nil {
		return nil, err
	}
	if f.Fault == "" {
		if slices.Equal(strings.Fields(f.Stdout), want) {
			return nil, nil
		}
		f.Fault = WrongAnswer
	}
	return f, nil
}
