// Package stress tests a solution on generated files, and shrinks the first one
// that it fails. It knows nothing of flags or of the terminal.
//
// [Test.Find] tries the files of kinds.go in turn, [Test.Repeats] confirms the failure,
// [Test.Shrink] reduces it, and [Test.Suspects] looks for a classic mistake that explains it.
package stress

import (
	"context"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// A Trial is a file, and what a solution did with it.
type Trial struct {
	judge.Outcome
	Text   string
	Levels []level.Level
	Right  []solve.Result
}

// A Test is a solution and the way to try it.
type Test struct {
	// Solution runs on a file's text. An error means that it could not be judged.
	Solution func(ctx context.Context, input string) (judge.Outcome, error)
	Options  solve.Options
	Seed     uint64
	Runs     int
	Loose    bool

	answered []answer // right or wrong, for [Test.Suspects]
}

// Find returns the first failure, or nil. It calls ran after each run.
func (t *Test) Find(ctx context.Context, ran func(*Trial)) (*Trial, error) {
	for run := 1; run <= t.Runs; run++ {
		levels, err := t.file(ctx, run)
		if err != nil {
			return nil, err
		}
		trial, err := t.Try(ctx, levels)
		if err != nil {
			return nil, err
		}
		if ran(trial); trial.Fault != "" {
			return trial, nil
		}
	}
	return nil, nil
}

// Try solves levels, and runs the solution on them in the plain layout.
func (t *Test) Try(ctx context.Context, levels []level.Level) (*Trial, error) {
	right := make([]solve.Result, len(levels))
	for i, l := range levels {
		var err error
		if right[i], err = mistake.Solve(ctx, l, t.Options); err != nil {
			return nil, err
		}
	}
	return t.Judge(ctx, format.File(levels...), levels, right)
}

// Judge runs the solution on a text that holds levels whose answers are known.
func (t *Test) Judge(ctx context.Context, text string, levels []level.Level, right []solve.Result) (*Trial, error) {
	outcome, err := t.Solution(ctx, text)
	if err != nil {
		return nil, err
	}
	t.remember(levels, outcome)
	steps := make([]int, len(right))
	for i, r := range right {
		steps[i] = r.Steps
	}
	return &Trial{outcome.Against(steps), text, levels, right}, nil
}

// Repeats reports whether the solution fails a file in the same way each time. It runs
// it again five times, or fewer once that has taken a second.
func (t *Test) Repeats(ctx context.Context, failure *Trial) (bool, error) {
	for runs, spent := 0, time.Duration(0); runs < 5 && spent < time.Second; runs++ {
		again, err := t.Judge(ctx, failure.Text, failure.Levels, failure.Right)
		if err != nil || again.Fault != failure.Fault {
			return false, err
		}
		spent += again.Time
	}
	return true, nil
}
