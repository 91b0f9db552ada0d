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

func TestOrphansAreReaped(t *testing.T) {
	o := mustRun(t, shell("sleep 3600 & echo $!"), "1")
	if _, err := os.Stat("/proc/" + strings.TrimSpace(o.Stdout)); err == nil {
		t.Errorf("process %s is left", o.Stdout)
	}
}
