package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/answer"
	"snakels/internal/picture"
	"snakels/solve"
)

// otherFormats are the endings that promise an image or a document that draw cannot write.
var otherFormats = strings.Fields(`.apng .avif .bmp .doc .docx .emf .eps .gif .heic .ico .jpeg .jpg .jxl .odg .odt
	.pbm .pdf .pgm .png .ppm .ppt .pptx .ps .psd .rtf .svgz .tga .tif .tiff .webp .wmf`)

type drawer struct {
	opts          solve.Options
	svg, route    bool
	only, columns int
	out           outputFile
}

func drawCommand() *cobra.Command {
	d := drawer{out: outputFile{kind: pictureFile}}
	cmd := &cobra.Command{
		Use:     "draw [PATH...]",
		Short:   "Draw cases as text pictures, or as one SVG image",
		Example: "  snakels draw level.snake\n  snakels draw --route --columns 3 -o handout.svg tests/",
		RunE: func(cmd *cobra.Command, args []string) error {
			ending := strings.ToLower(filepath.Ext(d.out.path))
			if d.svg = d.svg || ending == ".svg"; d.svg {
				d.out.kind = svgFile
			}
			switch hasColumns := cmd.Flags().Changed("columns"); {
			case slices.Contains(otherFormats, ending):
				return fmt.Errorf("cannot write %s: draw writes only text and SVG, so name an .svg file and convert that", d.out.path)
			case d.route && !d.svg:
				return errors.New("--route goes with --svg: the text picture has no place for a route, but solve --route prints it")
			case hasColumns && !d.svg:
				return errors.New("--columns goes with --svg: text pictures stand one below the other")
			case hasColumns && d.columns < 1:
				return errors.New("--columns must be at least 1")
			}
			return d.draw(cmd.Context(), orStdin(args))
		},
	}
	searchFlags(cmd, &d.opts)
	cmd.Flags().BoolVar(&d.svg, "svg", false, "draw one SVG image, as -o FILE.svg does")
	cmd.Flags().BoolVar(&d.route, "route", false, "with --svg, add the answer: a shortest route, or the cells to blame for -1")
	cmd.Flags().IntVar(&d.columns, "columns", 0, "with --svg, put `N` cases in a row (default: about as many as there are rows)")
	cmd.Flags().IntVar(&d.only, "case", 0, "draw only this case of each file, counted from 1")
	outputFlag(cmd, &d.out)
	return cmd
}

// draw writes nothing if any file fails, since a sheet with a level missing looks whole.
func (d *drawer) draw(ctx context.Context, paths []string) error {
	names, walked := selection{}.expand(paths)
	var figures []picture.Figure
	read := eachInput(names, func(in input) error {
		more, err := d.figures(ctx, in.orPicture(), len(names) > 1)
		figures = append(figures, more...)
		return err
	})
	if err := graver(walked, read).err(); err != nil {
		return err
	}
	return d.out.stream(func(w *bufio.Writer) {
		if d.svg {
			picture.SVG(w, d.columns, figures...)
			return
		}
		// One at a time: a case of 20 bytes can be a picture of 10,000.
		gap := ""
		for _, f := range figures {
			fmt.Fprint(w, gap, picture.Draw(f.Level))
			gap = "\n"
		}
	}, names...)
}

// figures returns a file's cases to draw. With named, their titles start with the file's name.
func (d *drawer) figures(ctx context.Context, in input, named bool) (figures []picture.Figure, err error) {
	if err := in.requireValid(); err != nil {
		return nil, err
	}
	if err := in.keepOnly(d.only); err != nil {
		return nil, err
	}
	var results []solve.Result
	if d.route {
		if results, err = in.search(ctx, d.opts, true); err != nil {
			return nil, err
		}
	}
	for i, c := range in.Cases {
		if c.Level == nil {
			continue
		}
		f := picture.Figure{Level: *c.Level}
		var title []string
		if named {
			title = append(title, in.name)
		}
		if len(in.Cases) > 1 && d.only == 0 {
			title = append(title, fmt.Sprint("Case ", i+1))
		}
		if d.route {
			r := results[i]
			title = append(title, answer.Title(r))
			f.Route, f.Blame = r.Route, slices.Clone(r.Reason.Cells)
			for _, bean := range r.Reason.Beans {
				f.Blame = append(f.Blame, c.Level.Beans[bean-1])
			}
		}
		f.Title = strings.Join(title, ": ")
		figures = append(figures, f)
	}
	return figures, in.noteGaveUp(results)
}
