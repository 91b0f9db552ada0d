package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/internal/testset/stress"
	"snakels/internal/text"
)

func stressCommand() *cobra.Command {
	s := solution{Test: stress.Test{Runs: 300}}
	cmd := &cobra.Command{
		Use:                   "stress [flags] -- COMMAND [ARG...]",
		DisableFlagsInUseLine: true,
		Short:                 "Test a solution, and print the smallest file that it fails",
		Long: "Run a solution on generated files, and report its time and memory. On a wrong\n" +
			"answer, a crash or a time-out, shrink the file, print it and exit 1. Memory fails\n" +
			"it only under --memory-limit. No shell reads the command.",
		Example: "  snakels stress -o fails.in -- ./a.out\n  snakels stress --loose -- python3 snake.py",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the solution to run, as in: snakels stress -- ./a.out")
			}
			s.program.Memory = cmp.Or(s.program.Memory, judge.NoMemoryLimit)
			if err := s.setCommand(args); err != nil {
				return err
			}
			return s.stress(cmd.Context())
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows the command is its own
	flags.Uint64Var(&s.Seed, "seed", 1, "another `N` gives other files")
	flags.Var(bounded{&s.Runs, 1, math.MaxInt32}, "runs", "files to try")
	flags.BoolVar(&s.Loose, "loose", false, "also try repeated relations and beans under the snake")
	s.addFlags(cmd)
	return cmd
}

func (s *solution) stress(ctx context.Context) error {
	var t tally
	finding, stop := withProgress(ctx, func() string { return fmt.Sprintf("run %d of %d (Ctrl-C stops)", t.runs.Load()+1, s.Runs) })
	first, err := s.Find(finding, t.add)
	stop()
	switch {
	case errors.Is(err, mistake.ErrGaveUp):
		note("run %d: %v, so the right answer is unknown; try another --seed", t.runs.Load()+1, err)
		return statusGaveUp
	case errors.Is(err, context.Canceled) && t.runs.Load() > 0:
		note("stopped after passing %s", text.Count(int(t.runs.Load()), "run"))
	case err != nil:
		return err
	case first == nil:
		note("passed %s, with %s", text.Count(s.Runs, "run"), text.Count(t.cases, "case"))
		if !s.Loose {
			note("--loose also tries repeated relations and beans under the snake, which the statement allows")
		}
	default:
		note("%s in run %d of seed %d", first.Fault, t.runs.Load(), s.Seed)
		err = s.shrinkAndShow(ctx, first)
	}
	for _, line := range t.lines() {
		note("%s", line)
	}
	return err
}

// A tally sums up the runs so far.
type tally struct {
	runs                   atomic.Int64
	cases                  int
	slowest                time.Duration
	peak                   int64
	slowestRun, largestRun int64
}

func (t *tally) add(trial *stress.Trial) {
	run := t.runs.Add(1)
	t.cases += len(trial.Levels)
	if trial.Time >= t.slowest {
		t.slowest, t.slowestRun = trial.Time, run
	}
	if trial.Peak >= t.peak {
		t.peak, t.largestRun = trial.Peak, run
	}
}

func (t *tally) lines() []string {
	lines := []string{fmt.Sprintf("the slowest run took %.2f s (run %d), and the peak memory was %.1f MB (run %d)",
		t.slowest.Seconds(), t.slowestRun, judge.Megabytes(t.peak), t.largestRun)}
	if t.slowest > judge.TimeLimit {
		lines = append(lines, fmt.Sprintf("warning: that time is past the judge's limit of %.0f s", judge.TimeLimit.Seconds()))
	}
	if t.peak > judge.MemoryLimit {
		lines = append(lines, fmt.Sprintf("warning: that memory is past the judge's limit of %.0f MB", judge.Megabytes(judge.MemoryLimit)))
	}
	return lines
}
