package main

import (
	"regexp"
	"strings"
	"testing"

	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/parse"
	"snakels/solve"
)

func exampleLevel(t *testing.T, name string, i int) level.Level {
	t.Helper()
	return *parse.Parse([]byte(projectFile(t, "examples/"+name))).Cases[i].Level
}

func TestTheGuideLeadsFromDullToTight(t *testing.T) {
	l := exampleLevel(t, "dull.snake", 0)
	_, guide, _ := strings.Cut(projectFile(t, "docs/designing.md"), "| The board says | So |\n|---|---|\n")
	guide, _, _ = strings.Cut(guide, "\n\n")
	var facts review.Facts
	for row := range strings.Lines(guide) {
		says, do, _ := strings.Cut(row[2:], " | ")
		answer, err := solve.Solve(t.Context(), l, solve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if facts, err = review.Of(t.Context(), l, answer, solve.Options{}); err != nil || facts.Summary() != says {
			t.Fatalf("the board says %q (%v), but the guide has %q", facts.Summary(), err, says)
		}
		for _, m := range regexp.MustCompile(`(bean at )?(\d) (\d)`).FindAllStringSubmatch(do, -1) {
			if c := (level.Cell{Row: int(m[2][0] - '0'), Col: int(m[3][0] - '0')}); m[1] != "" {
				l.Beans = append(l.Beans, c)
			} else {
				l.Walls = append(l.Walls, c)
			}
		}
		if strings.Contains(do, "Remove the idle") {
			if l, err = review.WithoutIdle(t.Context(), l, solve.Options{}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !facts.IsTight() {
		t.Error("the guide does not end on a tight level")
	}
}

// This also shows that a puzzle is the same on every machine.
func TestTheGuidesCommandsMakeThePuzzles(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	loop := regexp.MustCompile(`echo (\d+)\nfor n in (.*); do\n +snakels (.*) \| tail -n \+2\n`).FindStringSubmatch(projectFile(t, "docs/designing.md"))
	parts := []string{loop[1] + "\n"}
	for n := range strings.FieldsSeq(loop[2]) {
		parts = append(parts, strings.TrimPrefix(outputOf(t, "", strings.Fields(strings.ReplaceAll(loop[3], "$n", n))...), "1\n"))
	}
	made := strings.Join(parts, "")
	if made != projectFile(t, "examples/puzzles.snake") {
		t.Errorf("the commands give\n%s", made)
	}
	if tight := strings.Count(outputOf(t, made, "review"), "\n  Tight.\n"); tight != 10 {
		t.Errorf("%d puzzles are tight", tight)
	}
}

func TestTheLockedOutExampleHasNoOtherCause(t *testing.T) {
	l := exampleLevel(t, "no-solution.snake", 1)
	l.Relations = nil
	if answer, err := solve.Solve(t.Context(), l, solve.Options{}); err != nil || answer.Status != solve.Solved {
		t.Errorf("without its key: %+v, %v", answer, err)
	}
}
