//go:build unix

package judge

import (
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sys/unix"
)

// A family is a program and its children. They are in a session of their own, which
// also holds those that start a process group, as timeout does in a script.
type family struct {
	program  *os.Process
	session  int
	watchdog *exec.Cmd
}

// running is the family that Ctrl-Z must suspend.
var running atomic.Pointer[family]

// newFamily also starts a watchdog: a shell that kills the program's process group
// when its standard input ends, which it does if we are killed.
func newFamily(program *os.Process, session int) (*family, error) {
	watchdog := exec.Command("/bin/sh", "-c", `read -r _; kill -s KILL -- "-$0" "-$1"`, strconv.Itoa(session), strconv.Itoa(program.Pid))
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	f := &family{program, session, watchdog}
	_, err := watchdog.StdinPipe() // open until Wait
	if err == nil {
		err = watchdog.Start()
	}
	if err != nil {
		f.kill()
		return nil, err
	}
	forwardSuspend()
	running.Store(f)
	return f, nil
}

// forwardSuspend makes Ctrl-Z and fg reach the family, which has no terminal. It lasts
// for good, since Go cannot give SIGTSTP its default action back.
var forwardSuspend = sync.OnceFunc(func() {
	suspend := make(chan os.Signal, 1)
	signal.Notify(suspend, unix.SIGTSTP)
	go func() {
		for range suspend {
			f, resume := running.Load(), make(chan os.Signal, 1)
			signal.Notify(resume, unix.SIGCONT)
			if f != nil {
				f.signal(unix.SIGSTOP)
			}
			_ = unix.Kill(os.Getpid(), unix.SIGSTOP)
			<-resume
			signal.Stop(resume)
			if f != nil {
				f.signal(unix.SIGCONT)
			}
		}
	}()
})

// members lists the family's processes.
func (f *family) members() (pids []int) {
	for _, pid := range allProcesses() {
		if session, err := unix.Getsid(pid); err == nil && (session == f.session || session == f.program.Pid) {
			pids = append(pids, pid)
		}
	}
	return pids
}

// signal goes to whole groups, so that no child can be forked past it. A signal fails
// only if its target has ended.
func (f *family) signal(sig syscall.Signal) {
	_ = unix.Kill(-f.session, sig)
	for _, pid := range f.members() {
		if group, err := unix.Getpgid(pid); err == nil {
			_ = unix.Kill(-group, sig)
		}
	}
	_ = f.program.Signal(sig)
}

func (f *family) kill() { f.signal(unix.SIGKILL) }

// release ends the watchdog, and reaps the orphans that we have adopted. Each may leave more.
func (f *family) release() {
	running.CompareAndSwap(f, nil)
	_ = f.watchdog.Process.Kill()
	_ = f.watchdog.Wait()
	for again := true; again; {
		again = false
		for _, pid := range f.members() {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, err := unix.Wait4(pid, nil, 0, nil)
				again = again || err == nil
			}
		}
	}
}

// programPeak also covers each child that the program has waited for.
func (f *family) programPeak(exit *os.ProcessState) int64 {
	peak := int64(exit.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}

// setStackLimit gives the programs that we start this much stack, or as much as the
// system allows. It returns how much that is.
func setStackLimit(bytes int64) int64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) == nil {
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &unix.Rlimit{Cur: min(uint64(bytes), limit.Max), Max: limit.Max})
		_ = unix.Getrlimit(unix.RLIMIT_STACK, &limit) // the old limit, if that failed
	}
	return int64(limit.Cur)
}

// mayBeStackOverflow reports whether a program ended as one that is out of stack does.
func mayBeStackOverflow(exit *os.ProcessState) bool {
	status := exit.Sys().(syscall.WaitStatus)
	return status.Signal() == unix.SIGSEGV || status.ExitStatus() == 128+int(unix.SIGSEGV) // by way of a script
}
