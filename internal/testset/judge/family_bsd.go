//go:build unix && !linux

package judge

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
)

func start(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return newFamily(cmd.Process, cmd.Process.Pid)
}

func allProcesses() []int { return ps("-A", "-o", "pid=") }

// memory adds up the resident memory of the family's processes.
func (f *family) memory() (sum int64) {
	args := []string{"-o", "rss=", "-p", strconv.Itoa(f.program.Pid)}
	for _, pid := range f.members() {
		args[3] += fmt.Sprint(",", pid)
	}
	for _, kilobytes := range ps(args...) {
		sum += int64(kilobytes) << 10
	}
	return sum
}

// ps returns the numbers that ps prints. macOS has no /proc, and tells another
// process's memory only through C.
func ps(args ...string) (numbers []int) {
	column, _ := exec.Command("/bin/ps", args...).Output()
	for word := range strings.FieldsSeq(string(column)) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
