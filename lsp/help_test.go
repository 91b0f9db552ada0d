package lsp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.lsp.dev/uri"

	"snakels/parse"
)

func TestSignatureHelp(t *testing.T) {
	e := start(t, setup{})
	e.wantAtLeast("initialize", `{"capabilities": {"signatureHelpProvider": {"triggerCharacters": [" "]}}}`, e.initResult)
	e.open("1\n8 9 1 3 0 0\n1 1\n2 2\n3 ")
	e.wantAtLeast("signatureHelp", `{"activeParameter": 1, "signatures": [
		{"label": "row col · bean 2 of 3: column, 1 to 9", "parameters": [{"label": "row"}, {"label": "col"}]}]}`,
		e.ask("textDocument/signatureHelp", about(testURI, object{"position": at(4, 2)})))
	e.openAs("untitled:notes", "plaintext", "")
	for _, method := range []string{"signatureHelp", "completion"} {
		if got := e.ask("textDocument/"+method, about("untitled:notes", object{"position": at(0, 0)})); string(got) != "null" {
			t.Errorf("%s in a file that is no level: %s", method, got)
		}
	}
}

func TestParametersAreOffsetsForAClientThatTakesThem(t *testing.T) {
	e := start(t, setup{capabilities: `{"textDocument": {"signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}}}}`})
	e.open("1\n8 9 1 3 0 0\n1 ")
	if got := e.ask("textDocument/signatureHelp", about(testURI, object{"position": at(2, 2)})); !strings.Contains(string(got), `[{"label":[0,3]},{"label":[4,7]}]`) {
		t.Errorf("got %s", got)
	}
}

func TestSignatureHelpClosesWithItsLine(t *testing.T) {
	const invoked, character, change = 1, 2, 3
	e := start(t, setup{})
	e.open("1\n8 9 3 0 0 0\n1 1\n  ")
	for _, c := range []struct {
		at      position
		trigger int
		open    bool
	}{{at(2, 2), character, true}, {at(2, 3), change, true}, {at(3, 0), change, false}, {at(3, 2), character, false}, {at(3, 0), invoked, true}} {
		got := e.ask("textDocument/signatureHelp", about(testURI, object{"position": c.at, "context": object{"triggerKind": c.trigger}}))
		if (string(got) != "null") != c.open {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestASnippetGoesOnlyToAClientThatTakesIt(t *testing.T) {
	for _, snippets := range []string{"true", "false"} {
		e := start(t, setup{capabilities: `{"textDocument": {"completion": {"completionItem": {"snippetSupport": ` + snippets + `}}}}`})
		if !strings.Contains(string(e.initResult), `"completionProvider":{}`) {
			t.Errorf("completion has a trigger or a commit character: %s", e.initResult)
		}
		e.open(smallCase)
		item := as[struct {
			Items []struct {
				InsertTextFormat    int
				TextEdit            textEdit
				AdditionalTextEdits []textEdit
			}
		}](t, e.ask("textDocument/completion", about(testURI, object{"position": at(9, 0)}))).Items[0]
		text := apply(smallCase, append(item.AdditionalTextEdits, item.TextEdit))
		isPlain := len(parse.Parse([]byte(text)).Diagnostics) == 0
		if text[0] != '2' || isPlain != (snippets == "false") || isPlain == (item.InsertTextFormat == 2) {
			t.Errorf("snippetSupport %s: format %d, %q", snippets, item.InsertTextFormat, text)
		}
	}
}

func TestThePlainListIsShort(t *testing.T) {
	e := start(t, setup{})
	e.open("2" + smallCase[1:] + easyCase)
	e.awaitTitles("6 steps", "2 steps")
	for line, want := range map[int][]string{
		1: {"Solve case 1", "Add a bean at 2 3", "Add a wall at 2 3", "Reverse the snake", "Duplicate case 1", "Delete case 1", makePuzzle.title, removeIdle.title},
		3: {"Solve case 1", "Reverse the snake"},
		5: {"Solve case 1", "Remove bean 1", "Add a bean at 3 2"},
		7: {"Solve case 1", "Remove the relation 2 unlocks 1"},
		8: {"Solve case 1", "Remove the wall at 2 2", "Add a wall at 3 2"},
	} {
		if diff := cmp.Diff(want, titlesOf(e.actions(testURI, at(line, 0)))); diff != "" {
			t.Errorf("line %d: %s", line, diff)
		}
	}
	transforms := titlesOf(e.actions(testURI, at(5, 0), "refactor.rewrite.transform"))
	if len(transforms) != 12 || transforms[0] != "Rotate clockwise" || transforms[9] != "Sort the cases by answer" {
		t.Errorf("transforms: %q", transforms)
	}
	wholeLine := about(testURI, object{"range": extent{at(5, 0), at(6, 0)}, "context": object{}})
	for _, all := range [][]action{e.actions(testURI, at(5, 0), "refactor.rewrite"), as[[]action](t, e.ask("textDocument/codeAction", wholeLine))} {
		for _, title := range append(transforms, "Reverse the snake", "Duplicate case 1") {
			if !slices.Contains(titlesOf(all), title) {
				t.Errorf("no %q in %q", title, titlesOf(all))
			}
		}
	}
}

func TestTheHeadersHoverGivesTheOtherTailRulesAnswer(t *testing.T) {
	e := start(t, setup{})
	hover := func() string {
		return string(e.ask("textDocument/hover", about(testURI, object{"position": at(1, 0)})))
	}
	e.open(tailCase)
	e.awaitTitles("No solution")
	if got := hover(); !strings.Contains(got, `(tail rule \"frees\"): 1 step`) {
		t.Errorf("got %s", got)
	}
	e.configure(object{"tail": "frees"})
	e.awaitTitles("1 step")
	if got := hover(); !strings.Contains(got, `(tail rule \"blocks\"): no solution`) {
		t.Errorf("got %s", got)
	}
	e.retype(smallCase)
	e.awaitTitles("6 steps")
	if got := hover(); strings.Contains(got, "tail rule") {
		t.Errorf("the rules agree, but got %s", got)
	}
}

func TestTheFixForAStaleAnswerFailsWithOneMessage(t *testing.T) {
	dir := t.TempDir()
	input := string(uri.File(filepath.Join(dir, "1.in")))
	save(t, filepath.Join(dir, "1.in"), smallCase)
	save(t, filepath.Join(dir, "1.ans"), "6\n")
	e := start(t, setup{})
	e.openAs(input, "snake", "1\n"+easyCase)
	e.diagnostics(input, "stale-answer")
	e.ask("workspace/executeCommand", e.actions(input, at(1, 0), "quickfix")[0].Command) // fails on an error reply
	if got := e.drain("window/showMessage"); len(got) != 1 || !strings.Contains(string(got[0].Params), "save 1.in first") {
		t.Errorf("got %+v", got)
	}
	wantFile(t, filepath.Join(dir, "1.ans"), "6\n")
}

func TestAClientThatCannotRefreshIsPushedEachAnswer(t *testing.T) {
	sample, err := os.ReadFile("../examples/sample.snake")
	if err != nil {
		t.Fatal(err)
	}
	engine, held := heldEngine()
	e := start(t, setup{capabilities: `{"textDocument": {"inlayHint": {}}}`, engine: engine})
	e.openAs(testURI, "snake", string(sample))
	if d := e.diagnostics(testURI, "21 steps").Diagnostics[0]; d.Severity != 4 || d.Code != "answer" || d.Range.Start != at(1, 0) {
		t.Errorf("got %+v", d)
	}
	if got := e.ask("textDocument/inlayHint", about(testURI, object{"range": extent{at(0, 0), at(99, 0)}})); strings.Contains(string(got), "steps") {
		t.Errorf("a hint holds the answer: %s", got)
	}
	e.change(testURI, object{"text": strings.Replace(string(sample), "\n3 5\n", "\n7 7\n", 1)})
	e.diagnostics(testURI, "15 steps")

	e.change(testURI, object{"text": "1\n" + hardCase})
	e.diagnostics(testURI, "Solving…")
	receive(t, held).finish <- nil
	e.diagnostics(testURI, "18 steps")

	e.change(testURI, object{"text": tailCase})
	e.diagnostics(testURI, "No solution")
	e.configure(object{"tail": "frees"})
	e.diagnostics(testURI, "1 step")
	e.change(testURI, object{"text": smallCase})
	e.diagnostics(testURI, "6 steps")
	e.configure(object{"inlayHints": object{"answer": false}})
	e.diagnostics(testURI, `"diagnostics":[]`)
}
