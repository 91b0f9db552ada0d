package lsp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.lsp.dev/uri"

	"snakels/internal/answer"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", filepath.Base(path), got, err, want)
	}
}

func TestStaleAnswers(t *testing.T) {
	dir := t.TempDir()
	input, answers := string(uri.File(filepath.Join(dir, "1 a.in"))), filepath.Join(dir, "1 a.out")
	save(t, filepath.Join(dir, "1 a.in"), "1\n"+easyCase)
	save(t, answers, "\uFEFF3\r\n")
	e := start(t, setup{capabilities: `{"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}, "textDocument": {` + fullDocuments + `}}`})
	e.heard("client/registerCapability", `"globPattern":"`+answer.Globs()[0])
	e.openAs(input, "snake", "1\n"+easyCase)
	e.diagnostics(input, `"diagnostics":[]`)
	e.diagnostics(input, "1 a.out says 3, but the answer is 2")

	fix := e.actions(input, at(1, 0), "quickfix")[0]
	e.ask("workspace/executeCommand", fix.Command)
	e.diagnostics(input, `"diagnostics":[]`)
	wantFile(t, answers, "2\n")

	save(t, answers, "Case 1: 2\n")
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []any{}})
	e.diagnostics(input, "1 a.out should hold only the answers")
	e.ask("workspace/executeCommand", e.actions(input, at(0, 0), "quickfix")[0].Command)
	e.diagnostics(input, `"diagnostics":[]`)
	wantFile(t, answers, "2\n")

	save(t, answers, "2 2")
	e.notify("workspace/didChangeWatchedFiles", object{"changes": []any{}})
	e.diagnostics(input, "1 a.out has 2 answers, but the file has 1 case")
	save(t, answers, "7")
	e.notify("textDocument/didSave", about(input, nil))
	e.diagnostics(input, "1 a.out says 7")
	e.change(input, object{"text": "1\n\n" + easyCase})
	if got := e.diagnostics(input, "").codes(); !slices.Equal(got, []string{"stale-answer"}) {
		t.Errorf("an edit made the diagnostic flicker: %v", got)
	}
	e.change(input, object{"text": "2\n" + easyCase})
	e.ask("workspace/executeCommand", fix.Command)
	e.heard("window/showMessage", "left alone")
	wantFile(t, answers, "7")
}

func TestAnswersAreWrittenOnlyForWhatIsOnDisk(t *testing.T) {
	dir := t.TempDir()
	path, answers := filepath.Join(dir, "1.in"), filepath.Join(dir, "1.ans")
	input := string(uri.File(path))
	save(t, answers, "9\n")
	e := start(t, setup{})
	write := func(target string) *rpcError {
		return e.response(e.request("workspace/executeCommand", command{Command: commandWriteAnswers, Arguments: []any{object{"uri": target}}})).Error
	}
	refused := func(why, target string) {
		t.Helper()
		if got := write(target); got == nil || got.Code != -32803 || !strings.HasPrefix(got.Message, "save ") {
			t.Errorf("%s: got %+v", why, got)
		}
		wantFile(t, answers, "9\n")
	}
	e.open("1\n" + easyCase)
	refused("no file", testURI)
	e.openAs(input, "snake", "1\n"+easyCase)
	refused("never saved", input)
	for why, saved := range map[string]string{
		"another level": "1\n" + hardCase, "a case more": "2\n" + easyCase + easyCase, "a wrong T": "2\n" + easyCase,
	} {
		save(t, path, saved)
		refused(why, input)
	}
	save(t, path, "\uFEFF"+strings.ReplaceAll("1\n"+easyCase, "\n", "\r\n"))
	if got := write(input); got != nil {
		t.Errorf("saved with a BOM and CRLF: %+v", got)
	}
	wantFile(t, answers, "2\n")
}

func TestNetworkPaths(t *testing.T) {
	for _, spelled := range []string{"file://server/share/a%20b.in", "file:////server/share/a%20b.in", "file://///server/share/a b.in"} {
		if got := (&source{uri: spelled}).diskPath(); got != filepath.FromSlash("//server/share/a b.in") {
			t.Errorf("%s is at %q", spelled, got)
		}
		if got := documentKey(spelled); got != documentKey("file://server/share/a b.in") {
			t.Errorf("%s has the key %s", spelled, got)
		}
	}
}
