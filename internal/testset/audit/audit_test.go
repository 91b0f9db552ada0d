package audit

import (
	"slices"
	"strings"
	"testing"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/parse"
	"snakels/solve"
)

func sample(t *testing.T) File {
	t.Helper()
	return fileOf(t, cases.Read(t, "sample.in"))
}

func fileOf(t *testing.T, text string) File {
	t.Helper()
	levels := []level.Level{*parse.Parse([]byte(text)).Cases[0].Level}
	results, err := schedule.Solve(t.Context(), levels, solve.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return File{"sample.in", levels, results}
}

func TestGivingUpIsNeitherCaughtNorMissed(t *testing.T) {
	unsolved := sample(t)
	unsolved.Results[0] = solve.Result{Status: solve.GaveUp}
	for what, c := range map[string]struct {
		File
		solve.Options
	}{
		"the right answer": {File: unsolved},
		"the wrong answer": {sample(t), solve.Options{Memory: 1}},
	} {
		r, err := Run(t.Context(), []File{c.File}, c.Options)
		if err != nil {
			t.Fatal(err)
		}
		if len(r.Caught) != 0 || len(r.Missed) != 0 || len(r.Undecided) != 7 || strings.Count(r.Text(), "undecided") != 7 {
			t.Errorf("without %s:\n%s", what, r.Text())
		}
	}
}

func TestDuplicatesIgnoreTheOrderOfWalls(t *testing.T) {
	reordered, changed := sample(t), sample(t)
	reordered.Name, changed.Name = "reordered", "changed"
	slices.Reverse(reordered.Levels[0].Walls)
	changed.Levels[0].Height++
	r, err := Run(t.Context(), []File{sample(t), changed, reordered}, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if want := []Duplicate{{Place{"reordered", 1}, Place{"sample.in", 1}}}; !slices.Equal(r.Duplicates, want) {
		t.Errorf("got %v, want %v", r.Duplicates, want)
	}
}

func TestAKindNeedsACaseThatShowsIt(t *testing.T) {
	for numbers, want := range map[string]string{
		"1 1 1 0 0 0  1 1":           "no-beans",
		"1 3 1 1 0 0  1 1  1 3":      "snake-of-one one-row",
		"3 1 2 1 0 0  2 1 1 1  3 1":  "one-column",
		"1 3 1 1 0 1  1 1  1 3  1 2": "", // -1 is what a failing solution prints
		"4 4 8 4 2 0  2 2 1 2 1 1 2 1 3 1 4 1 4 2 3 2  1 3 3 4 1 4 4 4  3 4 3 1": "short-body",
		"4 4 8 1 0 0  2 2 1 2 1 1 2 1 3 1 4 1 4 2 3 2  2 3":                      "",
	} {
		r, err := Run(t.Context(), []File{fileOf(t, "1 "+numbers)}, solve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var found []string
		for _, k := range kinds {
			if !slices.Contains(r.MissingKinds, k.name) {
				found = append(found, k.name)
			}
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%s: found %q, want %q", numbers, got, want)
		}
	}
}

func TestAKindIsNotFoundJustShortOfIt(t *testing.T) {
	largest := level.Level{Height: 20, Width: 20, Snake: make([]level.Cell, 8), Beans: make([]level.Cell, 7)}
	for _, k := range kinds {
		if k.name != "long-answer" && k.name != everyLimit {
			continue
		}
		c := testCase{Level: largest, right: solve.Result{Status: solve.Solved, Steps: 600}}
		at, _ := k.fits(t.Context(), c, solve.Options{})
		c.Width, c.right.Steps = 19, 599
		if short, _ := k.fits(t.Context(), c, solve.Options{}); !at || short {
			t.Errorf("%s has another bound", k.name)
		}
	}
}

func TestAnExpensiveNoNeedsFiveLongSearchesInOneFile(t *testing.T) {
	// Beans 1 and 2 lie in dead ends, which the snake cannot leave.
	const roomy = "1 20 20 8 7 0 2  9 1 9 2 9 3 9 4 9 5 9 6 9 7 9 8  1 1 20 20 5 5 5 15 15 5 15 15 10 10  2 1 19 20"
	expensive := fileOf(t, roomy)
	stuck := fileOf(t, strings.Replace(roomy, "0 2 ", "0 4 ", 1)+" 8 1 10 1")
	for _, c := range []struct {
		File
		files string // a letter for each case
		want  bool
	}{{expensive, "aaaaa", true}, {expensive, "aaaab", false}, {stuck, "aaaaa", false}} {
		var cases []testCase
		for _, name := range c.files {
			cases = append(cases, testCase{Place{File: string(name)}, c.Levels[0], c.Results[0]})
		}
		got, err := kinds[len(kinds)-1].among(t.Context(), cases, solve.Options{})
		if got != c.want || err != nil || c.Results[0].Reason.Code != "no-room" {
			t.Errorf("%s with %d walls: %v (%v), for the reason %s", c.files, len(c.Levels[0].Walls), got, err, c.Results[0].Reason.Code)
		}
	}
}
