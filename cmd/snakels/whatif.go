package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/schedule"
	"snakels/internal/text"
	"snakels/internal/whatif"
	"snakels/solve"
)

type mapper struct {
	opts       solve.Options
	bean, only int
	json       bool

	entries []mapEntry
	views   []whatif.View
	grids   strings.Builder
}

// A mapEntry is one case of `snakels whatif --json`.
type mapEntry struct {
	answer.Entry
	Routes int            `json:"routes,omitzero"`
	Cells  []whatif.Entry `json:"cells"`
}

func whatifCommand() *cobra.Command {
	m := mapper{entries: []mapEntry{}}
	cmd := &cobra.Command{
		Use:   "whatif [FILE]",
		Short: "Map the answer if each cell's wall were toggled, or if a bean stood there",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("bean") && m.bean < 1 {
				return errors.New("--bean counts from 1")
			}
			return eachInput(orStdin(args), func(in input) error { return m.run(cmd.Context(), in.orPicture()) }).err()
		},
	}
	searchFlags(cmd, &m.opts)
	cmd.Flags().Lookup("timeout").Usage = "time for each search, of which a map has many, such as 500ms, 30 or 2m"
	cmd.Flags().IntVar(&m.bean, "bean", 0, "map the places of bean `N` instead; one more than there are is a new bean")
	cmd.Flags().IntVar(&m.only, "case", 0, "map only case `N`, counted from 1")
	cmd.Flags().BoolVar(&m.json, "json", false, "print one JSON array, with every case's cells")
	return cmd
}

func (m *mapper) run(ctx context.Context, in input) error {
	fault := in.requireValid()
	if fault != nil && !m.json {
		return fault
	}
	if err := in.keepOnly(m.only); err != nil {
		return err
	}
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		if err := whatif.Check(*c.Level, m.bean); err != nil {
			return fmt.Errorf("%s: case %d: %w", in.name, i+1, err)
		}
	}
	results, err := in.search(ctx, m.opts, !m.json)
	if err != nil {
		return err
	}
	unfinished := in.noteGaveUp(results)
	for i, c := range in.Cases {
		entry := mapEntry{Entry: answer.NewEntry(in.name, i+1, results[i]), Cells: []whatif.Entry{}}
		entry.Route, entry.Reason = nil, nil
		if c.Level != nil {
			view, err := m.fill(ctx, whatif.New(*c.Level, results[i], m.bean), fmt.Sprintf("case %d of %d", i+1, len(in.Cases)))
			if err != nil {
				return err
			}
			if gaps := view.Count(solve.GaveUp); gaps > 0 {
				unfinished = gaveUp("%s: case %d: the search gave up on %s", in.name, i+1, text.Count(gaps, "cell"))
			}
			m.show(view, &entry)
		}
		if m.only == 0 || m.only == i+1 {
			m.entries = append(m.entries, entry)
		}
	}
	if m.json {
		err = emitJSON(m.entries)
	} else if len(m.views) > 0 {
		err = emit(m.grids.String() + whatif.Legend(m.views...) + "\n")
	}
	return cmp.Or(err, fault, unfinished)
}

func (m *mapper) fill(ctx context.Context, changes *whatif.Map, name string) (whatif.View, error) {
	ctx, stop := withProgress(ctx, func() string {
		return fmt.Sprintf("%s: %s mapped (Ctrl-C stops)", name, text.Count(len(changes.View().Cells), "cell"))
	})
	defer stop()
	err := changes.Fill(ctx, func(ctx context.Context, n int, search whatif.Search) error {
		_, err := schedule.Each(ctx, n, m.opts, search)
		return err
	})
	return changes.View(), err
}

// show puts a case's map in its entry, or else among the grids.
func (m *mapper) show(view whatif.View, entry *mapEntry) {
	if entry.Routes = view.Present.Routes.Capped(); m.json {
		for _, o := range view.Cells {
			entry.Cells = append(entry.Cells, view.Entry(o))
		}
		return
	}
	title := answer.Title(view.Present)
	if entry.Routes > 0 {
		title += ", " + view.Present.Routes.Words()
	}
	fmt.Fprintf(&m.grids, "Case %d: %s\n%s%s\n\n", entry.Case, title, view.Grid(), view.Title())
	m.views = append(m.views, view)
}
