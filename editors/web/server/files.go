//go:build js

package main

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/format"
	"snakels/internal/picture"
	"snakels/parse"
)

// read returns a file's text, with a text picture converted to the judge's format, and its number of cases.
// If the file does not look like a level, fault says why.
func read(source []byte) (text string, cases int, fault string) {
	f := picture.Diagnose(parse.Parse(source))
	// IsLevel misses a file of small cases with a few mistakes, which a link may well be sent to show.
	if detect.IsLevel(f) || slices.ContainsFunc(f.Cases, func(c parse.Case) bool { return c.Level != nil }) {
		return f.Text, len(f.Cases), ""
	}
	if levels, errors := picture.Import(f.Text); len(levels) > 0 && len(errors) == 0 {
		return format.File(levels...), len(levels), ""
	}
	if len(f.Diagnostics) == 0 {
		return f.Text, 0, "it has no case"
	}
	return f.Text, len(f.Cases), f.Diagnostics[0].Message
}

// svg draws the valid cases of a text, as `snakels draw --svg` does.
func svg(text string) string {
	cases := parse.Parse([]byte(text)).Cases
	var figures []picture.Figure
	for i, c := range cases {
		if c.Level == nil {
			continue
		}
		figure := picture.Figure{Level: *c.Level}
		if len(cases) > 1 {
			figure.Title = fmt.Sprint("Case ", i+1)
		}
		figures = append(figures, figure)
	}
	var image strings.Builder
	picture.SVG(&image, 0, figures...)
	return image.String()
}
