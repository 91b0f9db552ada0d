package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/files"
	"snakels/internal/layout"
	"snakels/internal/report"
	"snakels/parse"
	"snakels/solve"
)

type checker struct {
	opts              solve.Options
	strict, fix       bool
	format, validator string
	entries           []report.Entry
}

func checkCommand() *cobra.Command {
	c := checker{entries: []report.Entry{}}
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Show every mistake in files and folders",
		Long:  "Show every mistake in files and folders, and exit 1 on an error. In a folder it\ntakes the .snake files, and any other that is recognisably a level file.",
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
	if c.fix && slices.Contains(paths, stdinName) {
		return errors.New("--fix needs files: standard input cannot be rewritten")
	}
	names, gravest := expandFolders(paths)
	gravest = graver(gravest, eachInput(names, func(in input) error { return c.check(ctx, in) }))
	if c.format == "json" && gravest != statusInterrupted {
		gravest = graver(gravest, statusOf(emitJSON(c.entries)))
	}
	return gravest.err()
}

func (c *checker) check(ctx context.Context, in input) (err error) {
	if c.fix {
		if in, err = c.mend(in); err != nil {
			return err
		}
	}
	var stored *answer.File
	if in.name != stdinName {
		if stored, err = answer.Find(in.name); err != nil {
			return err
		}
	}
	results, err := in.search(ctx, c.opts, true)
	if err != nil {
		return err
	}
	_ = in.noteGaveUp(results) // a hard level is no mistake
	found := report.Merge(textDiagnostics(in.File, c.strict), answer.Diagnose(in.File, results, stored))
	if err := c.show(in, found); err != nil {
		return err
	}
	if fails(found, c.strict) {
		return statusFault
	}
	return nil
}

// mend repeats, because the layout can be judged only once the stray text is gone.
func (c *checker) mend(in input) (input, error) {
	const maxRounds = 3
	f := in.File
	if f.Text != string(in.source) && strings.ContainsRune(f.Text, utf8.RuneError) {
		return in, nil // it is not quite UTF-16, so converting it would lose bytes
	}
	for range maxRounds {
		edits := edit.SafeFixes(textDiagnostics(f, c.strict))
		if len(edits) == 0 {
			break
		}
		f = parse.Parse([]byte(parse.Apply(f.Text, edits)))
	}
	if f.Text == string(in.source) {
		return in, nil
	}
	if err := files.Write(in.name, f.Text); err != nil {
		return in, err
	}
	note("fixed %s", in.name)
	return readInput(in.name)
}

func (c *checker) show(in input, found []parse.Diagnostic) error {
	switch c.format {
	case "json":
		c.entries = append(c.entries, report.NewSource(in.name, in.Text).Entries(found)...)
		return nil
	case "github":
		w := bufio.NewWriter(os.Stdout)
		report.NewSource(in.name, in.Text).GitHub(w, found)
		return w.Flush()
	}
	return showDiagnostics(os.Stdout, in.name, in.Text, found)
}

// textDiagnostics lists the diagnostics that need no search.
func textDiagnostics(f *parse.File, strict bool) []parse.Diagnostic {
	if strict {
		return report.Merge(f.Diagnostics, layout.Check(f))
	}
	return f.Diagnostics
}

// fails lets a key cycle through even when strict, because the judge's data may have one.
func fails(found []parse.Diagnostic, strict bool) bool {
	return slices.ContainsFunc(found, func(d parse.Diagnostic) bool {
		severity := d.Code.Severity()
		return severity == parse.Error || strict && severity == parse.Warning && d.Code != parse.KeyCycle
	})
}
