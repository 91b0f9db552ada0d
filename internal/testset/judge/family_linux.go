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

// launcher forks the program, prints its id and exits. The fork waits for the end of
// file 6, and has files 3 to 5 as its standard ones.
const launcher = `(exec <&3 >&4 2>&5 3<&- 4>&- 5>&-; read -r _ <&6; exec "$@" 6<&-) & echo $!`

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
	gate, keeper, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer gate.Close()
	defer keeper.Close() // by then the shell has gone, and cannot take the exit status
	shell := exec.Command("/bin/sh", append([]string{"-c", launcher, "sh"}, cmd.Args...)...)
	shell.ExtraFiles = []*os.File{cmd.Stdin.(*os.File), cmd.Stdout.(*os.File), cmd.Stderr.(*os.File), gate}
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	printed, err := shell.Output()
	if err != nil {
		return nil, err
	}
	pid, err := strconv.Atoi(strings.TrimSpace(string(printed)))
	if err != nil {
		return nil, err
	}
	program, err := os.FindProcess(pid)
	return &family{program, shell.Process.Pid}, err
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

// members maps each process of the family to its peak memory so far.
func (f *family) members() map[int]int64 {
	members := map[int]int64{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil && f.has(pid) {
			status, _ := os.ReadFile("/proc/" + entry.Name() + "/status")
			_, rest, _ := strings.Cut(string(status), "\nVmHWM:")
			var kilobytes int64
			_, _ = fmt.Sscan(rest, &kilobytes) // a process that has ended has none
			members[pid] = kilobytes << 10
		}
	}
	return members
}

// release reaps the program's orphans, which we have adopted too. Each may leave more.
func (f *family) release() {
	for again := true; again; {
		again = false
		for pid := range f.members() {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, err := unix.Wait4(pid, nil, 0, nil)
				again = again || err == nil
			}
		}
	}
}
