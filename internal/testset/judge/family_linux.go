package judge

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// launcher forks a subshell that prints its process id, waits for a line on file 6, and
// becomes the program, with files 3 to 5 as its standard ones. It forks in the
// foreground, since a job in the background would ignore SIGINT and SIGQUIT.
const launcher = `(
	read -r snakels_pid _ </proc/self/stat && echo "$snakels_pid"
	exec <&3 >&4 2>&5 3<&- 4>&- 5>&-
	read -r _ <&6 && exec "$@" 6<&-
); exit`

// start has a shell fork the program, and then adopts it. Linux counts the memory of
// the process that forked a program into the program's peak, and ours is far more
// than a small solution's, while a shell's is less.
func start(cmd *exec.Cmd) (*family, error) {
	if err := startable(cmd); err != nil {
		return nil, err
	}
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return nil, err
	}
	gate, opener, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer gate.Close()
	defer opener.Close()
	shell := exec.Command("/bin/sh", append([]string{"-c", launcher, "sh"}, cmd.Args...)...)
	shell.ExtraFiles = []*os.File{cmd.Stdin.(*os.File), cmd.Stdout.(*os.File), cmd.Stderr.(*os.File), gate}
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	program, err := adoptChildOf(shell)
	if err != nil {
		return nil, err
	}
	f, err := newFamily(program, shell.Process.Pid)
	if err == nil {
		_, _ = opener.WriteString("\n") // we hold both ends, so it cannot fail
	}
	return f, err
}

// adoptChildOf starts the launcher, and kills it once it has forked, which leaves its child to us.
func adoptChildOf(shell *exec.Cmd) (*os.Process, error) {
	printed, err := shell.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := shell.Start(); err != nil {
		return nil, err
	}
	var pid int
	_, err = fmt.Fscanln(printed, &pid)
	_ = shell.Process.Kill()
	_ = shell.Wait()
	if err != nil {
		return nil, err
	}
	return os.FindProcess(pid)
}

// startable asks the kernel whether it can load a program, since a shell would take
// what it cannot load for a script. Tracing holds the trial before its first instruction.
func startable(cmd *exec.Cmd) error {
	trial := exec.Command(cmd.Args[0])
	trial.SysProcAttr = &syscall.SysProcAttr{Ptrace: true}
	err := trial.Start()
	if err == nil {
		_ = trial.Process.Kill()
		_ = trial.Wait()
	}
	if errors.Is(err, unix.EPERM) || errors.Is(err, unix.ENOSYS) { // tracing is not allowed here
		return nil
	}
	return err
}

func allProcesses() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// memory is what the family's processes hold together, or the peak of one if that is
// more. Pss divides a shared page among its users, so the sum counts it once.
func (f *family) memory() int64 {
	var sum, largest int64
	members := f.members()
	for _, pid := range members {
		largest = max(largest, procBytes(pid, "status", "VmHWM"))
		if len(members) > 1 { // Pss is slow to read
			sum += procBytes(pid, "smaps_rollup", "Pss")
		}
	}
	return max(sum, largest)
}

// procBytes reads a size from a process's file in /proc. It is 0 once the process has ended.
func procBytes(pid int, file, field string) int64 {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, rest, _ := strings.Cut(string(content), "\n"+field+":")
	var kilobytes int64
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10
}
