package stress

import "testing"

// timeout starts a process group. read waits until it has.
func TestNoChildInAnotherGroupOutlivesARun(t *testing.T) {
	checkChildEnds(t, `mkfifo "$0.up"; timeout 3600 sh -c 'echo >"$0.up"; sleep 3600' "$0" & read up <"$0.up";`)
}
