package ide_test

import (
	"cmp"
	"testing"

	"snakels/internal/ide"
	"snakels/internal/picture"
	"snakels/solve"
)

func TestPlaySays(t *testing.T) {
	const room = ">@.1\n#...\n2#..\n"
	const locked = ">@12\n....\n2 unlocks 1"
	for _, test := range []struct {
		picture, route, moves string
		hint                  bool
		made, says            string
	}{
		{locked, "", "", false, "", "0 steps; 2 beans left"},
		{locked, "", "R", false, "", "bean 1 is locked until 2 is eaten"},
		{locked, "D", "R", false, "DR", "2 steps; 2 beans left"},
		{locked, "", "DRRUL", false, "DRRUL", "5 steps; that is the best"},
		{locked, "", "5 DRRUL\r\n", false, "DRRUL", "5 steps; that is the best"},
		{locked, "", "d,l,u,r d,r,r,u,l", false, "DLURDRRUL", "9 steps; the best is 5"},
		{locked, "", "DRRULLD", false, "DRRUL", "5 steps; that is the best (the route goes on for 2 steps after the last bean)"},
		{locked, "DRRUL", "L", false, "DRRUL", "5 steps; that is the best"},
		{locked, "", "DRUR", false, "DR", "step 3 (U) is illegal: bean 1 is locked until 2 is eaten"},
		{locked, "DU", "R", false, "D", "step 2 (U) is illegal: the snake's tail is still on 1 2"},
		{locked, "D", "", true, "D", "4 steps left at best; go right"},
		{locked, "D", "D", true, "D", "the snake cannot leave the board; 4 steps left at best; go right"},
		{"1>@.", "", "R", false, "R", "1 step; the snake cannot move"},
		{">@.1\n#.##", "D", "", true, "D", "the level can no longer be finished"},
		{room, "", "", true, "", "the level has no solution"},
	} {
		levels, _ := picture.Import(test.picture)
		best, err := solve.Solve(t.Context(), levels[0], solve.Options{})
		p, misread := ide.Played(levels[0], solve.TailBlocks, ide.Answer{State: ide.State(best.Status), Result: best}, test.route, test.moves)
		if err := cmp.Or(err, misread); err != nil {
			t.Fatal(err)
		}
		if test.hint {
			rest, _ := solve.Solve(t.Context(), p.Rest(), solve.Options{}) // an error shows in the message
			p.Hint(rest)
		}
		if p.Route != test.made || p.Message != test.says {
			t.Errorf("%q, %q and then %q: made %q, and says %q", test.picture, test.route, test.moves, p.Route, p.Message)
		}
	}
}

func TestPlayNeverShowsAnUnfinishedSearchAsAnAnswer(t *testing.T) {
	levels, _ := picture.Import("@.1")
	gaveUp := solve.Result{Status: solve.GaveUp, AtLeast: 1}
	p, _ := ide.Played(levels[0], solve.TailBlocks, ide.Answer{State: ide.GaveUp, Result: gaveUp}, "R", "R")
	if p.Message != "2 steps; the best is not known yet" {
		t.Errorf("at the end: %q", p.Message)
	}
	p, _ = ide.Played(levels[0], solve.TailBlocks, ide.Answer{}, "", "")
	if p.Hint(gaveUp); p.Message != "at least 1 step left (the search gave up)" || p.Next != nil {
		t.Errorf("a hint: %+v", p)
	}
}
