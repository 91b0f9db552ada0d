package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"snakels/internal/testset/gen"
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

// bounded is a whole number within a range. Help shows no default for one left to chance.
type bounded struct {
	value       *int
	least, most int
}

func (b bounded) Type() string { return "N" }

func (b bounded) String() string {
	if *b.value == gen.Any {
		return ""
	}
	return strconv.Itoa(*b.value)
}

func (b bounded) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < b.least || n > b.most {
		return fmt.Errorf("want a whole number from %d to %d", b.least, b.most)
	}
	*b.value = n
	return nil
}
