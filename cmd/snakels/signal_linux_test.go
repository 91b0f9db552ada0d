package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func init() {
	programs["stalled-write"] = func() {
		_ = outputFile{path: os.Args[1]}.stream(func(*bufio.Writer) {
			fmt.Println("writing")
			time.Sleep(time.Hour)
		})
	}
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASignalLeavesNoTemporaryFile(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGQUIT, syscall.SIGTERM} {
		folder := folderWith(t, map[string]string{"1.in": oneStep})
		cmd := exec.CommandContext(t.Context(), "stalled-write", filepath.Join(folder, "1.in"))
		out, err := cmd.StdoutPipe()
		noError(t, err)
		noError(t, cmd.Start())
		_, err = bufio.NewReader(out).ReadString('\n')
		noError(t, err)
		noError(t, cmd.Process.Signal(signal))
		_ = cmd.Wait()
		if left := contentsOf(t, folder); cmd.ProcessState.ExitCode() != int(statusInterrupted) || len(left) != 1 || left["1.in"] != oneStep {
			t.Errorf("%v: %v, leaving %q", signal, cmd.ProcessState, left)
		}
	}
}

// Each command is stopped as soon as it has a temporary file, or else has ended.
func TestCtrlCDuringAnyWriteLeavesNoTemporaryFile(t *testing.T) {
	for command, content := range map[string]string{
		"fmt --write .": oneStep + "\n", "check --fix --strict .": oneStep + "\n", "solve --write .": oneStep, "draw -o all.svg .": oneStep,
	} {
		contents := map[string]string{}
		for i := range 200 {
			contents[fmt.Sprint(i, ".in")] = content
		}
		cmd := exec.CommandContext(t.Context(), "snakels", strings.Fields(command)...)
		cmd.Dir = folderWith(t, contents)
		temporaries := func() []string {
			found, _ := filepath.Glob(filepath.Join(cmd.Dir, ".snakels-*"))
			return found
		}
		noError(t, cmd.Start())
		for len(temporaries()) == 0 && stateOf(cmd.Process.Pid) != "Z" {
			time.Sleep(50 * time.Microsecond)
		}
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
		if left := temporaries(); len(left) > 0 {
			t.Errorf("%s leaves %s", command, left)
		}
	}
}

// stateOf returns a process's state, such as T for stopped and Z for ended.
func stateOf(pid int) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := strings.Cut(string(status), "State:\t")
	return rest[:min(1, len(rest))]
}

// A judging is `snakels test` with a solution that has started a child, and answers once it is told to.
type judging struct {
	*exec.Cmd
	output   strings.Builder
	solution int
	alive    *bufio.Reader // ends when the solution and its child do
	answer   func()
}

func startJudging(t *testing.T, prelude, timeout string) *judging {
	t.Helper()
	const solution = `exec 3>alive 4<>answer; sleep 3600 & echo $$ >&3; read _ <&4; echo 1`
	j := &judging{Cmd: exec.CommandContext(t.Context(), "sh", "-c", prelude+` exec snakels test --timeout "$0" 1.in -- sh -c "$1"`, timeout, solution)}
	j.Dir, j.Stdout, j.Stderr = folderWith(t, map[string]string{"1.in": oneStep}), &j.output, &j.output
	noError(t, syscall.Mkfifo(j.Dir+"/alive", 0o600))
	noError(t, syscall.Mkfifo(j.Dir+"/answer", 0o600))
	noError(t, j.Start())
	alive, err := os.Open(j.Dir + "/alive")
	noError(t, err)
	t.Cleanup(func() { alive.Close() })
	noError(t, alive.SetDeadline(time.Now().Add(time.Minute)))
	j.alive = bufio.NewReader(alive)
	_, err = fmt.Fscanln(j.alive, &j.solution)
	noError(t, err)
	j.answer = func() {
		if f, err := os.OpenFile(j.Dir+"/answer", os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil { // else it is dead
			fmt.Fprintln(f)
			f.Close()
		}
	}
	return j
}

func (j *judging) mustAccept(t *testing.T) {
	t.Helper()
	j.answer()
	if err := j.Wait(); err != nil || !strings.HasPrefix(j.output.String(), "accepted") {
		t.Errorf("%v: %s", err, &j.output)
	}
}

func TestTheSolutionEndsIfWeAreKilled(t *testing.T) {
	j := startJudging(t, "", "1h")
	noError(t, j.Process.Kill())
	_ = j.Wait()
	if _, err := io.Copy(io.Discard, j.alive); err != nil {
		_ = syscall.Kill(j.solution, syscall.SIGKILL)
		t.Error(err)
	}
}

func TestAnIgnoredSignalStaysIgnoredButNotForTheSolution(t *testing.T) {
	j := startJudging(t, "trap '' HUP INT;", "1h")
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", j.solution))
	noError(t, err)
	_, rest, _ := strings.Cut(string(status), "SigIgn:")
	var ignored uint64
	if _, err := fmt.Sscanf(rest, "%x", &ignored); err != nil || ignored&0b111 != 0 { // HUP, INT and QUIT
		t.Errorf("the solution ignores the signals %b (%v)", ignored, err)
	}
	noError(t, j.Process.Signal(syscall.SIGHUP))
	noError(t, j.Process.Signal(syscall.SIGINT))
	j.mustAccept(t)
}

func TestAnInterruptedStressSaysHowFarItGot(t *testing.T) {
	const solution = `if [ -e ran ]; then kill -TERM "$0"; sleep 3600; fi; touch ran; exec snakels solve`
	cmd := exec.CommandContext(t.Context(), "sh", "-c", `exec snakels stress --timeout 1h -- sh -c "$0" $$`, solution)
	cmd.Dir = t.TempDir()
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != int(statusInterrupted) || !strings.Contains(string(out), "stopped after passing 1 run\n") {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}
}

func TestTimeWhileSuspendedDoesNotCount(t *testing.T) {
	t.Parallel()
	const limit = 3 * time.Second
	j := startJudging(t, "", limit.String())
	noError(t, j.Process.Signal(syscall.SIGTSTP))
	for deadline := time.Now().Add(time.Minute); stateOf(j.Process.Pid)+stateOf(j.solution) != "TT"; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("Ctrl-Z does not suspend both us and the solution")
		}
	}
	time.Sleep(limit)
	noError(t, j.Process.Signal(syscall.SIGCONT))
	j.mustAccept(t)
}
