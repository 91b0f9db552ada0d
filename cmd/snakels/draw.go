package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/picture"
	"snakels/solve"
)

type drawer struct {
	opts       solve.Options
	svg, route bool
	only       int
	out        outputFile
}

func drawCommand() *cobra.Command {
	var d drawer
	cmd := &cobra.Command{
		Use:   "draw [FILE]",
		Short: "Draw a file's cases as text pictures, or as an SVG image",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if d.route && !d.svg {
				return errors.New("--route goes with --svg: the text picture has no place for a route, but solve --route prints it")
			}
			return eachInput(orStdin(args), func(in input) error { return d.draw(cmd.Context(), in) }).err()
		},
	}
	searchFlags(cmd, &d.opts)
	cmd.Flags().BoolVar(&d.svg, "svg", false, "draw one SVG image")
	cmd.Flags().BoolVar(&d.route, "route", false, "with --svg, add a shortest route and the answer")
	cmd.Flags().IntVar(&d.only, "case", 0, "draw only this case, counted from 1")
	outputFlag(cmd, &d.out)
	return cmd
}

func (d *drawer) draw(ctx context.Context, in input) error {
	if err := in.requireSound(); err != nil {
		return err
	}
	if err := in.keepOnly(d.only); err != nil {
		return err
	}
	if !d.svg {
		// One at a time: a case of 20 bytes can be a picture of 10,000.
		return d.out.stream(func(w *bufio.Writer) {
			gap := ""
			for _, l := range in.levels() {
				fmt.Fprint(w, gap, picture.Draw(l))
				gap = "\n"
			}
		}, in.name)
	}
	results := make([]solve.Result, len(in.Cases))
	if d.route {
		var err error
		if results, err = in.search(ctx, d.opts, true); err != nil {
			return err
		}
		if err := in.noteGaveUp(results); err != nil {
			return err
		}
	}
	var figures []picture.Figure
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		var caption []string
		if len(in.Cases) > 1 && d.only == 0 {
			caption = append(caption, fmt.Sprint("Case ", i+1))
		}
		if d.route {
			caption = append(caption, answer.Title(results[i]))
		}
		figures = append(figures, picture.Figure{Level: *c.Level, Route: results[i].Route, Caption: strings.Join(caption, ": ")})
	}
	return d.out.stream(func(w *bufio.Writer) { picture.SVG(w, figures...) }, in.name)
}
