package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/files"
	"snakels/internal/format"
	"snakels/internal/report"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

type checker struct {
	opts              solve.Options
	strict, fix       bool
	format, validator string
	entries           []report.Entry
}

func checkCommand() *cobra.Command {
	var c checker
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Show every error and warning in files and folders",
		Long:  "Show every error and warning in files and folders, and exit 1 on an error. In a\nfolder it takes the .snake files, and any other that is recognisably a level file,\nand beside those any that is named as an input.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("validator") {
				return validate(c.validator)
			}
			return c.run(cmd.Context(), orStdin(args))
		},
	}
	searchFlags(cmd, &c.opts)
	flags := cmd.Flags()
	flags.BoolVar(&c.strict, "strict", false, "also fail on the layout, and on every warning but key-cycle")
	flags.BoolVar(&c.fix, "fix", false, "first apply the fixes that change no number (with --strict, the layout's too)")
	flags.StringVar(&c.format, "format", "text", "text, json or github")
	flags.StringVar(&c.validator, "validator", "", "validate standard input strictly for a `system`: kattis or testlib")
	return cmd
}

func (c *checker) run(ctx context.Context, paths []string) error {
	if !slices.Contains([]string{"text", "json", "github"}, c.format) {
		return fmt.Errorf("unknown format %q: want text, json or github", c.format)
	}
	gravest := selection{rewriting: c.fix}.each(paths, func(in input) error { return c.check(ctx, in) })
	if c.format == "json" {
		gravest = emitEntries(c.entries, gravest)
	}
	return gravest.err()
}

func (c *checker) check(ctx context.Context, in input) (err error) {
	gravest := statusFine
	if c.fix {
		in, err = c.applyFixes(in)
		gravest = statusOf(err) // the file is still checked
	}
	stored, err := in.answerFile()
	if err != nil {
		return err
	}
	results, err := in.search(ctx, c.opts, true)
	if err != nil {
		return err
	}
	if in.noteGaveUp(results) != nil && c.strict && stored != nil { // a hard level is no fault, but its answer is unchecked
		gravest = graver(gravest, statusGaveUp)
	}
	var departures []syntax.Diagnostic
	if c.strict {
		departures = format.Check(in.File, "\n")
	}
	found := report.Merge(in.Diagnostics, departures, answer.Diagnose(in.File, results, stored))
	if c.fix {
		markUnapplied(found)
	}
	if err := c.show(in, found); err != nil {
		return err
	}
	if fails(found, c.strict) {
		return graver(gravest, statusFault)
	}
	return gravest.err()
}

// applyFixes returns the input as it is on disk afterwards.
func (c *checker) applyFixes(in input) (input, error) {
	name, source := in.name, in.source
	become := func(text string) (changed bool) {
		if changed = text != string(in.source); changed {
			in.File = nil // a large file's parse must not be held twice
			in = newInput(name, []byte(text))
		}
		return changed
	}
	const maxRounds = 16 // a flood of diagnostics gives its fixes a part at a time
	for range maxRounds {
		if !become(parse.Apply(in.Text, edit.SafeFixes(in.Diagnostics))) {
			break
		}
	}
	if c.strict { // the layout can be judged only once the separators are gone
		become(format.Fixed(in.File))
	}
	if in.Text == string(source) {
		return in, nil
	}
	if whyNot := obstacle(source, in.File); whyNot != "" {
		return newInput(name, source), fault("%s is left alone: %s", name, whyNot)
	}
	defer guardWrites()()
	if err := files.Write(name, in.Text); err != nil {
		return newInput(name, source), err
	}
	note("fixed %s", name)
	return in, nil
}

// markUnapplied adds to the title of each unsafe fix why --fix left it.
func markUnapplied(found []syntax.Diagnostic) {
	for i := range found {
		found[i].Fixes = slices.Clone(found[i].Fixes)
		for j, fix := range found[i].Fixes {
			if !fix.Safe {
				found[i].Fixes[j].Title += " (not applied: it changes the numbers)"
			}
		}
	}
}

func (c *checker) show(in input, found []syntax.Diagnostic) error {
	if c.format == "text" {
		return showDiagnostics(os.Stdout, in.name, in.File, found)
	}
	if in.Omitted > 0 {
		note("%s has %s more than are listed", in.name, text.Count(in.Omitted, "diagnostic"))
	}
	source := report.NewSource(in.name, in.Text)
	if c.format == "json" {
		c.entries = append(c.entries, source.Entries(found)...)
		return nil
	}
	w := bufio.NewWriter(os.Stdout)
	source.GitHub(w, found)
	return w.Flush()
}

// fails lets a key cycle through even when strict, because the judge's data may have one.
func fails(found []syntax.Diagnostic, strict bool) bool {
	return slices.ContainsFunc(found, func(d syntax.Diagnostic) bool {
		severity := d.Code.Severity()
		return severity == syntax.Error || strict && severity == syntax.Warning && d.Code != syntax.KeyCycle
	})
}
