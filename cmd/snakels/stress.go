package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/base/english"
	"snakels/internal/layout"
	"snakels/internal/testset/mistake"
	"snakels/internal/testset/stress"
	"snakels/parse"
)

// judgeTime is the judge's limit for a file.
const judgeTime = 6 * time.Second

func stressCommand() *cobra.Command {
	test, program := stress.Test{Runs: 300}, stress.Program{Timeout: judgeTime}
	cmd := &cobra.Command{
		Use:                   "stress [flags] -- COMMAND [ARG...]",
		DisableFlagsInUseLine: true,
		Short:                 "Test a solution, and print the smallest file that it fails",
		Long: "Run a solution on generated files, from small to large. On a wrong answer, a crash\n" +
			"or a time-out, shrink the file, print it and exit 1. No shell is involved.",
		Example: "  snakels stress -- ./a.out > fails.in\n  snakels stress --loose -- python3 snake.py",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the solution to run, as in: snakels stress -- ./a.out")
			}
			program.Args = args
			test.Solution = program.Run
			// The solution does not get the terminal's signals, so we must live to end it.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
			defer stop()
			return runStress(ctx, test)
		},
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false) // what follows the command is its own
	flags.Uint64Var(&test.Seed, "seed", 1, "another `N` gives other files")
	flags.Var(bounded{&test.Runs, 1, math.MaxInt32}, "runs", "files to try")
	flags.BoolVar(&test.Loose, "loose", false, "also try repeated relations and beans under the snake")
	flags.Var((*timeout)(&program.Timeout), "timeout", "the solution's time for each file, such as 500ms or 30")
	tailFlag(cmd, &test.Options.Tail)
	return cmd
}

func runStress(ctx context.Context, test stress.Test) error {
	var runs, cases atomic.Int64
	stopProgress := showProgress(func() string { return fmt.Sprintf("run %d of %d (Ctrl-C stops)", runs.Load(), test.Runs) })
	first, err := test.Find(ctx, func(run int, levels []parse.Level) {
		runs.Store(int64(run))
		cases.Add(int64(len(levels)))
	})
	stopProgress()
	switch {
	case errors.Is(err, mistake.ErrGaveUp):
		note("run %d: %v, so the right answer is unknown; try another --seed", runs.Load(), err)
		return statusGaveUp
	case err != nil:
		return err
	case first == nil:
		note("passed %s, with %s", english.Count(test.Runs, "run"), english.Count(int(cases.Load()), "case"))
		return nil
	}
	note("%s in run %d of seed %d", first.Fault, runs.Load(), test.Seed)
	return shrinkAndShow(ctx, test, first)
}

// shrinkAndShow shows the smallest failure so far even if it is interrupted.
func shrinkAndShow(ctx context.Context, test stress.Test, first *stress.Failure) error {
	var numbers atomic.Int64
	measure := func(f *stress.Failure) { numbers.Store(int64(len(strings.Fields(layout.File(f.Levels...))))) }
	measure(first)
	stopProgress := showProgress(func() string {
		return fmt.Sprintf("shrinking: down to %d numbers (Ctrl-C settles for that)", numbers.Load())
	})
	shrunk, err := test.Shrink(ctx, first, measure)
	var suspects []mistake.Mistake
	if err == nil {
		suspects, err = test.Suspects(ctx, shrunk)
	}
	stopProgress()
	if err := emit(layout.File(shrunk.Levels...)); err != nil {
		return err
	}
	fmt.Fprint(os.Stderr, "\n", shrunk.Describe())
	if err != nil {
		note("stopped early, so a smaller file may fail too")
		return err
	}
	fmt.Fprint(os.Stderr, shrunk.Hints(suspects))
	return statusFault
}
