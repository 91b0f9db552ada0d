package audit

import (
	"context"
	"errors"
	"fmt"

	"snakels/internal/level"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

const (
	// searchMemory keeps the searches that tell a kind short. A case that needs more is no tight room.
	searchMemory = 4 << 20
	// longAnswer is past the round numbers at which solutions give up, such as 500.
	longAnswer = 600
)

// A kind of level is one that ordinary wrong solutions fail, and that a set made at
// random seldom has.
type kind struct {
	name, is string
	flags    string // of gen
	fits     test
	more     int // cases that must fit in the same file, since the judge's limits are for a file
}

type test func(context.Context, testCase, solve.Options) (bool, error)

var limitFlags = fmt.Sprintf("--cases %d --height %d --width %[2]d --length %d --beans %d", level.JudgeCases, level.JudgeSide, level.JudgeSnake, level.JudgeBeans)

var kinds = []kind{
	{name: "short-body", is: "a long snake whose last segments get in its way", flags: "--cases 5 --catch short-body", fits: catches(mistake.ShortBody)},
	{name: "short-visited", is: "a long snake that a visited set must hold whole", flags: "--cases 5 --catch short-visited", fits: catches(mistake.ShortVisited)},
	{
		name: "long-answer", is: fmt.Sprintf("an answer of %d steps or more", longAnswer),
		flags: fmt.Sprintf("--style maze --height %d --width %[1]d --length 1 --min-steps %d", level.JudgeSide, longAnswer),
		fits:  solvedAnd(func(c testCase) bool { return c.right.Steps >= longAnswer }),
	},
	{name: "no-beans", is: "a level without beans", flags: "--beans 0", fits: solvedAnd(func(c testCase) bool { return len(c.Beans) == 0 })},
	{
		name: "snake-of-one", is: "a snake of one cell, with beans", flags: "--cases 3 --length 1 --style maze",
		fits: solvedAnd(func(c testCase) bool { return len(c.Snake) == 1 && len(c.Beans) > 0 }),
	},
	{
		name: "one-row", is: "a board of one row, with beans", flags: "--cases 3 --height 1",
		fits: solvedAnd(func(c testCase) bool { return c.Height == 1 && len(c.Beans) > 0 }),
	},
	{
		name: "one-column", is: "a board of one column, with beans", flags: "--cases 3 --width 1",
		fits: solvedAnd(func(c testCase) bool { return c.Width == 1 && len(c.Beans) > 0 }),
	},
	{name: everyLimit, is: "a level at all the judge's limits at once", flags: limitFlags, fits: solvedAnd(atLimits)},
	{
		name: "expensive-no", is: "a file of no-room cases at every limit, whose -1 takes a long search", flags: limitFlags + " --answer no-room",
		fits: isExpensiveNo, more: level.JudgeCases/2 - 1,
	},
}

const everyLimit = "every-limit"

// solvedAnd wants a solution, since -1 is what a failing program prints.
func solvedAnd(fits func(testCase) bool) test {
	return func(_ context.Context, c testCase, _ solve.Options) (bool, error) {
		return c.right.Status == solve.Solved && fits(c), nil
	}
}

func atLimits(c testCase) bool {
	return min(c.Height, c.Width) >= level.JudgeSide && len(c.Snake) >= level.JudgeSnake && len(c.Beans) >= level.JudgeBeans
}

func catches(m mistake.Mistake) test {
	return func(ctx context.Context, c testCase, opts solve.Options) (bool, error) {
		if c.right.Status != solve.Solved || len(c.Snake) <= 5 { // a shorter one shows neither mistake
			return false, nil
		}
		return m.CaughtBy(ctx, c.Level, c.right.Steps, opts)
	}
}

// isExpensiveNo leaves out a snake that is stuck from the start: a plain search must outgrow its memory.
func isExpensiveNo(ctx context.Context, c testCase, opts solve.Options) (bool, error) {
	if c.right.Reason.Code != "no-room" || !atLimits(c) {
		return false, nil
	}
	opts.Engine = solve.EngineBFS
	plain, err := solve.Solve(ctx, c.Level, opts)
	return plain.Status == solve.GaveUp, err
}

// among reports whether the cases have the kind.
func (k kind) among(ctx context.Context, cases []testCase, opts solve.Options) (bool, error) {
	opts.Memory = searchMemory
	fitting := map[string]int{} // by file
	for _, c := range cases {
		fits, err := k.fits(ctx, c, opts)
		if err != nil && !errors.Is(err, mistake.ErrGaveUp) {
			return false, err
		}
		if fits {
			if fitting[c.File]++; fitting[c.File] > k.more {
				return true, nil
			}
		}
	}
	return false, nil
}
