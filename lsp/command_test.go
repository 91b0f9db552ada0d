package lsp

import (
	"slices"
	"testing"
)

const faultyCase = "1 3 1 1 0 0\n1 1\n1 4\n"

func TestTheDocumentedCommands(t *testing.T) {
	e := start(t, setup{})
	got := as[struct {
		Capabilities struct{ ExecuteCommandProvider struct{ Commands []string } }
	}](t, e.initResult).Capabilities.ExecuteCommandProvider.Commands
	if want := []string{"snakels.acceptRoles", "snakels.makePuzzle", "snakels.removeIdle", "snakels.showCopy", "snakels.solve", "snakels.writeAnswers"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	e.open("2\n" + easyCase + faultyCase)
	for i, want := range []string{`"status": "solved", "steps": 2, "route": "RR", "case": 1`, `"status": "invalid", "case": 2`} {
		solve := command{Command: "snakels.solve", Arguments: []any{object{"uri": testURI, "case": i + 1}}}
		wantJSON(t, `{"file": "`+testURI+`", `+want+`}`, e.ask("workspace/executeCommand", solve))
	}
}
