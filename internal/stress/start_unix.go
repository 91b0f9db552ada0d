//go:build unix

package stress

import (
	"os/exec"
	"syscall"
)

// start puts a program in a process group of its own, which its children inherit.
func start(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() {
		// Both fail if everything has ended by itself.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill() // it may have left the group
	}, cmd.Start()
}
