//go:build unix

package stress

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// start puts a program in a session and a process group of its own, which its children inherit.
func start(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return func() {
		killGroup(cmd.Process.Pid)
		killSession(cmd.Process.Pid)
	}, cmd.Start()
}

func killGroup(id int) {
	_ = unix.Kill(-id, unix.SIGKILL) // fails if the group has ended by itself
}

// killSession ends the children that have started a group of their own, as
// timeout does in a script. It finds none on a system without /proc.
func killSession(id int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if session, err := unix.Getsid(pid); err != nil || session != id {
			continue
		}
		if group, err := unix.Getpgid(pid); err == nil {
			killGroup(group)
		}
	}
}
