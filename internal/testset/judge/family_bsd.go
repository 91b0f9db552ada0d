//go:build unix && !linux

package judge

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
)

func start(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{cmd.Process, cmd.Process.Pid}, nil
}

// members maps each process of the family to its memory now. It asks ps, since macOS
// has no /proc and tells another process's memory only through C.
func (f *family) members() map[int]int64 {
	members := map[int]int64{}
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(table)) {
		var pid int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &pid, &kilobytes); err == nil && f.has(pid) {
			members[pid] = kilobytes << 10
		}
	}
	return members
}

// release has nothing to do: the system reaps the program's orphans.
func (f *family) release() {}
