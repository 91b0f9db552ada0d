package audit

import (
	"context"
	"errors"
	"fmt"

	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// roomMemory keeps the search for a tight room short. A case that needs more is no tight room.
const roomMemory = 4 << 20

// A kind of level is one that ordinary wrong solutions fail, and that a set made at
// random seldom has.
type kind struct {
	name, is string
	flags    string // of gen
	// A case of the kind has a solution, and either fits or catches.
	fits    func(testCase) bool
	catches mistake.Mistake
}

var limitFlags = fmt.Sprintf("--cases %d --height %d --width %[2]d --length %d --beans %d", level.JudgeCases, level.JudgeSide, level.JudgeSnake, level.JudgeBeans)

var kinds = []kind{
	{name: "short-body", is: "a long snake whose last segments get in its way", flags: "--cases 5 --catch short-body", catches: mistake.ShortBody},
	{name: "short-visited", is: "a long snake that a visited set must hold whole", flags: "--cases 5 --catch short-visited", catches: mistake.ShortVisited},
	{
		name: "long-answer", is: fmt.Sprintf("an answer of %d steps or more", gen.LongAnswer),
		flags: fmt.Sprintf("--style maze --height %d --width %[1]d --min-steps %d --max-steps 999", level.JudgeSide, gen.LongAnswer),
		fits:  func(c testCase) bool { return c.right.Steps >= gen.LongAnswer },
	},
	{name: "no-beans", is: "a level without beans", flags: "--beans 0", fits: func(c testCase) bool { return len(c.Beans) == 0 }},
	{
		name: "snake-of-one", is: "a snake of one cell, with beans", flags: "--cases 3 --length 1 --style maze",
		fits: func(c testCase) bool { return len(c.Snake) == 1 && len(c.Beans) > 0 },
	},
	{
		name: "one-row", is: "a board of one row, with beans", flags: "--cases 3 --height 1",
		fits: func(c testCase) bool { return c.Height == 1 && len(c.Beans) > 0 },
	},
	{
		name: "one-column", is: "a board of one column, with beans", flags: "--cases 3 --width 1",
		fits: func(c testCase) bool { return c.Width == 1 && len(c.Beans) > 0 },
	},
	{
		name: everyLimit, is: "a level at all the judge's limits at once", flags: limitFlags,
		fits: func(c testCase) bool {
			return min(c.Height, c.Width) >= level.JudgeSide && len(c.Snake) >= level.JudgeSnake && len(c.Beans) >= level.JudgeBeans
		},
	},
}

const everyLimit = "every-limit"

// among reports whether any of the cases is of the kind.
func (k kind) among(ctx context.Context, cases []testCase, opts solve.Options, trying func(Catch)) (bool, error) {
	opts.Memory = roomMemory
	for _, c := range cases {
		switch {
		case c.right.Status != solve.Solved:
		case k.fits != nil:
			if k.fits(c) {
				return true, nil
			}
		case len(c.Snake) > 5: // a shorter one shows neither mistake
			trying(Catch{k.catches.Name, c.Place})
			caught, err := k.catches.CaughtBy(ctx, c.Level, c.right.Steps, opts)
			if errors.Is(err, mistake.ErrGaveUp) {
				continue
			}
			if caught || err != nil {
				return caught, err
			}
		}
	}
	return false, nil
}
