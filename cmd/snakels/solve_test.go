package main

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"snakels/internal/answer"
	"snakels/internal/testkit/cases"
)

// outputOf runs the program, which TestMain has put on the PATH.
func outputOf(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "snakels", args...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("snakels %v: %v", args, err)
	}
	return string(out)
}

func TestSolveMatchesTheAnswerFiles(t *testing.T) {
	for _, name := range cases.Names(t, "rules/*.in", "random/*.in", "speed/*.in", "messy/*.in") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := "21\n"
			if !strings.HasPrefix(name, "messy/") {
				want = cases.Read(t, strings.TrimSuffix(name, ".in")+".ans")
			}
			if got := outputOf(t, cases.Read(t, name), "solve", "--timeout", "5m"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestSolveGivesTheReason(t *testing.T) {
	for name, want := range map[string]answer.Reason{
		"key-cycle":                   {Code: "key-cycle", Message: "→"},
		"bean-on-wall":                {Code: "walled-off", Message: "bean 1 is on a wall"},
		"walled-off":                  {Code: "walled-off", Message: "bean 1 is walled off"},
		"locked-bean-blocks-corridor": {Code: "locked-out", Message: "crosses bean"},
		"dead-end-first":              {Code: "no-room", Message: "dead end"},
	} {
		var entries []answer.Entry
		if err := json.Unmarshal([]byte(outputOf(t, cases.Read(t, "rules/"+name+".in"), "solve", "--json")), &entries); err != nil {
			t.Fatal(err)
		}
		if got := entries[0]; *got.Steps != -1 || got.Reason.Code != want.Code || !strings.Contains(got.Reason.Message, want.Message) {
			t.Errorf("%s: got %+v", name, got.Reason)
		}
	}
}
