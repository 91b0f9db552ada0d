package lsp

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/testkit/cases"
)

func (e *editor) board(p position) json.RawMessage {
	e.Helper()
	return e.ask(methodBoard, about(testURI, object{"position": p}))
}

func (e *editor) gesture(version int, g object) (id string) {
	return e.request(methodGesture, object{"textDocument": object{"uri": testURI, "version": version}, "case": 1, "gesture": g})
}

func TestBoard(t *testing.T) {
	e := start(t, setup{})
	e.open("2\n" + easyCase + "2 2 2 1 0 1\n1 2\n1 1\n2 2\n2 1\n")
	e.awaitTitles("2 steps", "1 step")
	line := func(n int) string { return string(asJSON(extent{at(n, 0), at(n, 3)})) }
	want := `{"uri": "` + testURI + `", "version": 1, "case": 2, "cases": 2, "height": 2, "width": 2,
		"header": {"start": {"line": 4, "character": 0}, "end": {"line": 4, "character": 11}},
		"snake": [{"row": 1, "col": 2, "segment": 1, "glyph": "@", "range": ` + line(5) + `},
		          {"row": 1, "col": 1, "segment": 2, "glyph": ">", "range": ` + line(6) + `}],
		"beans": [{"row": 2, "col": 2, "number": 1, "glyph": "1", "eatenAt": 1, "range": ` + line(7) + `}],
		"walls": [{"row": 2, "col": 1, "range": ` + line(8) + `}],
		"cursor": [{"row": 1, "col": 1}], "problems": [],
		"answer": {"status": "solved", "title": "1 step", "route": "D", "path": [{"row": 2, "col": 2}], "blame": [],
		           "strokes": [[{"row": 1, "col": 2}, {"row": 2, "col": 2}]]}}`
	got := as[map[string]any](t, e.board(at(6, 1)))
	delete(got, "transforms") // they have a test of their own
	if diff := cmp.Diff(as[map[string]any](t, []byte(want)), got); diff != "" {
		t.Error(diff)
	}
	if e.retype(""); string(e.board(at(0, 0))) != "null" {
		t.Error("an empty file has a board")
	}
}

func TestBoardOfATroubledCase(t *testing.T) {
	e := start(t, setup{})
	for name, parts := range map[string][]string{
		"broken/three-mistakes.in": {`"status":"invalid"`, `"cells":[{"row":2,"col":9}]`, `"cells":[{"row":7,"col":5}]`, `"glyph":"o"`, `"key":2`},
		"rules/walled-off.in":      {`"status":"unsolvable"`, `"blame":[{"row":`},
	} {
		e.open(cases.Read(t, name))
		e.ask("workspace/executeCommand", e.lenses()[0].Command)
		for _, part := range parts {
			if got := e.board(at(0, 0)); !strings.Contains(string(got), part) {
				t.Errorf("%s: no %s in %s", name, part, got)
			}
		}
	}
}

func TestBoardHearsOfTheAnswer(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("1\n" + hardCase)
	if got := e.board(at(0, 0)); !strings.Contains(string(got), `"status":"solving"`) {
		t.Errorf("got %s", got)
	}
	receive(t, held).finish <- nil
	for e.heard(methodBoardChanged, testURI); !strings.Contains(string(e.board(at(0, 0))), `"title":"18 steps"`); {
		e.heard(methodBoardChanged, testURI)
	}
}

func TestGestures(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	cells := func(numbers ...int) (list []cell) {
		for i := 0; i < len(numbers); i += 2 {
			list = append(list, cell{numbers[i], numbers[i+1]})
		}
		return list
	}
	for want, g := range map[string]object{
		"3 4 3 2 1 3|1 3|1 2|1 1|3 1|3 4|2 1|2 2|2 3|2 4|": {"kind": "toggleWalls", "cells": cells(2, 4, 2, 3, 1, 3)},
		"3 4 3 2 1 0|1 3|1 2|1 1|3 1|3 4|2 1|":             {"kind": "toggleWalls", "cells": cells(2, 2, 2, 3)},
		"3 4 3 3 1 1|1 3|1 2|1 1|3 1|3 4|1 4|2 1|2 2|":     {"kind": "addBean", "cells": cells(1, 4)},
		"3 4 3 2 1 1|1 3|1 2|1 1|3 2|3 4|2 1|2 2|":         {"kind": "moveBean", "bean": 1, "cells": cells(3, 2)},
		"3 4 3 1 0 1|1 3|1 2|1 1|3 1|2 2|":                 {"kind": "removeBean", "bean": 2},
		"3 4 3 2 0 1|1 3|1 2|1 1|3 1|3 4|2 2|":             {"kind": "setKey", "bean": 1, "key": 0},
		"3 4 2 2 1 1|2 4|1 4|3 1|3 4|2 1|2 2|":             {"kind": "drawSnake", "cells": cells(2, 4, 1, 4)},
		"5 10 3 2 1 1|1 3|1 2|1 1|3 1|3 4|2 1|2 2|":        {"kind": "resize", "height": 5, "width": 10},
	} {
		got := apply(smallCase, as[[]textEdit](t, e.response(e.gesture(1, g)).Result))
		if got = strings.ReplaceAll(got, "\n", "|"); got != "1|"+want {
			t.Errorf("%v: got %s", g, got)
		}
	}
	for want, g := range map[string]object{
		"2 2 is a wall":            {"kind": "addBean", "cells": cells(2, 2)},
		"1 1 is under the snake":   {"kind": "toggleWalls", "cells": cells(1, 1)},
		"9 9 is off the board":     {"kind": "moveBean", "bean": 1, "cells": cells(9, 9)},
		"there is no bean 3":       {"kind": "removeBean", "bean": 3},
		"cannot be its own key":    {"kind": "setKey", "bean": 1, "key": 1},
		"does not touch":           {"kind": "drawSnake", "cells": cells(1, 1, 3, 3)},
		"bean 1 would fall off":    {"kind": "resize", "height": 2, "width": 4},
		"sides are from 1 to 100":  {"kind": "resize", "height": 101, "width": 4},
		`there is no gesture "up"`: {"kind": "up"},
	} {
		if m := e.response(e.gesture(1, g)); m.Error == nil || !strings.Contains(m.Error.Message, want) {
			t.Errorf("%v: got %s, %+v", g, m.Result, m.Error)
		}
	}
	paint := object{"kind": "toggleWalls", "cells": cells(2, 4)}
	e.retype(smallCase + "2 3\n")
	e.wantError(e.gesture(1, paint), -32801)
	e.wantError(e.gesture(2, paint), -32803)
}
