package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakels/internal/testkit/cases"
)

type cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

func cellsOf(numbers ...int) (list []cell) {
	for i := 0; i < len(numbers); i += 2 {
		list = append(list, cell{numbers[i], numbers[i+1]})
	}
	return list
}

func stroke(tool string, numbers ...int) object {
	return object{"gesture": object{"kind": "stroke", "tool": tool, "cells": cellsOf(numbers...)}}
}

type edited struct {
	Edits []textEdit
	Case  int
	Note  string
}

type shownBoard struct {
	Case            int
	Stamp, Bookmark string
	Locked          []int
	Answer          struct{ Summary, Reason string }
}

func (e *editor) boardFor(params object) shownBoard {
	e.Helper()
	return as[shownBoard](e, e.ask(methodBoard, about(testURI, params)))
}

func resize(height, width int) object {
	return object{"gesture": object{"kind": "resize", "height": height, "width": width}}
}

func TestGestures(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	for _, test := range []struct {
		stroke object
		want   string
	}{
		{stroke("wall", 2, 1, 2, 4, 2, 1), "3 4 3 2 1 4|1 3|1 2|1 1|3 1|3 4|2 1|2 1|2 2|2 3|2 4|"},
		{stroke("wall", 2, 2, 2, 4), "3 4 3 2 1 0|1 3|1 2|1 1|3 1|3 4|2 1|"},
		{stroke("wallBox", 3, 3, 1, 4), "3 4 3 2 1 5|1 3|1 2|1 1|3 1|3 4|2 1|1 4|2 2|2 3|2 4|3 3|"},
		{stroke("bean", 2, 4, 1, 4), "3 4 3 3 1 1|1 3|1 2|1 1|3 1|3 4|1 4|2 1|2 2|"},
		{stroke("bean", 3, 4), "3 4 3 1 0 1|1 3|1 2|1 1|3 1|2 2|"},
		{stroke("bean", 3, 4, 2, 4, 3, 4), "3 4 3 2 1 1|1 3|1 2|1 1|3 1|3 4|2 1|2 2|"},
		{stroke("bean", 3, 1, 3, 3), "3 4 3 2 1 1|1 3|1 2|1 1|3 3|3 4|2 1|2 2|"},
		{stroke("moveBean", 3, 1), "3 4 3 2 1 1|1 3|1 2|1 1|3 1|3 4|2 1|2 2|"},
		{stroke("key", 3, 1), "3 4 3 2 0 1|1 3|1 2|1 1|3 1|3 4|2 2|"},
		{stroke("key", 3, 1, 3, 4), "3 4 3 2 2 1|1 3|1 2|1 1|3 1|3 4|2 1|1 2|2 2|"},
		{stroke("snake", 1, 4, 1, 1, 1, 3, 2, 3), "3 4 3 2 1 1|1 4|1 3|2 3|3 1|3 4|2 1|2 2|"},
		{resize(5, 10), "5 10 3 2 1 1|1 3|1 2|1 1|3 1|3 4|2 1|2 2|"},
		{resize(2, 4), "bean 1 would fall off a 2×4 board"},
		{resize(101, 4), "a board's sides are from 1 to 100"},
		{object{"gesture": object{"kind": "up"}}, `there is no gesture "up" with 0 cells`},
		{stroke("bean", 2, 2), "2 2 is a wall"},
		{stroke("moveBean", 3, 1, 3, 4), "3 4 holds bean 2"},
		{stroke("snake", 2, 1, 2, 3), "2 2 is a wall"},
		{stroke("wall", 1, 1), "1 1 is under the snake"},
		{stroke("moveBean", 2, 3, 2, 4), "there is no bean on 2 3"},
		{stroke("key", 3, 1, 2, 4), "there is no bean on 2 4"},
		{stroke("key", 3, 4), "go from a key to the bean that it unlocks"},
		{stroke("wall", 2, 1, 2, 1<<40), "2 1099511627776 is off the board"},
		{stroke("wall"), `there is no stroke of the tool "wall" with 0 cells`},
		{stroke("pen", 1, 1), `there is no stroke of the tool "pen" with 1 cells`},
	} {
		var got string
		if m := e.response(e.request(methodEdit, e.ofCase(1, test.stroke))); m.Error != nil {
			got = m.Error.Message
		} else {
			got = strings.ReplaceAll(apply(smallCase, as[edited](t, m.Result).Edits), "\n", "|")[2:]
		}
		if got != test.want {
			t.Errorf("%v: got %s, want %s", test.stroke, got, test.want)
		}
	}
}

func TestPreview(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	wantJSON(t, `{"erases": false, "cells": [{"row": 2, "col": 4, "segment": 1, "glyph": "@"}, {"row": 2, "col": 3, "segment": 2, "glyph": ">"}]}`,
		e.ask(methodPreview, e.ofCase(1, stroke("snake", 2, 4, 2, 1, 2, 3))))
	if !as[preview](t, e.ask(methodPreview, e.ofCase(1, stroke("wall", 2, 2, 2, 3)))).Erases {
		t.Error("a stroke from a wall does not erase")
	}
	e.wantError(e.request(methodPreview, e.ofCase(1, stroke("key", 2, 3))), -32803)
	e.wantError(e.request(methodPreview, e.ofCase(1, stroke("snake", 2, 4, 2, 1))), -32803) // across the wall
}

func TestAnEditSaysWhatWasLost(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n3 3 2 1 0 2\n1 1\n1 2\n2 1\n3 1\n3 2\n")
	for want, params := range map[string]object{
		"The snake is now one cell long. Undo brings the old one back.": stroke("snake", 2, 2),
		"2 walls fell off the board. Undo brings back what was lost.":   resize(2, 3),
		"": stroke("wall", 3, 1),
	} {
		if got := as[edited](t, e.ask(methodEdit, e.ofCase(1, params))).Note; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDeletingARowOrColumnSaysWhatWent(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n4 4 1 4 2 2\n1 1\n2 1\n3 2\n3 3\n1 3\n2 1\n1 4\n3 1\n2 4\n")
	for _, c := range []struct {
		kind     string
		row, col int
		want     string
	}{
		{"deleteRow", 3, 4, "That deleted bean 2, bean 3, the key of bean 1 and 1 wall. Undo brings back what was lost."},
		{"deleteColumn", 4, 3, "That deleted bean 3, bean 4 and the key of bean 4. Undo brings back what was lost."},
		{"deleteRow", 4, 4, ""},
		{"insertRowAbove", 3, 3, ""},
	} {
		g := object{"gesture": object{"kind": c.kind, "cells": cellsOf(c.row, c.col)}}
		if got := as[edited](t, e.ask(methodEdit, e.ofCase(1, g))).Note; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	const title = "Delete column 2, with bean 2 and the key of bean 1"
	if got := titlesOf(e.actions(testURI, at(4, 0), "refactor")); !slices.Contains(got, title) {
		t.Errorf("no %q in %q", title, got)
	}
}

func TestSortingCasesAndFollowingOneThroughTheUndo(t *testing.T) {
	two, three, four := threeCases[0], threeCases[1], threeCases[2]
	none, otherTwo := "1 3 1 1 0 1\n1 1\n1 3\n1 2\n", "3 1 1 1 0 0\n1 1\n3 1\n"
	sort := object{"gesture": object{"kind": "sortCases"}}
	inEachLayout(t, func(e *editor, file func(...string) string) {
		text := file(none, four, otherTwo, three, two)
		e.open(text)
		result := as[edited](e, e.ask(methodEdit, e.ofCase(2, sort)))
		sorted := apply(text, result.Edits)
		if sorted != file(otherTwo, two, three, four, none) || result.Case != 4 {
			e.Errorf("got %q, and case %d", sorted, result.Case)
		}
		e.retype(sorted)
		if again := as[edited](e, e.ask(methodEdit, e.ofCase(4, sort))); len(again.Edits) > 0 || again.Note == "" {
			e.Errorf("sorted again: got %+v", again)
		}
		undone := object{"position": at(0, 0), "bookmark": e.boardFor(object{"case": 4}).Bookmark}
		if e.retype(text); e.boardFor(undone).Case != 2 {
			e.Error("the bookmark lost its case in the undo")
		}
		if e.retype(file(none, four, otherTwo, three, three)); e.boardFor(undone).Case != 1 {
			e.Error("the bookmark outweighed the position after a case changed")
		}
		e.retype(file(four, "1 3 1 1 0 0\n1 1\n1 9\n"))
		if m := e.response(e.request(methodEdit, e.ofCase(1, sort))); m.Error == nil || !strings.HasPrefix(m.Error.Message, "fix the errors in case 2") {
			e.Errorf("with a broken case: got %s, %+v", m.Result, m.Error)
		}
	})
}

func TestTheStampChangesWithTheTextAndTheSettings(t *testing.T) {
	e := start(t, setup{})
	seen := map[string]bool{}
	for i, change := range []func(){
		func() { e.open(smallCase) },
		func() { e.retype(smallCase + "\n") },
		func() { e.configure(object{"tail": "frees"}) },
		func() { e.configure(object{"tail": "frees", "timeout": 20}) },
	} {
		change()
		e.ask("workspace/executeCommand", e.lenses()[0].Command)
		b := e.boardFor(nil)
		if seen[b.Stamp] || b.Stamp != e.boardFor(object{"position": at(3, 0)}).Stamp || fmt.Sprint(b.Locked) != "[1]" {
			t.Errorf("change %d: got %+v", i, b)
		}
		seen[b.Stamp] = true
	}
}

func TestAReasonIsGivenOnce(t *testing.T) {
	e := start(t, setup{})
	for text, hasReason := range map[string]bool{cases.Read(t, "rules/walled-off.in"): true, "1\n3 3 1 2 2 0\n1 1\n2 2\n3 3\n1 2\n2 1\n": false} {
		e.open(text)
		e.ask("workspace/executeCommand", e.lenses()[0].Command)
		if a := e.boardFor(nil).Answer; a.Summary != "No solution (-1)" || (a.Reason != "") != hasReason {
			t.Errorf("got %+v", a)
		}
	}
}

func TestCellRange(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n3 3 1 1 0 2\n1 1\n3 3\n2 2\n1 9\n")
	for c, want := range map[cell]int{{1, 1}: 2, {3, 3}: 3, {2, 2}: 4, {1, 3}: 5, {3, 1}: 1} {
		if got := as[extent](t, e.ask(methodCellRange, e.ofCase(1, object{"cell": c}))); got.Start.Line != want {
			t.Errorf("%v: got %+v", c, got)
		}
	}
}

func TestOverview(t *testing.T) {
	e := start(t, setup{})
	e.open("3\n" + easyCase + threeCases[1] + "1 3 1 1 0 1\n1 1\n1 9\n1 2\n")
	e.awaitTitles("2 steps", "3 steps", "Fix 1 error to solve")
	wantJSON(t, `[
		{"case": 2, "height": 1, "width": 4, "snake": [{"row": 1, "col": 1}], "walls": [], "locked": [],
		 "beans": [{"row": 1, "col": 4, "number": 1, "glyph": "1", "range": `+string(asJSON(extent{at(6, 0), at(6, 3)}))+`}],
		 "answer": {"status": "solved", "summary": "3 steps", "steps": 3}},
		{"case": 3, "height": 1, "width": 3, "snake": [{"row": 1, "col": 1}], "beans": [], "walls": [{"row": 1, "col": 2}], "locked": [],
		 "answer": {"status": "invalid", "summary": "Fix 1 error to solve"}}]`,
		e.ask(methodOverview, e.ofCase(2, object{"count": 50})))
	e.retype("300\n" + strings.Repeat(easyCase, 300))
	if page := as[[]thumbnail](t, e.ask(methodOverview, e.ofCase(1, object{"count": 300}))); len(page) != 100 {
		t.Errorf("got %d cases in one reply", len(page))
	}
}

func TestANumberAloneIsNoRoute(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n" + easyCase)
	for moves, want := range map[string]string{"42": "'4' is no move (character 1)", "2 R x": "'x' is no move (character 5)"} {
		if m := e.response(e.request(methodPlay, e.ofCase(1, object{"moves": moves}))); m.Error == nil || !strings.Contains(m.Error.Message, want) {
			t.Errorf("%q: got %s, %+v", moves, m.Result, m.Error)
		}
	}
}

func TestASortIsOneEdit(t *testing.T) {
	e := start(t, setup{})
	e.open("3\n" + threeCases[2] + threeCases[0] + threeCases[1])
	e.awaitTitles("4 steps", "2 steps", "3 steps")
	if edits := as[edited](t, e.ask(methodEdit, e.ofCase(1, object{"gesture": object{"kind": "sortCases"}}))).Edits; len(edits) != 1 {
		t.Errorf("got %+v", edits)
	}
}

func TestACaseWhoseLinesChangedRoleIsNotRewritten(t *testing.T) {
	e := start(t, setup{})
	e.open("2\n4 4 1 2 0 2\n1 1\n1 3\n4 4\n1 2\n2 2\n" + easyCase)
	e.change(testURI, object{"range": extent{at(7, 0), at(7, 0)}, "text": "3 2\n"})
	e.change(testURI, object{"range": extent{at(4, 0), at(5, 0)}, "text": ""})
	e.diagnostics(testURI, "role-changed")
	for _, c := range []struct {
		number  int
		gesture object
	}{
		{1, stroke("wall", 3, 3)},
		{1, object{"gesture": object{"kind": "rotateClockwise"}}},
		{2, object{"gesture": object{"kind": "moveCaseUp"}}},
		{2, object{"gesture": object{"kind": "sortCases"}}},
	} {
		if m := e.response(e.request(methodEdit, e.ofCase(c.number, c.gesture))); m.Error == nil || !strings.Contains(m.Error.Message, "was a wall") {
			t.Errorf("%v: got %s, %+v", c, m.Result, m.Error)
		}
	}
	if got := titlesOf(e.actions(testURI, at(1, 0), "refactor")); !slices.Equal(got, []string{"Delete case 1"}) {
		t.Errorf("offered %q", got)
	}
}
