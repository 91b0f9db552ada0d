package lsp

import (
	"slices"
	"strings"
	"testing"

	"snakels/internal/testkit/cases"
)

// remade asks for a remake until it has ended, as a board does.
func (e *editor) remade(number int, kind string) (edited, *rpcError) {
	e.Helper()
	for {
		m := e.response(e.request(methodEdit, e.ofCase(number, object{"gesture": object{"kind": kind}})))
		if m.Error != nil {
			return edited{}, m.Error
		}
		if !strings.Contains(string(m.Result), `"progress"`) {
			return as[edited](e, m.Result), nil
		}
	}
}

func (e *editor) actionTitled(title string, p position, only ...string) action {
	e.Helper()
	actions := e.actions(testURI, p, only...)
	i := slices.Index(titlesOf(actions), title)
	if i < 0 {
		e.Fatalf("no %q in %q", title, titlesOf(actions))
	}
	return actions[i]
}

func TestRemovingWhatIsIdleChecksAgainAfterEach(t *testing.T) {
	// Either wall closes the way by the top row, so each is idle, but not both.
	const text = "1\n3 3 1 1 0 3\n1 1\n3 3\n1 2\n2 2\n1 3\n"
	e := start(t, setup{})
	e.open(text)
	if got := e.awaitFacts(1).IdleWalls; len(got) != 2 {
		t.Errorf("got %v", got)
	}
	got, _ := e.remade(1, "removeIdle")
	e.retype(apply(text, got.Edits))
	if f := e.awaitFacts(1); !strings.HasPrefix(f.Line, "1 route ") || len(f.IdleWalls) > 0 || !strings.HasPrefix(got.Note, "That removed 1 wall.") {
		t.Errorf("got %+v after %+v", f, got)
	}
}

func TestRemovingWhatIsIdleIsTheHintsFix(t *testing.T) {
	e := start(t, setup{capabilities: taggingClient, noEffect: true})
	text := "2\n" + easyCase + idleKey
	e.open(text)
	e.diagnostics(testURI, "no-effect")
	fix := e.actionTitled(removeIdle.title, at(8, 1), "quickfix")
	e.ask("workspace/executeCommand", fix.Command)
	edits := as[action](t, e.heard("workspace/applyEdit", "").Params).Edit.Changes[testURI]
	if text = apply(text, edits); text != "2\n"+easyCase+"2 4 1 2 0 0\n1 1\n1 2\n1 4\n" {
		t.Errorf("got %q", text)
	}
	e.heard("window/showMessage", "Case 2: That removed the key of bean 2.")
	e.retype(text)
	e.ask("workspace/executeCommand", fix.Command)
	e.heard("window/showMessage", "the text has changed")
	if got := e.drain("workspace/applyEdit"); len(got) > 0 {
		t.Errorf("an outdated action sent %s", got[0].Params)
	}
	if again, _ := e.remade(2, "removeIdle"); len(again.Edits) > 0 || again.Note != "Nothing is idle." {
		t.Errorf("got %+v", again)
	}
}

func TestARemakeOnTheBoardEndsWhenNobodyAsksOrTheTextChanges(t *testing.T) {
	e, s := startSeen(t, setup{})
	e.open(cases.Read(t, "sample.in"))
	e.awaitTitles("21 steps")
	resume := s.pool.Pause()
	request := e.ofCase(1, object{"gesture": object{"kind": "removeIdle"}})
	wantJSON(t, `{"edits": [], "case": 1, "progress": "Removing what is idle…"}`, e.ask(methodEdit, request))
	receive(t, s.snapshotOf(testURI).tasks[[2]any{removeIdle, 0}].(*task[*remaking]).ended)
	resume()
	if got, failure := e.remade(1, "removeIdle"); len(got.Edits) == 0 {
		t.Errorf("asked again: got %+v, %+v", got, failure)
	}
	e.retype("1\n" + faultyCase)
	e.wantError(e.request(methodEdit, request), -32801)
	if _, failure := e.remade(1, "removeIdle"); failure == nil || failure.Message != "fix the case's errors first" {
		t.Errorf("got %+v", failure)
	}
}

func TestARemakesCommandShowsProgressAndCanBeCancelled(t *testing.T) {
	e, s := startSeen(t, setup{})
	e.open("1\n" + idleKey)
	e.awaitTitles("3 steps")
	defer s.pool.Pause()()
	id := e.request("workspace/executeCommand", e.actionTitled(removeIdle.title, at(1, 0)).Command)
	token := as[object](t, e.heard("$/progress", `"title":"Removing what is idle","cancellable":true`).Params)["token"]
	e.notify("window/workDoneProgress/cancel", object{"token": token})
	e.heard("$/progress", `{"kind":"end"}`)
	if m, edits := e.response(id), e.drain("workspace/applyEdit"); m.Error != nil || len(edits) > 0 {
		t.Errorf("got %+v and %d edits", m.Error, len(edits))
	}
}

func TestMakingAPuzzle(t *testing.T) {
	const dull = "4 4 4 2 0 0\n1 4\n1 3\n1 2\n1 1\n3 3\n4 1\n"
	const text = "2\n" + easyCase + dull
	e := start(t, setup{})
	for _, tail := range []string{"frees", "blocks"} {
		e.configure(object{"tail": tail})
		e.open(text)
		got, failure := e.remade(2, "makePuzzle")
		if failure != nil || got.Case != 2 || !strings.HasPrefix(got.Note, "That ") {
			t.Fatalf("%s: got %+v, %+v", tail, got, failure)
		}
		made := apply(text, got.Edits)
		e.retype(made)
		if !e.awaitFacts(2).Tight || !strings.HasPrefix(made, "2\n"+easyCase+"4 4 4 2 ") {
			t.Errorf("%s: got %q", tail, made)
		}
		if _, failure = e.remade(2, "makePuzzle"); failure == nil || !strings.Contains(failure.Message, "tight already") {
			t.Errorf("%s, again: got %+v", tail, failure)
		}
	}
	e.ask("workspace/executeCommand", e.actionTitled(makePuzzle.title, at(1, 0)).Command)
	e.heard("window/showMessage", "at least 2 beans")
}
