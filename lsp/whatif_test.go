package lsp

import (
	"context"
	"encoding/json"
	"maps"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/testkit/cases"
	"snakels/internal/whatif"
	"snakels/solve"
)

// ofCase gives the parameters of a request about a case of the latest text.
func (e *editor) ofCase(number int, more object) object {
	params := object{"textDocument": object{"uri": testURI, "version": e.versions[testURI]}, "case": number}
	maps.Copy(params, more)
	return params
}

type shownMap struct {
	Done  bool
	Title string
	Best  *cell
	Cells []json.RawMessage
}

func (e *editor) wholeMap(number, bean int) (m shownMap) {
	e.Helper()
	for !m.Done {
		m = as[shownMap](e, e.ask(methodWhatIf, e.ofCase(number, object{"bean": bean})))
	}
	return m
}

func wantJSON(t *testing.T, want string, got json.RawMessage) {
	t.Helper()
	if diff := cmp.Diff(as[any](t, []byte(want)), as[any](t, got)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatIfFollowsEdits(t *testing.T) {
	e := start(t, setup{})
	e.open("2\n" + easyCase + "2 3 1 1 0 1\n1 1\n1 3\n2 3\n")
	e.wholeMap(2, 0)
	wantJSON(t, `{"done": true, "title": "No single change on this map makes the answer longer",
		"legend": [{"effect": "unsolvable", "sign": "-1", "meaning": "no solution"}], "cells": [
		{"row": 1, "col": 2, "status": "unsolvable", "steps": -1, "effect": "unsolvable", "marked": true, "label": "-1", "text": "With a wall at 1 2: no solution"},
		{"row": 2, "col": 1, "status": "solved", "steps": 2, "routes": 1, "effect": "same", "marked": false, "label": "2", "text": "With a wall at 2 1: 2 steps (unchanged)"},
		{"row": 2, "col": 2, "status": "solved", "steps": 2, "routes": 1, "effect": "same", "marked": false, "label": "2", "text": "With a wall at 2 2: 2 steps (unchanged)"},
		{"row": 2, "col": 3, "status": "solved", "steps": 2, "routes": 1, "effect": "same", "marked": false, "label": "2", "text": "Without the wall at 2 3: 2 steps (unchanged)"}]}`,
		e.ask(methodWhatIf, e.ofCase(2, nil)))

	outdated := e.ofCase(2, nil)
	e.retype("2\n" + easyCase + "2 3 1 1 0 0\n1 1\n1 3\n")
	e.wantError(e.request(methodWhatIf, outdated), -32801)
	for bean, want := range []string{
		"Longest: a wall at 1 2 gives 4 steps (+2)", "Longest: bean 1 at 2 3 gives 3 steps (+1)", "Longest: a new bean at 2 1 gives 4 steps (+2)",
	} {
		if m := e.wholeMap(2, bean); m.Title != want || m.Best == nil {
			t.Errorf("bean %d: got %+v", bean, m)
		}
	}
	e.wantError(e.request(methodWhatIf, e.ofCase(2, object{"bean": 3})), -32803)
	e.wantError(e.request(methodWhatIf, e.ofCase(3, nil)), -32602)
	e.retype("1\n1 3 1 1 0 0\n1 1\n1 9\n")
	e.wantError(e.request(methodWhatIf, e.ofCase(1, nil)), -32803)
}

func TestStillNoSolutionIsNotMarked(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n1 4 1 1 0 1\n1 1\n1 4\n1 2\n")
	e.wholeMap(1, 0)
	wantJSON(t, `{"done": true, "title": "One change solves it. Longest: removing the wall at 1 2 gives 3 steps", "best": {"row": 1, "col": 2},
		"legend": [{"effect": "solves", "sign": "3", "meaning": "steps, solves it"}], "cells": [
		{"row": 1, "col": 2, "status": "solved", "steps": 3, "effect": "solves", "marked": true, "longest": true, "label": "3", "text": "Without the wall at 1 2: 3 steps"},
		{"row": 1, "col": 3, "status": "unsolvable", "steps": -1, "effect": "unsolvable", "marked": false, "label": "-1", "text": "With a wall at 1 3: still no solution"}]}`,
		e.ask(methodWhatIf, e.ofCase(1, nil)))
}

func TestWhatIfFollowsTheTailRule(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n1 4 2 1 0 0\n1 3\n1 2\n1 4\n")
	before := string(e.wholeMap(1, 1).Cells[0])
	e.configure(object{"tail": "frees"})
	if after := string(e.wholeMap(1, 1).Cells[0]); !strings.Contains(before, "1 1: no solution") || !strings.Contains(after, "1 1: 2 steps (+1)") {
		t.Errorf("got %s, and then %s", before, after)
	}
}

func TestWhatIfWaitsForTheLevelsOwnAnswer(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("1\n" + hardCase)
	wantJSON(t, `{"done": false, "title": "Solving…", "legend": [], "cells": []}`, e.ask(methodWhatIf, e.ofCase(1, nil)))
	receive(t, held).finish <- nil
	if m := e.wholeMap(1, 1); len(m.Cells) != 18 || !strings.Contains(string(m.Cells[0]), "1 2: 1 step (-17)") {
		t.Errorf("got %s", m.Cells)
	}
}

func TestAnEditEndsAMapAndAHint(t *testing.T) {
	var s *server
	e := start(t, setup{prepare: func(made *server) { s = made }})
	e.open(cases.Read(t, "sample.in"))
	e.awaitTitles("21 steps")
	defer s.pool.Pause()() // so that neither can end by itself
	if m := as[shownMap](t, e.ask(methodWhatIf, e.ofCase(1, object{"bean": 1}))); m.Done || !strings.HasPrefix(m.Title, "Searching…") {
		t.Fatalf("got %+v", m)
	}
	doc := s.snapshotOf(testURI)
	hint := e.request(methodPlay, e.ofCase(1, object{"hint": true}))
	e.retype("1\n" + easyCase)
	e.wantError(hint, -32801)
	receive(t, doc.tasks[mapKey{0, 1, solve.Solved}].(*task[*whatif.Map]).ended)
}

func TestAMapRestsWhenNobodyAsksAndThenGoesOn(t *testing.T) {
	var s *server
	e := start(t, setup{prepare: func(made *server) { s = made }})
	e.open(cases.Read(t, "sample.in"))
	e.awaitTitles("21 steps")
	resume := s.pool.Pause()
	e.ask(methodWhatIf, e.ofCase(1, nil))
	receive(t, s.snapshotOf(testURI).tasks[mapKey{0, 0, solve.Solved}].(*task[*whatif.Map]).ended)
	resume()
	if m := e.wholeMap(1, 0); m.Title != "Fewest routes: a wall at 2 3 leaves 12 routes. Longest: a wall at 1 4 gives 31 steps (+10)" || len(m.Cells) != 65 {
		t.Errorf("got %q and %d cells", m.Title, len(m.Cells))
	}
}

func TestPlay(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	e.awaitTitles("6 steps")
	play := func(params object) json.RawMessage { return e.ask(methodPlay, e.ofCase(1, params)) }
	wantJSON(t, `{"route": "D", "eaten": [], "locked": [1], "won": false, "refused": {"row": 2, "col": 2}, "message": "2 2 is a wall",
		"snake": [{"row": 2, "col": 3, "segment": 1, "glyph": "@"}, {"row": 1, "col": 3, "segment": 2, "glyph": "v"}, {"row": 1, "col": 2, "segment": 3, "glyph": ">"}]}`,
		play(object{"route": "D", "moves": "L"}))
	for want, params := range map[string]object{
		`"next":{"row":3,"col":3},"message":"3 steps left at best; go left"`: {"route": "RDD", "hint": true},
		`"eaten":[2,1],"locked":[],"won":true,"message":"6 steps; that is`:   {"moves": "rdd lll", "hint": true},
	} {
		if got := play(params); !strings.Contains(string(got), want) {
			t.Errorf("%v: got %s", params, got)
		}
	}
	e.wantError(e.request(methodPlay, e.ofCase(1, object{"moves": "north"})), -32803)
}

func TestHoverTellsTheAnswerWithout(t *testing.T) {
	const text = "1\n2 3 1 1 0 1\n1 1\n1 3\n1 2\n"
	for capabilities, want := range map[string]string{
		fullClient: `{"kind":"markdown","value":"**Case 1: wall**\n\nWithout it: 2 steps (-2), 1 route\n`,
		"{}":       `{"kind":"plaintext","value":"Case 1: wall\nWithout it: 2 steps (-2), 1 route\n `,
	} {
		e := start(t, setup{capabilities: capabilities})
		e.open(text)
		e.awaitTitles("4 steps")
		if got := e.ask("textDocument/hover", about(testURI, object{"position": at(4, 0)})); !strings.Contains(string(got), want) {
			t.Errorf("got %s", got)
		}
	}
}

func TestAPanicInATaskFailsOnlyThatTask(t *testing.T) {
	var s *server
	e := start(t, setup{prepare: func(made *server) { s = made }})
	e.open("1\n" + easyCase)
	defer e.awaitTitles("2 steps")
	faulty := keepUp(s, s.snapshotOf(testURI), "key", 0, func(context.Context, int) error { panic("a fault") })
	if done, err := faulty.await(t.Context()); done || err == nil {
		t.Errorf("got %v, %v", done, err)
	}
}

func TestOnOneCoreNoMapHintOrHoverWaitsForAnotherCase(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("2\n" + hardCase + "2 3 1 1 0 1\n1 1\n1 3\n1 2\n")
	receive(t, held) // and it never ends
	e.awaitTitles("Solving…", "4 steps")
	if got := e.ask("textDocument/hover", about(testURI, object{"position": at(7, 0)})); !strings.Contains(string(got), "Without it: 2 steps") {
		t.Errorf("hover: %s", got)
	}
	if got := e.ask(methodPlay, e.ofCase(2, object{"hint": true})); !strings.Contains(string(got), "go down") {
		t.Errorf("hint: %s", got)
	}
	if m := e.wholeMap(2, 0); len(m.Cells) != 4 {
		t.Errorf("map: %s", m.Cells)
	}
}

func TestOnOneCoreTheCaseInViewIsSolvedFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for method, params := range map[string]object{
		"textDocument/inlayHint": {"range": extent{at(4, 0), at(6, 0)}}, "textDocument/hover": {"position": at(4, 0)},
		methodBoard: nil, methodPlay: nil, methodWhatIf: nil,
	} {
		t.Run(method, func(t *testing.T) {
			engine, held := heldEngine()
			e := start(t, setup{engine: engine})
			e.open("2\n" + hardCase + strings.Replace(hardCase, "\n1 1\n", "\n1 2\n", 1))
			first := receive(t, held)
			e.ask(method, e.ofCase(2, params))
			receive(t, first.ctx.Done())
			receive(t, held).finish <- nil
			e.awaitTitles("Solving…", "17 steps")
		})
	}
}
