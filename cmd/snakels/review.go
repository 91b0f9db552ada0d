package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/report"
	"snakels/internal/review"
	"snakels/internal/text"
	"snakels/solve"
)

type reviewer struct {
	opts    solve.Options
	json    bool
	entries []reviewEntry
}

// A reviewEntry is one case of `snakels review --json`.
type reviewEntry struct {
	answer.Entry
	review.Facts
}

func reviewCommand() *cobra.Command {
	var r reviewer
	cmd := &cobra.Command{
		Use:   "review [PATH...]",
		Short: "Say what matters in each case, and what keeps it from being tight",
		RunE: func(cmd *cobra.Command, args []string) error {
			gravest := selection{}.each(orStdin(args), func(in input) error { return r.run(cmd.Context(), in.orPicture()) })
			if r.json {
				gravest = emitEntries(r.entries, gravest)
			}
			return gravest.err()
		},
	}
	searchFlags(cmd, &r.opts)
	cmd.Flags().Lookup("timeout").Usage = "search time for each fact, such as 500ms, 30 or 2m"
	cmd.Flags().BoolVar(&r.json, "json", false, "print one JSON array, with every case's facts")
	return cmd
}

func (r *reviewer) run(ctx context.Context, in input) error {
	fault := in.requireValid()
	if fault != nil && !r.json {
		return fault
	}
	results, err := in.search(ctx, r.opts, !r.json)
	if err != nil {
		return err
	}
	unfinished := in.noteGaveUp(results)
	for i, result := range results {
		entry := reviewEntry{Entry: answer.NewEntry(in.name, i+1, result)}
		entry.Route, entry.Reason = nil, nil
		lines := []string{fmt.Sprintf("%s: case %d: %s", report.Printable(in.name), i+1, answer.Title(result))}
		if answer.Known(result) {
			if entry.Facts, err = review.Of(ctx, *in.Cases[i].Level, result, r.opts); err != nil {
				return err
			}
			if lines = append(lines, entry.Report()...); len(entry.Missing()) > 0 {
				unfinished = gaveUp("%s: case %d: the search gave up on %s", in.name, i+1, text.List(entry.Missing(), "and"))
			}
		}
		if r.json {
			r.entries = append(r.entries, entry)
		} else if err := emit(strings.Join(lines, "\n  ") + "\n"); err != nil {
			return err
		}
	}
	return cmp.Or(fault, unfinished)
}
