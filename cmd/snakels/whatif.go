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
}

// A mapEntry is one case of `snakels whatif --json`.
type mapEntry struct {
	File    string         `json:"file"`
	Case    int            `json:"case"`
	Status  solve.Status   `json:"status"`
	Steps   *int           `json:"steps,omitzero"`
	AtLeast *int           `json:"atLeast,omitzero"`
	Routes  int            `json:"routes,omitzero"`
	Cells   []whatif.Entry `json:"cells"`
}

func whatifCommand() *cobra.Command {
	var m mapper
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
	views, err := m.fill(ctx, in, results)
	if err != nil {
		return err
	}
	if m.json {
		err = emitJSON(m.entries(in, results, views))
	} else {
		err = emit(grids(views))
	}
	return cmp.Or(err, fault, in.noteGaveUp(results), in.noteGaps(views))
}

// fill returns a map for each case, nil where it has no level.
func (m *mapper) fill(ctx context.Context, in input, results []solve.Result) ([]*whatif.View, error) {
	ctx, stop := interruptible(ctx) // Ctrl-C must wipe the progress line
	defer stop()
	views := make([]*whatif.View, len(in.Cases))
	run := func(ctx context.Context, n int, search whatif.Search) error {
		_, err := schedule.Each(ctx, n, m.opts, search)
		return err
	}
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		changes := whatif.New(*c.Level, results[i], m.bean)
		wipe := showProgress(func() string {
			return fmt.Sprintf("case %d of %d: %s mapped (Ctrl-C stops)", i+1, len(views), text.Count(len(changes.View().Cells), "cell"))
		})
		err := changes.Fill(ctx, run)
		if wipe(); err != nil {
			return nil, err
		}
		views[i] = new(changes.View())
	}
	return views, nil
}

func (m *mapper) entries(in input, results []solve.Result, views []*whatif.View) []mapEntry {
	entries := []mapEntry{}
	for i, view := range views {
		if m.only != 0 && m.only != i+1 {
			continue
		}
		e := answer.NewEntry(in.name, i+1, results[i])
		entry := mapEntry{e.File, e.Case, e.Status, e.Steps, e.AtLeast, 0, []whatif.Entry{}}
		if view != nil {
			entry.Routes = view.Present.Routes.Capped()
			for _, o := range view.Cells {
				entry.Cells = append(entry.Cells, view.Entry(o))
			}
		}
		entries = append(entries, entry)
	}
	return entries
}

func grids(views []*whatif.View) string {
	var b strings.Builder
	var shown []whatif.View
	for i, view := range views {
		if view == nil {
			continue
		}
		title := answer.Title(view.Present)
		if routes := view.Present.Routes; routes.Capped() > 0 {
			title += ", " + routes.Words()
		}
		fmt.Fprintf(&b, "Case %d: %s\n%s%s\n\n", i+1, title, view.Grid(), view.Title())
		shown = append(shown, *view)
	}
	if len(shown) > 0 {
		fmt.Fprintln(&b, whatif.Legend(shown...))
	}
	return b.String()
}

// noteGaps says which maps have cells whose search gave up, and returns statusGaveUp if any has.
func (in input) noteGaps(views []*whatif.View) (err error) {
	for i, view := range views {
		if view != nil && view.Count(solve.GaveUp) > 0 {
			note("%s: case %d: the search gave up on %s; a larger --timeout or --memory may help", in.name, i+1, text.Count(view.Count(solve.GaveUp), "cell"))
			err = statusGaveUp
		}
	}
	return err
}
