package lsp

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.lsp.dev/uri"

	"snakels/internal/picture"
	"snakels/internal/testkit/cases"
	"snakels/parse"
)

func (e *editor) board(p position) json.RawMessage {
	e.Helper()
	return e.ask(methodBoard, about(testURI, object{"position": p}))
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
		"cursor": [{"row": 1, "col": 1}], "problems": [], "locked": [],
		"settings": {"tail": "blocks", "timeout": 10, "memory": 256},
		"answer": {"status": "solved", "steps": 1, "summary": "1 step", "title": "1 step", "route": "D", "path": [{"row": 2, "col": 2}], "blame": [],
		           "strokes": [[{"row": 1, "col": 2}, {"row": 2, "col": 2}]]}}`
	got := as[map[string]any](t, e.board(at(6, 1)))
	for _, testedElsewhere := range []string{"transforms", "stamp", "bookmark"} {
		delete(got, testedElsewhere)
	}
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

func TestAGestureIsRefusedOnAnOutdatedOrUnclearText(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	outdated := e.ofCase(1, stroke("wall", 2, 4))
	e.retype(smallCase + "2 3\n")
	e.wantError(e.request(methodEdit, outdated), -32801)
	e.wantError(e.request(methodEdit, e.ofCase(1, stroke("wall", 2, 4))), -32803)
}

// threeCases have boards 3, 4 and 5 wide.
var threeCases = []string{easyCase, "1 4 1 1 0 0\n1 1\n1 4\n", "1 5 1 1 0 0\n1 1\n1 5\n"}

// inEachLayout calls a test with a way to write cases as a file.
func inEachLayout(t *testing.T, test func(e *editor, file func(cases ...string) string)) {
	for name, end := range map[string]string{"LF": "\n", "CRLF": "\r\n", "one line": " "} {
		for _, last := range []string{end, ""} {
			t.Run(name, func(t *testing.T) {
				test(start(t, setup{}), func(cases ...string) string {
					return strings.ReplaceAll(fmt.Sprint(len(cases), "\n", strings.TrimSpace(strings.Join(cases, ""))), "\n", end) + last
				})
			})
		}
	}
}

func (e *editor) afterGesture(text string, number int, g object) string {
	e.Helper()
	return apply(text, as[edited](e, e.ask(methodEdit, e.ofCase(number, object{"gesture": g}))).Edits)
}

const starter = "3 4 2 1 0 1\n1 2\n1 1\n3 4\n2 2\n"

func TestAddCase(t *testing.T) {
	add := object{"kind": "addCase"}
	inEachLayout(t, func(e *editor, file func(...string) string) {
		text := file(threeCases...)
		e.open(text)
		for after := 1; after <= 3; after++ {
			if got, want := e.afterGesture(text, after, add), file(slices.Insert(slices.Clone(threeCases), after, starter)...); got != want {
				e.Errorf("after case %d: got %q, want %q", after, got, want)
			}
		}
		e.wantError(e.request(methodEdit, e.ofCase(0, object{"gesture": add})), -32803)
		e.wantError(e.request(methodEdit, e.ofCase(4, object{"gesture": add})), -32602)
	})
	for text, want := range map[string]string{"": "1\n" + starter, "0\r\n": strings.ReplaceAll("1\n"+starter, "\n", "\r\n")} {
		e := start(t, setup{})
		e.open(text)
		if got := e.afterGesture(text, 0, add); got != want {
			t.Errorf("%q: got %q", text, got)
		}
		outdated := e.ofCase(0, object{"gesture": add})
		e.retype(text + " ")
		e.wantError(e.request(methodEdit, outdated), -32801)
	}
}

func TestBoardOfANamedCase(t *testing.T) {
	inEachLayout(t, func(e *editor, file func(...string) string) {
		e.open(file(threeCases...))
		for asked, want := range map[int]int{0: 1, 1: 1, 2: 2, 3: 3, 9: 3} {
			b := as[struct {
				Case, Width int
				Cursor      []cell
			}](e, e.ask(methodBoard, about(testURI, object{"position": at(0, 0), "case": asked})))
			if b.Case != want || b.Width != want+2 || len(b.Cursor) > 0 {
				e.Errorf("case %d: got %+v", asked, b)
			}
		}
	})
	e := start(t, setup{})
	e.open("3\n" + strings.Join(threeCases, ""))
	for asked, want := range map[int]string{1: `"cursor":[]`, 2: `"cursor":[{"row":1,"col":4}]`} {
		if got := e.ask(methodBoard, about(testURI, object{"position": at(6, 0), "case": asked})); !strings.Contains(string(got), want) {
			t.Errorf("case %d, with the cursor on a bean of case 2: got %s", asked, got)
		}
	}
}

func TestMovingAndCopyingACase(t *testing.T) {
	a, b, c := threeCases[0], threeCases[1], threeCases[2]
	inEachLayout(t, func(e *editor, file func(...string) string) {
		text := file(a, b, c)
		e.open(text)
		up, down := object{"kind": "moveCaseUp"}, object{"kind": "moveCaseDown"}
		got := []string{e.afterGesture(text, 1, down), e.afterGesture(text, 2, up), e.afterGesture(text, 2, down), e.afterGesture(text, 3, up)}
		if diff := cmp.Diff([]string{file(b, a, c), file(b, a, c), file(a, c, b), file(a, c, b)}, got); diff != "" {
			e.Error(diff)
		}
		e.wantError(e.request(methodEdit, e.ofCase(1, object{"gesture": up})), -32803)
		e.wantError(e.request(methodEdit, e.ofCase(3, object{"gesture": down})), -32803)
		for i, own := range threeCases {
			if got := as[string](e, e.ask(methodCaseText, e.ofCase(i+1, nil))); !slices.Equal(strings.Fields(got), strings.Fields(file(own))) {
				e.Errorf("case %d alone: got %q", i+1, got)
			}
		}
	})
}

func TestTheBoardsTransformsAreGestures(t *testing.T) {
	e := start(t, setup{})
	text := "2\n" + easyCase + "3 3 1 1 0 1\n1 1\n3 3\n1 3\n"
	e.open(text)
	menu := as[struct{ Transforms []transform }](t, e.board(at(4, 0))).Transforms
	var got []string
	for _, item := range menu {
		if item.Kind == makePuzzle.kind || item.Kind == removeIdle.kind {
			got = append(got, item.Kind) // remake_test.go has what they do
			continue
		}
		g := object{"kind": item.Kind}
		if item.AtCell {
			e.wantError(e.request(methodEdit, e.ofCase(2, object{"gesture": g})), -32602)
			g["cells"] = []cell{{2, 2}}
		}
		made := parse.Parse([]byte(e.afterGesture(text, 2, g))).Cases[item.Case-1].Level
		got = append(got, item.Kind+" "+strings.Join(strings.Fields(picture.Draw(*made)), "/"))
	}
	want := []string{
		"rotateClockwise ..@/.../1.#", "rotateAnticlockwise #.1/.../@..", "mirrorLeftRight #.@/.../1..", "mirrorTopBottom ..1/.../@.#",
		"insertRowAbove @.#/.../.../..1", "insertRowBelow @.#/.../.../..1", "insertColumnLeft @..#/..../...1", "insertColumnRight @..#/..../...1",
		"deleteRow @.#/..1", "deleteColumn @#/../.1", "moveCaseUp @.#/.../..1", "makePuzzle", "removeIdle", "sortCases @.#/.../..1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestCopyActionCreatesAFileOfItsOwn(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "1-case2.snake"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	document, created := string(uri.File(filepath.Join(dir, "1.in"))), string(uri.File(filepath.Join(dir, "1-case2-2.snake")))
	for operations, want := range map[string]bool{`["create"]`: true, `[]`: false} {
		e := start(t, setup{capabilities: `{"workspace": {"workspaceEdit": {"documentChanges": true, "resourceOperations": ` + operations + `}},
			"window": {"showDocument": {"support": true}},
			"textDocument": {"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}}}`})
		e.openAs(document, "snake", "3\n"+strings.Join(threeCases, ""))
		actions := e.actions(document, at(4, 0), "refactor.rewrite")
		i := slices.IndexFunc(actions, func(a action) bool { return a.Title == "Copy case 2 to 1-case2-2.snake" })
		if i >= 0 != want {
			t.Fatalf("a client that can %s: got %+v", operations, actions)
		}
		if !want {
			continue
		}
		if fill := actions[i].Edit.DocumentChanges[1]; fill.TextDocument.URI != created || apply("", fill.Edits) != "1\n"+threeCases[1] {
			t.Errorf("got %+v", fill)
		}
		e.ask("workspace/executeCommand", actions[i].Command)
		e.heard("window/showDocument", created)
	}
}

func TestACopyIsShownOnlyToAClientThatCan(t *testing.T) {
	e := start(t, setup{capabilities: `{}`})
	document := e.open("1\n" + easyCase).URI
	target := object{"uri": document, "copy": "file:///copy.snake"}
	e.wantError(e.request("workspace/executeCommand", object{"command": "snakels.showCopy", "arguments": []any{target}}), -32803)
}
