package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/format"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/stress"
)

// A solution is the program that stress or test runs.
type solution struct {
	stress.Test
	program judge.Program
	out     outputFile // for the shrunk failure
	json    bool
}

func (s *solution) addFlags(cmd *cobra.Command) {
	s.program.Timeout = judge.TimeLimit
	cmd.Flags().Var((*timeout)(&s.program.Timeout), "timeout", "the solution's time for each file, such as 500ms or 30")
	cmd.Flags().Var((*megabytes)(&s.program.Memory), "memory-limit", "the solution's memory, with that of its children")
	tailFlag(cmd, &s.Options.Tail)
	cmd.Flags().StringVarP(&s.out.path, "output", "o", "", "write the shrunk failure to `FILE`, instead of printing it")
}

// setCommand fails before any run if -o may not be written. A file that the command names is its input.
func (s *solution) setCommand(args []string, tests ...string) error {
	s.program.Args = args
	s.Solution = s.program.Run
	if err := s.out.check(slices.Concat(args, tests)...); err != nil || !files.IsRegular(s.out.path) {
		return err
	}
	// -o data/*/*.in, with the name forgotten, may name the only test of its folder.
	if hasAnswerFile(s.out.path) || detect.PlaceOf(s.out.path).Answer() != "" {
		return fmt.Errorf("%s is a test, so it is left alone: give -o another name", s.out.path)
	}
	return nil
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

const doesNotRepeat = "The failure does not repeat: another run on the same file went differently. " +
	"Uninitialised memory, random numbers, threads or a run close to a limit would explain it.\n"

// shrinkAndShow shows the smallest failure so far even if it is interrupted.
func (s *solution) shrinkAndShow(ctx context.Context, first *stress.Trial) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeToShrink(first.Fault))
	defer cancel()
	shrunk, hints, err := s.shrinkAndExplain(ctx, first)
	file := format.File(shrunk.Levels...)
	emitted, stdoutTaken := statusFine, s.json && s.out.isStdout()
	if !stdoutTaken {
		emitted = statusOf(s.out.emit(file))
	}
	if stdoutTaken || emitted != statusFine { // it may have taken minutes to find
		fmt.Fprint(os.Stderr, file)
	}
	fmt.Fprint(os.Stderr, "\n", shrunk.Describe())
	if err != nil {
		note("stopped early, so a smaller file may fail too")
	} else {
		fmt.Fprint(os.Stderr, hints)
	}
	if emitted == statusFine && !s.out.isStdout() {
		note("wrote %s", s.out.path)
	}
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return graver(statusFault, emitted)
}

// shrinkAndExplain confirms the failure before it shrinks it, and again after, since
// among so many runs a rare failure will happen by chance.
func (s *solution) shrinkAndExplain(ctx context.Context, first *stress.Trial) (shrunk *stress.Trial, hints string, err error) {
	var numbers atomic.Int64
	measure := func(f *stress.Trial) { numbers.Store(int64(len(strings.Fields(f.Text)))) }
	measure(first)
	ctx, stop := withProgress(ctx, func() string {
		return fmt.Sprintf("shrinking: down to %d numbers (Ctrl-C settles for that)", numbers.Load())
	})
	defer stop()
	if repeats, err := s.Repeats(ctx, first); !repeats {
		return first, doesNotRepeat, err
	}
	if shrunk, err = s.Shrink(ctx, first, measure); err != nil {
		return shrunk, "", err
	}
	if repeats, err := s.Repeats(ctx, shrunk); !repeats {
		return shrunk, doesNotRepeat, err
	}
	if s.NeedsSplitHeaders(ctx, shrunk) {
		return shrunk, "It passes with the header on three lines, as in the sample, but a file may have it on one. Read numbers, not lines.\n", nil
	}
	suspects, err := s.Suspects(ctx, shrunk)
	return shrunk, shrunk.Hints(suspects), err
}
