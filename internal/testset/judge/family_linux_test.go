package judge

import (
	"os"
	"strings"
	"testing"
)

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
