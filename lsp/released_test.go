package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"go.lsp.dev/uri"

	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/solve"
)

// The tests here spell out what clients were promised, and use none of the server's own
// names for it. The server may add to it, but never drop or rename any of it.

// missing lists what got lacks of want. An object may have more members, and an array
// more elements at its end. A null in want stands for any value.
func missing(path string, want, got any) (lacks []string) {
	switch want := want.(type) {
	case nil:
		if got != nil {
			return nil
		}
	case object:
		if got, ok := got.(object); ok {
			for name, member := range want {
				lacks = append(lacks, missing(path+"."+name, member, got[name])...)
			}
			return lacks
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) >= len(want) {
			for i := range want {
				lacks = append(lacks, missing(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
			}
			return lacks
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, but was released as %v", path, got, want)}
}

func (e *editor) wantReleased(what, want string, got []byte) {
	e.Helper()
	for _, lack := range missing(what, as[any](e, []byte(want)), as[any](e, got)) {
		e.Error(lack)
	}
}

func TestReleasedInitializeResult(t *testing.T) {
	e := start(t, setup{prepare: func(s *server) { s.version = "1.2.3" }})
	e.wantReleased("initialize", `{
		"serverInfo": {"name": "snakels", "version": "1.2.3"},
		"capabilities": {
			"positionEncoding": "utf-16",
			"textDocumentSync": {"openClose": true, "change": 2, "save": true},
			"codeLensProvider": {"resolveProvider": false},
			"executeCommandProvider": {"commands": ["snakels.solve", "snakels.writeAnswers"]},
			"codeActionProvider": {"codeActionKinds": ["quickfix", "refactor.rewrite", "source.fixAll"]},
			"semanticTokensProvider": {
				"full": true, "legend": {"tokenTypes": ["function", "string", "type", "comment", "keyword"], "tokenModifiers": []}
			},
			"inlayHintProvider": true, "hoverProvider": true, "documentSymbolProvider": true, "foldingRangeProvider": true,
			"definitionProvider": true, "referencesProvider": true, "documentFormattingProvider": true
		}
	}`, e.initResult)
}

func TestReleasedSettings(t *testing.T) {
	var s *server
	start(t, setup{prepare: func(started *server) { s = started }})
	defaults := settings{
		Config: schedule.Config{Tail: solve.TailBlocks, Timeout: 10 * time.Second, Memory: 256 << 20},
		detect: true, hintHeader: true, hintRoles: true,
	}
	for raw, change := range map[string]func(*settings){
		`{}`:                                func(*settings) {},
		`{"tail": "blocks"}`:                func(*settings) {},
		`{"tail": "frees"}`:                 func(s *settings) { s.Tail = solve.TailFrees },
		`{"timeout": 0.5}`:                  func(s *settings) { s.Timeout = time.Second / 2 },
		`{"snakels": {"memory": 8}}`:        func(s *settings) { s.Memory = 8 << 20 },
		`{"detect": false}`:                 func(s *settings) { s.detect = false },
		`{"inlayHints": {"header": false}}`: func(s *settings) { s.hintHeader = false },
		`{"inlayHints": {"answer": true}}`:  func(s *settings) { s.hintAnswers = true },
		`{"inlayHints.roles": false}`:       func(s *settings) { s.hintRoles = false },
	} {
		want := defaults
		change(&want)
		if got := s.readSettings(defaultSettings(false), []byte(raw)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, want %+v", raw, got, want)
		}
	}
}

const (
	// lockedCase has one shortest route, RR.
	lockedCase = "2 4 2 2 1 1\n1 2\n1 1\n1 4\n1 3\n2 1\n2 2\n"
	walledCase = "1 3 1 1 0 1\n1 1\n1 3\n1 2\n"
	faultyCase = "1 3 1 1 0 0\n1 1\n1 4\n"
)

func TestReleasedCommands(t *testing.T) {
	e := start(t, setup{options: object{"memory": 1}})
	e.open("4\n" + lockedCase + walledCase + faultyCase + cases.Read(t, "past-the-budget.in")[2:])
	e.wantReleased("lenses", `[{"command": {"command": "snakels.solve", "arguments": [{"uri": "`+testURI+`", "case": 1}]}}]`,
		e.ask("textDocument/codeLens", about(testURI, nil)))
	solveCase := func(n int) object {
		return object{"command": "snakels.solve", "arguments": []any{object{"uri": testURI, "case": n}}}
	}
	for i, want := range []string{
		`{"file": "` + testURI + `", "case": 1, "status": "solved", "steps": 2, "route": "RR"}`,
		`{"case": 2, "status": "unsolvable", "steps": -1, "reason": {"code": "walled-off", "message": null}}`,
		`{"case": 3, "status": "invalid"}`,
		`{"case": 4, "status": "gave-up", "atLeast": null}`,
	} {
		e.wantReleased("snakels.solve", want, e.ask("workspace/executeCommand", solveCase(i+1)))
	}

	path := filepath.Join(t.TempDir(), "1.in")
	save(t, path, "1\n"+lockedCase)
	e.openAs(string(uri.File(path)), "snake", "1\n"+lockedCase)
	e.ask("workspace/executeCommand", object{"command": "snakels.writeAnswers", "arguments": []any{object{"uri": uri.File(path)}}})
	if got, err := os.ReadFile(filepath.Join(filepath.Dir(path), "1.ans")); string(got) != "2\n" {
		t.Errorf("snakels.writeAnswers wrote %q (%v)", got, err)
	}
}

func TestReleasedBoard(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("4\n" + lockedCase + walledCase + faultyCase + hardCase)
	e.awaitTitles("2 steps", "No solution", "Fix 1 error", "Solving…")
	board := func(number int) []byte {
		return e.ask("snakels/board", about(testURI, object{"position": at(2, 0), "case": number}))
	}
	line := func(n int) string { return string(asJSON(extent{at(n, 0), at(n, 3)})) }
	for number, want := range []string{
		0: `{"case": 1, "cursor": [{"row": 1, "col": 2}]}`,
		1: `{"uri": "` + testURI + `", "version": 1, "case": 1, "cases": 4, "height": 2, "width": 4, "problems": [],
			"header": {"start": {"line": 1, "character": 0}, "end": {"line": 1, "character": 11}},
			"snake": [{"row": 1, "col": 2, "segment": 1, "glyph": "@", "range": ` + line(2) + `}, {"glyph": ">"}],
			"beans": [{"row": 1, "col": 4, "number": 1, "glyph": "1", "key": 2, "eatenAt": 2, "range": ` + line(4) + `}],
			"walls": [{"row": 2, "col": 2, "range": ` + line(7) + `}],
			"answer": {"status": "solved", "title": "2 steps", "route": "RR", "path": [{"row": 1, "col": 3}], "blame": []}}`,
		2: `{"answer": {"status": "unsolvable", "path": [], "blame": [{"row": 1, "col": null}]}}`,
		3: `{"answer": {"status": "invalid"}, "problems": [
			{"severity": "error", "code": "out-of-range", "message": null, "range": {"start": {"line": 14}}, "cells": [{"row": 1, "col": 3}]}]}`,
		4: `{"answer": {"status": "solving"}}`,
	} {
		e.wantReleased("board", want, board(number))
	}
	receive(t, held).finish <- &solve.Result{Status: solve.GaveUp}
	e.wantReleased("boardChanged", `{"uri": "`+testURI+`"}`, e.heard("snakels/boardChanged", "").Params)
	e.awaitTitles("2 steps", "No solution", "Fix 1 error", "At least")
	e.wantReleased("board", `{"answer": {"status": "gave-up"}}`, board(4))
}

func TestReleasedGestures(t *testing.T) {
	e := start(t, setup{})
	const text = "1\n" + lockedCase
	e.open(text)
	ask := func(version int, gesture string) string {
		return e.request("snakels/gesture", object{
			"textDocument": object{"uri": testURI, "version": version}, "case": 1, "gesture": as[any](t, []byte(gesture)),
		})
	}
	for gesture, header := range map[string]string{
		`{"kind": "toggleWalls", "cells": [{"row": 2, "col": 4}]}`:         "1\n2 4 2 2 1 2\n",
		`{"kind": "addBean", "cells": [{"row": 2, "col": 4}]}`:             "1\n2 4 2 3 1 1\n",
		`{"kind": "moveBean", "bean": 1, "cells": [{"row": 2, "col": 4}]}`: "1\n2 4 2 2 1 1\n1 2\n1 1\n2 4\n",
		`{"kind": "removeBean", "bean": 1}`:                                "1\n2 4 2 1 0 1\n",
		`{"kind": "setKey", "bean": 2, "key": 1}`:                          "1\n2 4 2 2 2 1\n",
		`{"kind": "drawSnake", "cells": [{"row": 2, "col": 4}]}`:           "1\n2 4 1 2 1 1\n",
		`{"kind": "resize", "height": 3, "width": 5}`:                      "1\n3 5 2 2 1 1\n",
		`{"kind": "addCase"}`:                                              "2\n2 4 2 2 1 1\n",
	} {
		if m := e.response(ask(1, gesture)); m.Error != nil {
			t.Errorf("%s: %+v", gesture, m.Error)
		} else if got := apply(text, as[[]textEdit](t, m.Result)); !strings.HasPrefix(got, header) {
			t.Errorf("%s gives %q", gesture, got)
		}
	}
	e.wantError(ask(2, `{"kind": "addCase"}`), -32801)
	e.wantError(ask(1, `{"kind": "removeBean", "bean": 9}`), -32803)
}
