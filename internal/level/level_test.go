package level_test

import (
	"fmt"
	"reflect"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

func solved(t *testing.T, l level.Level, tail solve.Tail) solve.Result {
	t.Helper()
	r, err := solve.Solve(t.Context(), l, solve.Options{Tail: tail})
	if err != nil {
		t.Fatalf("%v\n%s", err, format.File(l))
	}
	return r
}

func TestARefusedStepSaysWhyAndChangesNothing(t *testing.T) {
	for _, test := range []struct {
		picture   string
		tailFrees bool
		move      byte
		want      string
	}{
		{"@1", false, 'U', "the snake cannot leave the board"},
		{"@#1", false, 'R', "1 2 is a wall"},
		{"@<<1", true, 'R', "the snake's body is on 1 2"},
		{"@<1\n>^.", false, 'D', "the snake's tail is still on 2 1"},
		{"@<1\n>^.", true, 'D', "<nil>"},
		{"2@1\n2 unlocks 1", false, 'R', "bean 1 is locked until 2 is eaten"},
		{"2@1\n2 unlocks 1", false, 'L', "<nil>"},
	} {
		levels, _ := picture.Import(test.picture)
		g := level.NewGame(levels[0], test.tailFrees)
		err := g.Step(test.move)
		if stayed := reflect.DeepEqual(g.Snake, levels[0].Snake); fmt.Sprint(err) != test.want || stayed != (err != nil) {
			t.Errorf("%q, %c: got %v, with the snake on %v", test.picture, test.move, err, g.Snake)
		}
	}
}

// The solver has the rules in another form. What is left of a game is one step longer
// than what is left after the best of its legal moves.
func TestTheGameAndTheSolverAgree(t *testing.T) {
	r, won, stuck := randlevel.Seeded(1), 0, 0
	for i := range 400 {
		l, tail := randlevel.Crowded(r), solve.Tail(i%2)
		g := level.NewGame(l, tail == solve.TailFrees)
		for step := 0; step < 12 && !g.Won(); step++ {
			best, moves := -1, 0
			for _, move := range []byte(level.Moves) {
				next := level.NewGame(g.Rest(), tail == solve.TailFrees)
				if next.Step(move) != nil {
					continue
				}
				moves++
				if left := solved(t, next.Rest(), tail).Steps; left >= 0 && (best < 0 || left+1 < best) {
					best = left + 1
				}
			}
			rest := solved(t, g.Rest(), tail)
			if rest.Steps != best || g.Stuck() != (moves == 0) {
				t.Fatalf("tail %v: %d steps are left, but %d after the best of %d moves\n%s", tail, rest.Steps, best, moves, format.File(g.Rest()))
			}
			_ = g.Step((rest.Route + level.Moves[r.IntN(4):])[0]) // the best move, or any
		}
		if g.Won() {
			won++
		} else if g.Stuck() {
			stuck++
		}
	}
	if won < 20 || stuck < 20 {
		t.Errorf("only %d games were won and %d stuck", won, stuck)
	}
}

func TestFollowStopsAtAnIllegalStep(t *testing.T) {
	levels, _ := picture.Import("1@2.#\n2 unlocks 1")
	if got := fmt.Sprint(level.Follow(levels[0], "RRLLLUR")); got != "{[{1 3} {1 4} {1 3} {1 2} {1 1}] [5 1]}" {
		t.Errorf("got %s", got)
	}
}

func TestTransformsLeaveTheGivenLevelAlone(t *testing.T) {
	r := randlevel.Seeded(1)
	for range 50 {
		l := randlevel.Crowded(r)
		before := format.File(l)
		level.Transposed(l)
		level.UpsideDown(l)
		level.WithRow(l, 1)
		level.WithoutRows(l, 1, 2)
		level.WithoutBeans(l, 1)
		level.WithoutWalls(l, l.Walls...)
		if format.File(l) != before {
			t.Fatalf("%sbecame\n%s", before, format.File(l))
		}
	}
}

func TestOfTwoKeysTheFirstCounts(t *testing.T) {
	if got := level.Keys(level.Level{Relations: []level.Relation{{Key: 1, Bean: 3}, {Key: 2, Bean: 3}}})[3]; got != 1 {
		t.Errorf("got key %d", got)
	}
}
