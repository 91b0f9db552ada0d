//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// shellIn runs a script that must succeed, and returns all that it prints.
func shellIn(t *testing.T, folder, script string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func TestTheTestSetPageIsTrue(t *testing.T) {
	page, err := os.ReadFile("../../docs/test-sets.md")
	if err != nil {
		t.Fatal(err)
	}
	folder, complete := t.TempDir(), false
	for _, block := range regexp.MustCompile("(?s)```console(\n.*?)```").FindAllStringSubmatch(string(page), -1) {
		for _, step := range strings.Split(strings.TrimSuffix(block[1], "\n"), "\n$ ")[1:] {
			command, want, _ := strings.Cut(step+"\n", "\n")
			start, elided := strings.CutSuffix(want, "…\n")
			if got := shellIn(t, folder, command); got != want && (!elided || !strings.HasPrefix(got, start)) {
				t.Fatalf("%s prints\n%s\nbut the page says\n%s", command, got, want)
			}
			complete = complete || strings.Contains(want, "Nothing is missing.")
		}
	}
	if !complete {
		t.Error("the page never gets to a set that misses nothing")
	}
}

func TestPastingTheAdviceClosesEveryHole(t *testing.T) {
	for _, tail := range []string{"blocks", "frees"} {
		folder := t.TempDir()
		if err := os.Mkdir(filepath.Join(folder, "Ann's $set"), 0o755); err != nil {
			t.Fatal(err)
		}
		audit := "snakels audit --tail " + tail + ` Ann\'s\ \$set`
		_, advice, _ := strings.Cut(shellIn(t, folder, audit), "To close the holes:")
		shellIn(t, folder, advice+`snakels check --strict Ann*/*`)
		if after := shellIn(t, folder, audit); !strings.Contains(after, "Nothing is missing.") || strings.Contains(after, "Duplicate") {
			t.Errorf("after%s\nit says\n%s", advice, after)
		}
	}
}

// The solution holds a named pipe open, so the pipe ends when the solution does.
func TestASignalEndsTheSolutionToo(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("snakels", "stress", "--timeout", "1h", "--", "sh", "-c", `exec >"$0"; echo; sleep 3600`, path)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		pipe, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer pipe.Close()
		if _, err := bufio.NewReader(pipe).ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != int(statusInterrupted) {
			t.Errorf("%v: %v", signal, err)
		}
		if _, err := io.Copy(io.Discard, pipe); err != nil {
			t.Error(err)
		}
	}
}
