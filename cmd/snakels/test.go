package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/format"
	"snakels/internal/report"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/stress"
	"snakels/internal/text"
	"snakels/parse/syntax"
	"snakels/solve"
)

type tester struct {
	solution
	shrink bool

	verdicts    []verdict
	failed      int
	failure     *stress.Trial // the one to explain
	failedFile  string
	disagreeing []string // answer files that differ from the solver
}

// A verdict is one file of `snakels test --json`.
type verdict struct {
	File       string  `json:"file"`
	Verdict    string  `json:"verdict"`
	Case       int     `json:"case"`
	Seconds    float64 `json:"seconds"`
	CPUSeconds float64 `json:"cpuSeconds"`
	Megabytes  float64 `json:"megabytes"`
}

func testCommand() *cobra.Command {
	var t tester
	cmd := &cobra.Command{
		Use:                   "test [flags] [PATH...] -- COMMAND [ARG...]",
		DisableFlagsInUseLine: true,
		Short:                 "Judge a solution on your own files: verdict, time and memory",
		Long: "Run a solution on each level file, within the judge's limits, and compare its output\n" +
			"with the solver's answers. Exit 0 only if every file is accepted. No shell reads\nthe command.",
		Example: "  snakels test tests -- ./a.out\n  snakels test --shrink -o fails.in tests -- python3 snake.py",
		RunE: func(cmd *cobra.Command, args []string) error {
			dash := cmd.ArgsLenAtDash()
			if dash < 0 || dash == len(args) {
				return errors.New("name the solution to run after --, as in: snakels test tests -- ./a.out")
			}
			if t.out.path != "" && !t.shrink {
				return errors.New("--output goes with --shrink")
			}
			return t.run(cmd.Context(), orStdin(args[:dash]), args[dash:])
		},
	}
	t.program.Memory = judge.MemoryLimit
	t.addFlags(cmd)
	cmd.Flags().BoolVar(&t.shrink, "shrink", false, "reduce one failure, and print the smallest file that fails so")
	cmd.Flags().BoolVar(&t.json, "json", false, "print one JSON array, with an entry for each file")
	return cmd
}

func (t *tester) run(ctx context.Context, paths, command []string) error {
	if slices.IsSorted(paths) { // as a wildcard gives them; any other order is the user's
		sortNaturally(paths)
	}
	names, gravest := selection{natural: true}.expand(paths)
	if err := t.setCommand(command, names...); err != nil {
		return err
	}
	for _, name := range names {
		in, right, err := t.solved(ctx, name)
		if err == nil {
			stored, _ := in.answerFile() // no verdict needs it
			t.disagreeing = append(t.disagreeing, stored.Stale(right)...)
			if err := t.runOn(ctx, in, right); err != nil {
				return err // no other file would fare better
			}
		}
		if gravest = graver(gravest, statusOf(err)); gravest == statusInterrupted {
			return gravest
		}
	}
	if t.json {
		gravest = emitEntries(t.verdicts, gravest)
	}
	if len(t.disagreeing) > 0 {
		note("the solver, whose answers are used here, disagrees with %s; snakels check says where", firstAndRest(t.disagreeing))
	}
	if len(names) > 1 {
		note("accepted on %d of %s", len(t.verdicts)-t.failed, text.Count(len(names), "file"))
	}
	if t.failure != nil {
		gravest = graver(gravest, statusOf(t.explain(ctx)))
	}
	return gravest.err()
}

// solved reads a file, and fails unless all its right answers are known.
func (t *tester) solved(ctx context.Context, name string) (input, []solve.Result, error) {
	in, err := readInput(name)
	if err != nil {
		return in, nil, err
	}
	if in.requireValid() != nil {
		return in, nil, fault("%s has errors, so it is not run", name)
	}
	right, err := in.search(ctx, t.Options, false)
	if i := slices.IndexFunc(right, func(r solve.Result) bool { return !answer.Known(r) }); i >= 0 {
		note("%s is not run: the search for the right answer of case %d gave up", name, i+1)
		err = statusGaveUp
	}
	return in, right, err
}

// runOn judges the solution on one file, and prints its line.
func (t *tester) runOn(ctx context.Context, in input, right []solve.Result) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	text := in.Text
	if slices.ContainsFunc(in.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code == syntax.StrayCharacter }) {
		note("%s has stray characters, which would stop a solution, so it gets the numbers alone; check --fix removes them", in.name)
		text = format.File(in.levels()...)
	}
	trial, err := t.Judge(ctx, text, in.levels(), right)
	if err != nil {
		return err
	}
	v := verdict{
		File: in.name, Verdict: trial.Fault.Verdict(), Case: trial.Case,
		Seconds: float64(trial.Time.Milliseconds()) / 1000, CPUSeconds: float64(trial.CPU.Milliseconds()) / 1000,
		Megabytes: math.Round(judge.Megabytes(trial.Peak)*10) / 10,
	}
	t.verdicts = append(t.verdicts, v)
	if trial.Fault != "" {
		if t.failed++; t.failure == nil || t.shrink && shrinksBetter(trial, t.failure) {
			t.failure, t.failedFile = trial, in.name
		}
	}
	if t.json {
		return nil
	}
	line := fmt.Sprintf("%-12s %6.2f s %6.2f s CPU %6.1f MB  %s", v.Verdict, v.Seconds, v.CPUSeconds, v.Megabytes, report.Printable(v.File))
	if v.Case > 0 {
		line += fmt.Sprintf(": case %d", v.Case)
	}
	if trial.Detail != "" {
		line += ": " + trial.Detail
	}
	lines := os.Stdout
	if t.shrink && t.out.isStdout() { // the shrunk file is alone on stdout, as with stress
		lines = os.Stderr
	}
	_, err = fmt.Fprintln(lines, line)
	return err
}

// shrinksBetter prefers any other fault to a limit, at which runs are slow and the file
// must stay large. Then it prefers the smaller file.
func shrinksBetter(a, b *stress.Trial) bool {
	if a.Fault.IsLimit() != b.Fault.IsLimit() {
		return b.Fault.IsLimit()
	}
	return len(a.Text) < len(b.Text)
}

// explain says more of one failure than its line does.
func (t *tester) explain(ctx context.Context) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	f := t.failure
	if t.shrink {
		plain := f
		if text := format.File(f.Levels...); text != f.Text {
			var err error
			if plain, err = t.Judge(ctx, text, f.Levels, f.Right); err != nil {
				return err
			}
		}
		if plain.Fault == f.Fault {
			note("shrinking the failure on %s", t.failedFile)
			return t.shrinkAndShow(ctx, plain)
		}
		note("nothing to shrink: the failure on %s did not recur in the plain layout", t.failedFile)
	}
	repeats, err := t.Repeats(ctx, f)
	if err != nil {
		return err
	}
	more := f.Hint() + f.StderrExcerpt()
	if !repeats {
		more += doesNotRepeat
	}
	if more != "" && len(t.verdicts) > 1 {
		note("about the failure on %s:", t.failedFile)
	}
	fmt.Fprint(os.Stderr, more)
	return statusFault
}
