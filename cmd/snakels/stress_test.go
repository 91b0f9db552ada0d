package main

import (
	"strings"
	"testing"
	"time"

	"snakels/internal/testset/judge"
	"snakels/internal/testset/stress"
)

func TestTheTallyKeepsTheWorstOfEach(t *testing.T) {
	var runs tally
	for _, step := range []struct {
		judge.Outcome
		want string
	}{
		{judge.Outcome{Time: 6 * time.Second, Peak: 32 << 20}, "the slowest run took 6.00 s (run 1), and the peak memory was 32.0 MB (run 1)"},
		{judge.Outcome{Time: 7 * time.Second, Peak: 1 << 20}, "the slowest run took 7.00 s (run 2), and the peak memory was 32.0 MB (run 1)\n" +
			"warning: that time is past the judge's limit of 6 s"},
		{judge.Outcome{Time: time.Second, Peak: 235 << 20}, "the slowest run took 7.00 s (run 2), and the peak memory was 235.0 MB (run 3)\n" +
			"warning: that time is past the judge's limit of 6 s\nwarning: that memory is past the judge's limit of 32 MB"},
	} {
		runs.add(&stress.Trial{Outcome: step.Outcome})
		if got := strings.Join(runs.lines(), "\n"); got != step.want {
			t.Errorf("got\n%s\nwant\n%s", got, step.want)
		}
	}
}
