//go:build unix

package judge

import (
	"os"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// A family is a program and its children. They are in a session of their own, which
// also holds those that start a process group, as timeout does in a script.
type family struct {
	program *os.Process
	session int
}

func (f *family) has(pid int) bool {
	session, err := unix.Getsid(pid)
	return err == nil && (session == f.session || session == f.program.Pid)
}

// kill ends whole groups, so that no child can be forked past it. A signal fails
// only if its target has ended.
func (f *family) kill() {
	_ = unix.Kill(-f.session, unix.SIGKILL)
	for pid := range f.members() {
		if group, err := unix.Getpgid(pid); err == nil {
			_ = unix.Kill(-group, unix.SIGKILL)
		}
	}
	_ = f.program.Kill()
}

func (f *family) memory() (sum int64) {
	for _, bytes := range f.members() {
		sum += bytes
	}
	return sum
}

// programPeak also covers each child that the program has waited for.
func (f *family) programPeak(exit *os.ProcessState) int64 {
	peak := int64(exit.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
