//go:build unix

package main

import (
	"bufio"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"snakels/internal/testkit/contestant"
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
	t.Parallel()
	page, folder := projectFile(t, "docs/test-sets.md"), t.TempDir()
	// Built apart, since under the race detector this binary is past the judge's memory.
	shellIn(t, ".", "go build -buildvcs=false -o '"+folder+"/right' ./testdata/solution")
	shellIn(t, folder, "for name in slow hungry "+strings.Join(slices.Collect(maps.Keys(contestant.Faults)), " ")+"; do ln right $name; done")
	figures := regexp.MustCompile(` +[\d.]+ s +[\d.]+ MB`)
	steps := 0
	for _, block := range regexp.MustCompile("(?s)```console(\n.*?)```").FindAllStringSubmatch(page, -1) {
		for _, step := range strings.Split(strings.TrimSuffix(block[1], "\n"), "\n$ ")[1:] {
			command, want, _ := strings.Cut(figures.ReplaceAllString(step, "")+"\n", "\n")
			start, elided := strings.CutSuffix(want, "…\n")
			if got := figures.ReplaceAllString(shellIn(t, folder, command), ""); got != want && (!elided || !strings.HasPrefix(got, start)) {
				t.Fatalf("%s prints\n%s\nbut the page says\n%s", command, got, want)
			}
			steps++
		}
	}
	if want := strings.Count(page, "\n$ "); steps != want || steps == 0 {
		t.Errorf("ran %d of the page's %d commands", steps, want)
	}
}

func TestPastingTheAdviceClosesEveryHole(t *testing.T) {
	t.Parallel()
	for _, tail := range []string{"blocks", "frees"} {
		folder := t.TempDir()
		if err := os.Mkdir(filepath.Join(folder, "Ann's $set"), 0o755); err != nil {
			t.Fatal(err)
		}
		audit := "snakels audit --tail " + tail + ` Ann\'s\ \$set`
		_, advice, _ := strings.Cut(shellIn(t, folder, audit), "To close the holes:")
		shellIn(t, folder, advice+`snakels check --strict Ann*/*`)
		if after := shellIn(t, folder, audit); !strings.HasPrefix(after, "Caught 7 of 7") || strings.Contains(after, "To close") || strings.Contains(after, "Duplicate") {
			t.Errorf("after%s\nit says\n%s", advice, after)
		}
	}
}

// The solution holds a named pipe open, so the pipe ends when the solution does.
func TestASignalEndsTheSolutionToo(t *testing.T) {
	for command, signal := range map[string]syscall.Signal{"stress": syscall.SIGINT, "test": syscall.SIGTERM} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command("snakels", command, "--timeout", "1h", "--", "sh", "-c", `exec >"$0"; echo; sleep 3600`, path)
		cmd.Stdin = strings.NewReader("1 1 1 1 0 0 0 1 1")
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

func TestStressWarnsOfMemoryAndFailsForItOnlyIfAsked(t *testing.T) {
	const hungry = ` -- sh -c 'dd if=/dev/zero of=/dev/null bs=50000000 count=1 2>/dev/null; exec snakels solve'`
	if got := shellIn(t, t.TempDir(), "snakels stress --runs 1"+hungry); !strings.Contains(got, "warning: that memory is past the judge's limit of 32 MB") {
		t.Errorf("without a limit: %s", got)
	}
	if got := shellIn(t, t.TempDir(), "! snakels stress --runs 1 --memory-limit 40"+hungry); !strings.Contains(got, "too much memory in run 1") {
		t.Errorf("with a limit: %s", got)
	}
}
