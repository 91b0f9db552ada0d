package judge

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func init() {
	moreActs["mmap"] = func() {
		info, _ := os.Stdin.Stat()
		content, err := unix.Mmap(0, 0, int(info.Size()), unix.PROT_READ, unix.MAP_PRIVATE)
		fmt.Print(string(content), err)
	}
}

func TestInputCanBeMapped(t *testing.T) {
	if o := mustRun(t, playing("mmap"), "21"); o.Stdout != "21<nil>" || o.Unread {
		t.Errorf("got %+v", o)
	}
}

// A shell holds 18 MB in a variable, and its subshells share that.
func TestSharedPagesCountOnce(t *testing.T) {
	const hold = `x=$(head -c 18000000 /dev/zero | tr '\0' x); `
	alone := mustRun(t, shell(hold+"sleep 0.2; :"), "1").Peak
	forked := mustRun(t, shell(hold+"for i in 1 2 3 4; do (sleep 0.2; :) & done; wait"), "1").Peak
	if alone < 17<<20 || forked > alone+9<<20 {
		t.Errorf("%d MB alone, but %d MB with forks", alone>>20, forked>>20)
	}
}

// timeout starts a process group. read waits until it has.
func TestNoChildInAnotherGroupOutlivesARun(t *testing.T) {
	checkChildEnds(t, `mkfifo "$0.up"; timeout 3600 sh -c 'echo >"$0.up"; sleep 3600' "$0" & read up <"$0.up";`)
}

func TestOrphansAreReapedEvenInTheProgramsOwnSession(t *testing.T) {
	for _, script := range []string{`sleep 60 & echo $!`, `exec setsid sh -c 'sleep 60 & echo $!'`} {
		pid := strings.TrimSpace(mustRun(t, shell(script), "1").Stdout)
		if _, err := os.Stat("/proc/" + pid); err == nil {
			t.Errorf("%s: process %q is left", script, pid)
		}
	}
}
