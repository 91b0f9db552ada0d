package solve_test

import (
	"fmt"
	"strings"
	"testing"

	"snakels/internal/layout"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/solve"
)

var (
	engines = []solve.Engine{solve.EngineFast, solve.EngineBFS}
	tails   = []solve.Tail{solve.TailBlocks, solve.TailFrees}
)

// drawn reads a picture whose rows are parted by spaces: @ is the head, the
// body is a, b, c and so on, digits are beans and # is a wall. After it come
// pairs of a key and the bean that it unlocks.
func drawn(picture string, relations ...int) parse.Level {
	rows := strings.Fields(picture)
	level := parse.Level{Height: len(rows), Width: len(rows[0])}
	find := func(marks string) (cells []parse.Cell) {
		for _, mark := range marks {
			for i, found := range strings.Join(rows, "") {
				if found == mark {
					cells = append(cells, parse.Cell{Row: i/level.Width + 1, Col: i%level.Width + 1})
				}
			}
		}
		return cells
	}
	level.Snake, level.Beans, level.Walls = find("@abcdefg"), find("123456789"), find("#")
	for i := 0; i < len(relations); i += 2 {
		level.Relations = append(level.Relations, parse.Relation{Key: relations[i], Bean: relations[i+1]})
	}
	return level
}

// withBean adds a bean where a picture cannot show one.
func withBean(level parse.Level, row, col int) parse.Level {
	level.Beans = append(level.Beans, parse.Cell{Row: row, Col: col})
	return level
}

func readLevels(tb testing.TB, name string) []parse.Level {
	tb.Helper()
	levels, err := randlevel.Levels([]byte(cases.Read(tb, name)))
	if err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return levels
}

// mustSolve also replays the route, if there is one.
func mustSolve(tb testing.TB, level parse.Level, opts solve.Options) solve.Result {
	tb.Helper()
	result, err := solve.Solve(tb.Context(), level, opts)
	if err == nil && result.Status == solve.Solved {
		err = replay(level, opts.Tail, result)
	}
	if err != nil {
		tb.Fatalf("engine %v: %v\n%s", opts.Engine, err, describe(level, opts.Tail))
	}
	return result
}

func describe(level parse.Level, tail solve.Tail) string {
	return fmt.Sprintf("tail %v, level:\n%s", tail, layout.File(level))
}
