package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"snakels/internal/edit"
	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/solve"
)

func transformed(text, kind string, row, col int) (string, error) {
	t, _ := edit.TransformOf(kind)
	edits, _, err := t.Edits(read(text), 0, level.Cell{Row: row, Col: col})
	return parse.Apply(text, edits), err
}

func TestRotatingAndMirroringKeepTheAnswer(t *testing.T) {
	rng, answers := randlevel.Seeded(3), map[int]bool{}
	for i := range 100 {
		text := format.File(randlevel.Crowded(rng))
		answer := func(text string) int {
			r, err := solve.Solve(t.Context(), levelsOf(t, text)[0], solve.Options{Tail: solve.Tail(i % 2)})
			if err != nil {
				t.Fatal(err)
			}
			return r.Steps
		}
		want := answer(text)
		answers[want] = true
		for _, kind := range []string{"rotateClockwise", "rotateAnticlockwise", "mirrorLeftRight", "mirrorTopBottom"} {
			if edited, err := transformed(text, kind, 0, 0); err != nil || answer(edited) != want {
				t.Fatalf("%s made %q of %q, whose answer is %d; error %v", kind, edited, text, want, err)
			}
		}
	}
	if len(answers) < 8 {
		t.Errorf("the levels have only the answers %v", answers)
	}
}

func TestFourTurnsRestoreALargeLevel(t *testing.T) {
	l := level.Level{Height: 30, Width: 40, Snake: []level.Cell{{Row: 1, Col: 1}}}
	for i := 1; i < 1200; i += 3 {
		l.Walls = append(l.Walls, level.Cell{Row: 1 + i/40, Col: 1 + i%40})
	}
	text := strings.ReplaceAll(format.File(l, l), "\n", "\r\n")
	turn, _ := edit.TransformOf("rotateClockwise")
	turned := text
	for i := range 4 {
		edits, _, _ := turn.Edits(read(turned), 0, level.Cell{})
		if turned = parse.Apply(turned, edits); (turned == text) != (i == 3) {
			t.Fatalf("turn %d gave %q", i+1, turned)
		}
	}
}

func TestTransformsThatWouldBreakALevelAreRefused(t *testing.T) {
	const valid = "1\n100 3 3 0 0 0\n1 1\n1 2\n2 2\n"
	for _, test := range []struct {
		text, kind string
		row, col   int
		want       string
	}{
		{valid, "insertColumnRight", 5, 1, "cut the snake in two"},
		{valid, "insertColumnLeft", 5, 2, "cut the snake in two"},
		{valid, "insertColumnRight", 5, 2, "<nil>"},
		{valid, "insertRowBelow", 5, 1, "sides are from 1 to 100"},
		{valid, "deleteRow", 2, 3, "delete part of the snake"},
		{valid, "deleteColumn", 1, 4, "1 4 is off the board"},
		{"1\n2 2 1 1 0 0\n1 1\n3 1\n", "rotateClockwise", 0, 0, "3 1 is off the board"},
		{"2\n1 1 1 0 0 0\n1 1\n2 2 1 1 0 0\n1 1\n2 x\n", "moveCaseDown", 0, 0, "fix this first"},
		{"2\n1 1 1 0 0 10000\n1 1\n" + strings.Repeat("2 2\n", 10_000) + "2 2 1 1 0 0\n1 1\n2 x\n", "moveCaseDown", 0, 0, "too many errors"},
	} {
		if _, err := transformed(test.text, test.kind, test.row, test.col); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%s at %d %d: got %v, want %q", test.kind, test.row, test.col, err, test.want)
		}
	}
}

func TestWallsInRowOrderStaySo(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 2 1 0 0 2 1 1 1 2 2 2": "1 2 2 1 0 0 2 2 1 1 2 2 2",
		"1 2 2 1 0 0 2 1 1 2 1 1 2": "1 2 2 1 0 0 2 2 1 1 1 2 2",
	} {
		if got, err := transformed(text, "mirrorTopBottom", 0, 0); got != want {
			t.Errorf("%q: got %q, error %v", text, got, err)
		}
	}
}
