//go:build js

package main

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/parse"
)

// read returns a file's text in UTF-8 and the judge's format, what it was converted from, and its number of cases.
// If the file does not look like a level, fault says why.
func read(source []byte) map[string]any {
	var from []string
	if _, wasUTF16 := text.Decode(source); wasUTF16 {
		from = append(from, "UTF-16")
	}
	asWritten := picture.Diagnose(parse.Parse(source))
	f := picture.Converted(asWritten)
	if f != asWritten {
		from = append(from, "a text picture")
	}
	fault := "it has no case"
	// IsLevel misses a file of small cases with a few mistakes, which a link may well be sent to show.
	if detect.IsLevel(f) || slices.ContainsFunc(f.Cases, func(c parse.Case) bool { return c.Level != nil }) {
		fault = ""
	} else if len(f.Diagnostics) > 0 {
		fault = f.Diagnostics[0].Message
	}
	return map[string]any{"text": f.Text, "from": strings.Join(from, " and "), "cases": len(f.Cases), "fault": fault}
}

// svg draws the valid cases of a text, as `snakels draw --svg` does.
func svg(source string) string {
	cases := parse.Parse([]byte(source)).Cases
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
