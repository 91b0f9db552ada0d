package solve_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

func TestReasons(t *testing.T) {
	startsOnLock := withBean(drawn("1.@.2"), 1, 3)
	startsOnLock.Relations = []level.Relation{{Key: 1, Bean: 2}, {Key: 2, Bean: 3}}
	facesAwayFromKey := withBean(drawn("1a@2", 1, 3), 1, 3)
	for _, test := range []struct {
		level         level.Level
		code, message string
		beans         []int
		cells         []level.Cell
	}{
		{drawn("@1", 1, 1), "key-cycle", "bean 1 is its own key", []int{1}, nil},
		{drawn("@1#234", 2, 1, 2, 4, 4, 3, 3, 2), "key-cycle", "the keys form a cycle: 2 → 4 → 3 → 2", []int{2, 4, 3}, nil},
		{drawn("@1#2"), "walled-off", "bean 2 is walled off", []int{2}, nil},
		{drawn("@#123"), "walled-off", "beans 1, 2 and 3 are walled off", []int{1, 2, 3}, nil},
		{withBean(drawn("@#1"), 1, 2), "walled-off", "bean 2 is on a wall", []int{2, 1}, nil},
		{withBean(drawn("@"), 1, 1), "walled-off", "the snake cannot step off bean 1 to eat it", []int{1}, nil},
		{drawn("@1.32", 2, 3), "locked-out", "the only way to bean 2 crosses bean 3, which 2 unlocks", []int{2, 3}, nil},
		{drawn("@312", 2, 3), "locked-out", "the only way to bean 2 crosses bean 3, which 2 unlocks", []int{2, 3}, nil},
		{
			drawn("13@42", 2, 3, 1, 4), "locked-out",
			"the only way to bean 1 crosses bean 3, which 2 unlocks, and 2 cannot be eaten first", []int{1, 3}, nil,
		},
		{drawn("@2 31", 1, 2, 1, 3), "locked-out", "every way to bean 1 crosses bean 2 or 3, which stay locked", []int{1, 2, 3}, nil},
		{
			startsOnLock, "locked-out",
			"the snake starts on bean 3, which is locked, and cannot cross back whichever way it leaves", []int{3}, nil,
		},
		{drawn("1a@"), "no-room", "the snake cannot move", []int{1}, []level.Cell{{Row: 1, Col: 3}}},
		{facesAwayFromKey, "no-room", "the snake has no room to reach bean 1", []int{1}, nil},
		{drawn("2a@1."), "no-room", "the snake has no room to reach bean 2", []int{2}, nil},
		{
			drawn("2..## ba@.1 .3.##", 1, 2), "no-room",
			"after eating bean 1 the snake cannot get out of the dead end at 2 5 to reach bean 2",
			[]int{1, 2}, []level.Cell{{Row: 2, Col: 5}},
		},
		{
			drawn("##1..## 3.a@..2 ##..4##"), "no-room",
			"beans 2 and 3 cannot both be eaten: after eating bean 2 the snake cannot get out of the dead end at 2 7",
			[]int{2, 3}, []level.Cell{{Row: 2, Col: 7}},
		},
	} {
		t.Run(test.message, func(t *testing.T) {
			want := solve.Reason{Code: test.code, Message: test.message, Beans: test.beans, Cells: test.cells}
			got, err := solve.Explain(t.Context(), test.level, solve.Options{})
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("Explain: error %v, (-want +got):\n%s", err, diff)
			}
			if test.code == "no-room" {
				want = generalNoRoom
			}
			for _, engine := range engines {
				got := mustSolve(t, test.level, solve.Options{Engine: engine})
				if diff := cmp.Diff(solve.Result{Status: solve.Unsolvable, Steps: -1, Reason: want}, got); diff != "" {
					t.Errorf("Solve with %v (-want +got):\n%s", engine, diff)
				}
			}
		})
	}
}

var generalNoRoom = solve.Reason{Code: "no-room", Message: "the snake has no room to eat every bean"}

func TestExplainOutOfBudget(t *testing.T) {
	level := readLevels(t, "speed/traps.in")[0]
	for _, opts := range []solve.Options{{Memory: 1}, {Memory: 80 << 10}, {Timeout: 1}} {
		got, err := solve.Explain(t.Context(), level, opts)
		want := generalNoRoom
		want.GaveUp, want.OutOfMemory = true, opts.Memory > 0
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%+v: error %v, (-want +got):\n%s", opts, err, diff)
		}
	}
}

// Whatever Explain says is held against a list of every state of the game.
func TestReasonsAreTrue(t *testing.T) {
	r := randlevel.Seeded(*seed)
	met := map[string]int{}
	for i := range 2000 * *rounds {
		level, tail := tinyLevel(r), tails[i%2]
		games := everyGame(level, tail)
		reason, err := solve.Explain(t.Context(), level, solve.Options{Tail: tail})
		want := expectedCode(level, games)
		if reason.Code != want || (err != nil) != (want == "") {
			t.Fatalf("got %+v, error %v, want code %q\n%s", reason, err, want, describe(level, tail))
		}
		met[want]++
		if want == "" {
			continue
		}
		if fault := findFault(reason, games); fault != "" {
			t.Fatalf("%+v: %s\n%s", reason, fault, describe(level, tail))
		}
		if strings.Contains(reason.Message, "dead end") {
			met["dead end"]++
		}
	}
	for _, kind := range []string{"", "key-cycle", "walled-off", "locked-out", "no-room", "dead end"} {
		if met[kind] < 10 {
			t.Errorf("met %q only %d times", kind, met[kind])
		}
	}
}

func expectedCode(l level.Level, games []game) string {
	winnable := func(l level.Level) bool {
		return slices.ContainsFunc(everyGame(l, solve.TailBlocks), game.won)
	}
	oneCell := l
	oneCell.Snake = l.Snake[:1]
	noLocks := oneCell
	noLocks.Relations = nil
	switch {
	case slices.ContainsFunc(games, game.won):
		return ""
	case hasKeyCycle(l.Relations):
		return "key-cycle"
	case !winnable(noLocks):
		return "walled-off"
	case !winnable(oneCell):
		return "locked-out"
	}
	return "no-room"
}

// hasKeyCycle drops relations whose key is free until none is left, or none is free.
func hasKeyCycle(relations []level.Relation) bool {
	for i, relation := range relations {
		if !slices.ContainsFunc(relations, func(r level.Relation) bool { return r.Bean == relation.Key }) {
			return hasKeyCycle(slices.Concat(relations[:i], relations[i+1:]))
		}
	}
	return len(relations) > 0
}

func findFault(reason solve.Reason, games []game) string {
	edible := func(beans []int) bool {
		return slices.ContainsFunc(games, func(g game) bool { return g.ate(beans...) })
	}
	if edible(reason.Beans) && !strings.Contains(reason.Message, "starts on") {
		return "the snake can eat all the blamed beans"
	}
	if reason.Code != "no-room" {
		return ""
	}
	l := games[0].level
	for i, bean := range reason.Beans {
		isKey := slices.ContainsFunc(l.Relations, func(r level.Relation) bool {
			return r.Key == bean && slices.Contains(reason.Beans, r.Bean)
		})
		if !isKey && !edible(slices.Concat(reason.Beans[:i], reason.Beans[i+1:])) {
			return "fewer beans would do"
		}
	}
	if strings.Contains(reason.Message, "dead end") &&
		slices.ContainsFunc(games, func(g game) bool { return g.ate(reason.Beans[0]) && g.snake[0] == l.Snake[0] }) {
		return "the snake gets back from the dead end"
	}
	return ""
}
