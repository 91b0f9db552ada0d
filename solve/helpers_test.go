package solve_test

import (
	"fmt"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

var (
	engines = []solve.Engine{solve.EngineFast, solve.EngineBFS}
	tails   = []solve.Tail{solve.TailBlocks, solve.TailFrees}
)

// drawn reads a picture whose rows are parted by spaces: @ is the head, the
// body is a, b, c and so on, digits are beans and # is a wall. After it come
// pairs of a key and the bean that it unlocks.
func drawn(picture string, relations ...int) level.Level {
	rows := strings.Fields(picture)
	l := level.Level{Height: len(rows), Width: len(rows[0])}
	find := func(marks string) (cells []level.Cell) {
		for _, mark := range marks {
			for i, found := range strings.Join(rows, "") {
				if found == mark {
					cells = append(cells, level.Cell{Row: i/l.Width + 1, Col: i%l.Width + 1})
				}
			}
		}
		return cells
	}
	l.Snake, l.Beans, l.Walls = find("@abcdefg"), find("123456789"), find("#")
	for i := 0; i < len(relations); i += 2 {
		l.Relations = append(l.Relations, level.Relation{Key: relations[i], Bean: relations[i+1]})
	}
	return l
}

// withBean adds a bean where a picture cannot show one.
func withBean(l level.Level, row, col int) level.Level {
	l.Beans = append(l.Beans, level.Cell{Row: row, Col: col})
	return l
}

func readLevels(tb testing.TB, name string) []level.Level {
	tb.Helper()
	levels, err := randlevel.Levels([]byte(cases.Read(tb, name)))
	if err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return levels
}

// mustSolve also replays the route, if there is one.
func mustSolve(tb testing.TB, l level.Level, opts solve.Options) solve.Result {
	tb.Helper()
	result, err := solve.Solve(tb.Context(), l, opts)
	if err == nil && result.Status == solve.Solved {
		err = replay(l, opts.Tail, result)
	}
	if err != nil {
		tb.Fatalf("engine %v: %v\n%s", opts.Engine, err, describe(l, opts.Tail))
	}
	return result
}

func describe(l level.Level, tail solve.Tail) string {
	return fmt.Sprintf("tail %v, level:\n%s", tail, format.File(l))
}
