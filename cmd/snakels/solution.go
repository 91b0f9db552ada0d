package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/layout"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/internal/testset/stress"
)

// A solution is the program that stress or test runs.
type solution struct {
	stress.Test
	program judge.Program
	out     outputFile // for the shrunk failure
}

func (s *solution) addFlags(cmd *cobra.Command) {
	s.program.Timeout = judge.TimeLimit
	cmd.Flags().Var((*timeout)(&s.program.Timeout), "timeout", "the solution's time for each file, such as 500ms or 30")
	cmd.Flags().Var((*megabytes)(&s.program.Memory), "memory-limit", "the solution's memory, with that of its children")
	tailFlag(cmd, &s.Options.Tail)
	cmd.Flags().StringVarP(&s.out.path, "output", "o", "", "write the shrunk failure to `FILE`, instead of printing it")
}

func (s *solution) setCommand(args []string) {
	s.program.Args = args
	s.Solution = s.program.Run
}

// outlivingSignals makes signals end the context instead of us. A solution does not
// get the terminal's signals, so we must live to end it.
func outlivingSignals(ctx context.Context) (_ context.Context, stop func()) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// timeToShrink bounds what may be hundreds of slow runs. Those of a time-out cost the whole
// limit from the start, and others may too, as a maze loses its walls.
func (s *solution) timeToShrink(fault judge.Fault) time.Duration {
	least := 2 * time.Minute
	if fault == judge.TimeOut {
		least = 30 * time.Second
	}
	return max(20*s.program.Timeout, least)
}

// shrinkAndShow shows the smallest failure so far even if it is interrupted.
func (s *solution) shrinkAndShow(ctx context.Context, first *stress.Trial, emit func(file string) error) error {
	var numbers atomic.Int64
	measure := func(f *stress.Trial) { numbers.Store(int64(len(strings.Fields(layout.File(f.Levels...))))) }
	measure(first)
	stopProgress := showProgress(func() string {
		return fmt.Sprintf("shrinking: down to %d numbers (Ctrl-C settles for that)", numbers.Load())
	})
	ctx, cancel := context.WithTimeout(ctx, s.timeToShrink(first.Fault))
	defer cancel()
	shrunk, err := s.Shrink(ctx, first, measure)
	var suspects []mistake.Mistake
	if err == nil {
		suspects, err = s.Suspects(ctx, shrunk)
	}
	stopProgress()
	emitted := statusOf(emit(layout.File(shrunk.Levels...))) // the picture is worth showing even if this fails
	if emitted == statusFine && !s.out.isStdout() {
		note("wrote %s", s.out.path)
	}
	fmt.Fprint(os.Stderr, "\n", shrunk.Describe())
	if err != nil {
		note("stopped early, so a smaller file may fail too")
	} else {
		fmt.Fprint(os.Stderr, shrunk.Hints(suspects))
	}
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return graver(statusFault, emitted)
}
