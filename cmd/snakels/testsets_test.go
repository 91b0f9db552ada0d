//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"snakels/internal/testkit/contestant"
	"snakels/parse"
	"snakels/solve"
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
	page, folder := projectFile(t, "docs/tools.md"), t.TempDir()
	// Built apart, since under the race detector this binary is past the judge's memory.
	shellIn(t, ".", "go build -buildvcs=false -o '"+folder+"/wrong' ./testdata/solution")
	shellIn(t, folder, `mkdir dist; cp "$(command -v snakels)" dist/snakels-1-linux-amd64`)
	figures := regexp.MustCompile(` +[\d.]+ s +[\d.]+ s CPU +[\d.]+ MB`)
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
	checkRejects(t, contentsOf(t, folder+"/tests"), "far-segments", "visits-five", "visits-six", "steps-in-a-byte", "cut-off-at-400", "no-beans", "snake-of-one", "one-row", "every-limit")
}

func checkRejects(t *testing.T, set map[string]string, faults ...string) {
	contestant.Patience = 10_000
	for _, fault := range faults {
		rejected := false
		for name, text := range set {
			if stem, isInput := strings.CutSuffix(name, ".in"); isInput && !rejected {
				answers, _ := contestant.Answers(input{File: parse.Parse([]byte(text))}.levels(), contestant.Faults[fault], solve.TailBlocks)
				right, _ := parse.Integers([]byte(set[stem+".ans"]))
				rejected = !slices.Equal(answers, right)
			}
		}
		if !rejected {
			t.Errorf("the set accepts %s", fault)
		}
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

// The samples close every hole but one kind, so there is no data/secret and only one command.
func TestPastingTheAdviceIntoAPackage(t *testing.T) {
	t.Parallel()
	folder := folderWith(t, map[string]string{"problem.yaml": "", "data/sample/1.in": oneStep})
	const paste = `snakels audit . | sed -n '/^To close/,$p' | tail -n +2 | sh -e; `
	shellIn(t, folder, paste+`mv data/secret/* data/sample; rm data/sample/no-beans.in; rmdir data/secret; `+paste)
	if got := shellIn(t, folder, "ls data/secret; snakels audit ."); !strings.HasPrefix(got, "no-beans.in\nCaught 7 of 7") || strings.Contains(got, "To close") {
		t.Error(got)
	}
}

func TestTestTellsCPUTimeFromTheClock(t *testing.T) {
	seconds := func(script string) (clock, cpu float64) {
		var got []verdict
		out := shellIn(t, folderWith(t, map[string]string{"1.in": oneStep}), "snakels test --timeout 1h --json 1.in -- sh -c '"+script+"; echo 1'")
		if err := json.Unmarshal([]byte(out), &got); err != nil {
			t.Fatal(err)
		}
		return got[0].Seconds, got[0].CPUSeconds
	}
	if clock, cpu := seconds("sleep 0.5"); clock < 0.1 || cpu > clock/2 {
		t.Errorf("asleep: %v s of CPU in %v s", cpu, clock)
	}
	if _, cpu := seconds(`sh -c "ulimit -St 1; trap exit XCPU; while :; do :; done"`); cpu < 0.5 {
		t.Errorf("a child that is busy for a second: %v s of CPU", cpu)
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

// The solution is wrong on its third run only.
func TestAFailureThatDoesNotRepeatIsNotExplained(t *testing.T) {
	const flaky = ` -- sh -c 'echo >>runs; snakels solve | if [ $(wc -l <runs) -eq 3 ]; then sed s/^/9/; else cat; fi'`
	for _, command := range []string{"stress", "test --memory-limit 999 .", "test --memory-limit 999 --shrink ."} {
		folder := folderWith(t, map[string]string{"1.in": oneStep, "2.in": oneStep, "3.in": oneStep})
		if got := shellIn(t, folder, "! snakels "+command+flaky); !strings.Contains(got, "does not repeat") || strings.Contains(got, "left over") || strings.Contains(got, "classic") {
			t.Errorf("%s: %s", command, got)
		}
	}
}

func TestTestShowsStandardErrorForAnyFailure(t *testing.T) {
	for verdict, command := range map[string]string{"wrong-answer": "-- sh -c 'echo 7; echo DEBUG >&2'", "time-limit": "--timeout 1 -- sh -c 'echo DEBUG >&2; sleep 60'"} {
		got := shellIn(t, folderWith(t, map[string]string{"1.in": oneStep}), "! snakels test 1.in "+command)
		if !strings.HasPrefix(got, verdict) || !strings.Contains(got, "Its standard error:\n  DEBUG\n") {
			t.Error(got)
		}
	}
}

func TestTheHintNamesAStackThatCannotBeRaised(t *testing.T) {
	got := shellIn(t, folderWith(t, map[string]string{"1.in": oneStep}), `ulimit -s 4096; ! snakels test 1.in -- sh -c 'kill -SEGV $$'`)
	if !strings.Contains(got, "out of stack") || strings.Contains(got, "freopen") {
		t.Error(got)
	}
}
