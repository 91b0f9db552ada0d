package main

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakels/internal/level"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/stress"
	"snakels/solve"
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

func TestAReaderOfThreeHeaderLinesIsToldSo(t *testing.T) {
	const split = "1\n1 1\n1 0\n0 0\n1 1\n"
	for readable, want := range map[string]bool{split: true, "nothing": false} {
		var s solution
		s.Solution = func(_ context.Context, input string) (judge.Outcome, error) {
			if input == readable {
				return judge.Outcome{Stdout: "0"}, nil
			}
			return judge.Outcome{Fault: judge.Crash}, nil
		}
		first, err := s.Try(t.Context(), []level.Level{{Height: 1, Width: 2, Snake: []level.Cell{{Row: 1, Col: 1}}}})
		if err != nil {
			t.Fatal(err)
		}
		if _, hints, err := s.shrinkAndExplain(t.Context(), first); err != nil || strings.Contains(hints, "three lines") != want {
			t.Errorf("reading %q: got %q, %v", readable, hints, err)
		}
	}
}

func TestShrinkingAnyFailureHasAnEnd(t *testing.T) {
	for fault, want := range map[judge.Fault]time.Duration{judge.TimeOut: 30 * time.Second, judge.WrongAnswer: 2 * time.Minute} {
		var left time.Duration
		s := solution{program: judge.Program{Timeout: time.Second}}
		s.Solution = func(ctx context.Context, _ string) (judge.Outcome, error) {
			deadline, _ := ctx.Deadline()
			left = time.Until(deadline)
			return judge.Outcome{}, context.DeadlineExceeded
		}
		row := level.Level{Height: 1, Width: 2, Snake: []level.Cell{{Row: 1, Col: 1}}}
		first := &stress.Trial{Outcome: judge.Outcome{Fault: fault}, Levels: []level.Level{row}, Right: []solve.Result{{Status: solve.Solved}}}
		folder := t.TempDir()
		s.out.path = filepath.Join(folder, "fails.in")
		err := s.shrinkAndShow(t.Context(), first)
		shown := contentsOf(t, folder)["fails.in"]
		if statusOf(err) != statusFault || shown != "1\n1 2 1 0 0 0\n1 1\n" || left > want || left < want/2 {
			t.Errorf("%s: got %v and %q with %v left", fault, err, shown, left)
		}
	}
}
