package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"snakels/internal/report"
	"snakels/internal/testkit/cases"
	"snakels/solve"
)

func TestAFloodIsCountedAndWhollyFixed(t *testing.T) {
	const oneCase = "1 2 1 1 0 0\n1 1\n1 2\n"
	path := filepath.Join(t.TempDir(), "1.in")
	if err := os.WriteFile(path, []byte("10007\n"+strings.Repeat(strings.ReplaceAll(oneCase, " ", ","), 10_007)), 0o644); err != nil {
		t.Fatal(err)
	}
	check := func(flags ...string) (stdout, stderr string) {
		var out, notes strings.Builder
		cmd := exec.CommandContext(t.Context(), "snakels", append([]string{"check", path}, flags...)...)
		cmd.Stdout, cmd.Stderr = &out, &notes
		_ = cmd.Run() // what it prints is checked
		return out.String(), notes.String()
	}

	// Each case has an error, and T has a warning.
	if text, _ := check(); !strings.HasSuffix(text, ": 9808 more not shown\n") {
		t.Errorf("the text ends with %q", text[max(0, len(text)-100):])
	}
	var entries []report.Entry
	out, notes := check("--format", "json")
	if err := json.Unmarshal([]byte(out), &entries); len(entries) != 10_001 || !strings.Contains(notes, "7 diagnostics more") {
		t.Errorf("%d entries (%v), and %q", len(entries), err, notes)
	}
	check("--fix")
	if fixed, _ := os.ReadFile(path); string(fixed) != "10007\n"+strings.Repeat(oneCase, 10_007) {
		t.Errorf("--fix leaves %d commas", strings.Count(string(fixed), ","))
	}
}

func TestAStrictCheckDoesNotVouchForAnAnswerThatItCouldNotFind(t *testing.T) {
	folder := folderWith(t, map[string]string{"1.in": cases.Read(t, "sample.in"), "1.ans": "7\n"})
	for strict, want := range map[bool]status{true: statusGaveUp, false: statusFine} {
		starved := checker{strict: strict, format: "text", opts: solve.Options{Memory: 1}}
		if got := statusOf(starved.run(t.Context(), []string{folder})); got != want {
			t.Errorf("strict %v: got %v", strict, got)
		}
	}
}
