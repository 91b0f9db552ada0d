package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/schedule"
	"snakels/solve"
)

// searchFlags adds the flags that every command that solves has.
func searchFlags(cmd *cobra.Command, opts *solve.Options) {
	opts.Timeout, opts.Memory = solve.DefaultTimeout, solve.DefaultMemory
	tailFlag(cmd, &opts.Tail)
	cmd.Flags().Var((*timeout)(&opts.Timeout), "timeout", "search time for each case, such as 500ms, 30 or 2m")
	cmd.Flags().Var((*megabytes)(&opts.Memory), "memory", "memory for all searches together")
}

func tailFlag(cmd *cobra.Command, tail *solve.Tail) {
	cmd.Flags().TextVar(tail, "tail", solve.TailBlocks, "the tail `rule`: blocks, or frees its cell for the head")
}

// A timeout is a duration, or a bare number of seconds.
type timeout time.Duration

func (t *timeout) Type() string   { return "time" }
func (t *timeout) String() string { return time.Duration(*t).String() }

func (t *timeout) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d <= 0 {
		return errors.New("want a time above zero, such as 500ms, 30 or 2m")
	}
	*t = timeout(d)
	return nil
}

// megabytes holds bytes.
type megabytes int64

func (m *megabytes) Type() string   { return "MB" }
func (m *megabytes) String() string { return strconv.FormatInt(int64(*m>>20), 10) }

func (m *megabytes) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 1 {
		return errors.New("want a whole number of megabytes, at least 1")
	}
	*m = megabytes(n << 20)
	return nil
}

// search returns a result for each case, the zero one for a case with errors. With
// explain, it also spends time on saying why a level has no solution.
func (in input) search(ctx context.Context, opts solve.Options, explain bool) ([]solve.Result, error) {
	if isTerminal(os.Stderr) { // Ctrl-C must wipe the progress line
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
		defer stop()
	}
	levels, start := in.levels(), time.Now()
	var done atomic.Int64
	defer showProgress(func() string {
		return fmt.Sprintf("%d of %d cases solved after %.0f s (Ctrl-C stops): %s", done.Load(), len(levels), time.Since(start).Seconds(), in.name)
	})()
	found, err := schedule.Solve(ctx, levels, opts, func(int) { done.Add(1) })
	if err != nil {
		return nil, err
	}
	results := found
	if len(found) < len(in.Cases) {
		results = make([]solve.Result, len(in.Cases))
	}
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		results[i], found = found[0], found[1:]
		if explain && answer.NeedsExplaining(results[i]) {
			if results[i].Reason, err = solve.Explain(ctx, *c.Level, opts); err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

// noteGaveUp says which searches gave up, and returns statusGaveUp if any did.
func (in input) noteGaveUp(results []solve.Result) error {
	var err error
	for i, r := range results {
		if r.Status == solve.GaveUp {
			note("%s: case %d: %s; a larger --timeout or --memory may help", in.name, i+1, answer.Title(r))
			err = statusGaveUp
		}
	}
	return err
}
