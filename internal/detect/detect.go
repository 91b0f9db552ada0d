// Package detect tells this problem's files from those of other problems, which
// have the same names (1.in, input.txt, 01) and are also full of small integers, and a
// problem package's tests from its other files.
package detect

import (
	"bytes"
	"regexp"
	"strings"

	"snakels/internal/level"
	"snakels/parse"
	"snakels/parse/syntax"
)

// Prefix is how many bytes of a file [Recognise] looks at.
const Prefix = 16 << 10

// Named reports whether a file's name alone says that it is a level file.
func Named(path string) bool { return strings.HasSuffix(strings.ToLower(path), ".snake") }

// Recognise reports whether content is a level file, perhaps one with errors.
// It would rather miss a level than claim another problem's file.
func Recognise(content []byte) bool { return recognise(content, len(content) > Prefix) }

var (
	// tAlone matches a first line of one number.
	tAlone = regexp.MustCompile(`\A\d+\r?\n`)
	// headerAlone matches T and hardly more than a header, in either layout, which is too little to weigh.
	headerAlone = regexp.MustCompile(`\A\d+\r?\n((\d+ \d+\r?\n){1,4}|(\d+ ){5}\d+\r?\n|\d)[\d ]*\z`)
)

// CutShort reports whether content is blank, or looks like the start of a level file. Unlike
// [Recognise], it may claim another problem's file of a few lines.
func CutShort(content []byte) bool {
	return len(bytes.TrimSpace(content)) == 0 || headerAlone.Match(content) || tAlone.Match(content) && recognise(content, true)
}

// IsLevel reports whether a file is free of errors, or recognisably this format.
// Nothing rewrites a file unless the result is one, and no answer file is one.
// A file without cases is not: a lone 0 is more often an answer.
func IsLevel(f *parse.File) bool {
	return len(f.Cases) > 0 && (!f.HasErrors() || Recognise([]byte(f.Text[:min(len(f.Text), Prefix+1)])))
}

func recognise(content []byte, cut bool) bool {
	f := parse.Parse(content[:min(len(content), Prefix)])
	if len(f.Cases) == 0 {
		return false
	}
	e := weigh(f, cut)
	fewErrors := e.errors <= 1+e.lines/5 && e.strayLines <= 2*len(f.Cases)
	snakes := e.links >= 2 && e.links >= 2*e.gaps
	switch {
	case 2*e.shaped[oneLine] >= len(f.Cases):
		// Six numbers on a line, then pairs, is rare in itself.
		oneTypo := e.errors == 1 && (len(f.Cases) > 1 || e.gaps == 0 && e.strayLines == 0 && e.zeros > 0)
		return fewErrors && (snakes || e.errors == 0 || oneTypo)
	case e.shaped[oneLine]+e.shaped[threeLines] > len(f.Cases)/2:
		// Nothing but pairs is also what every list of edges looks like.
		return e.errors == 0 && (snakes || e.warnings == 0 && (e.zeros+e.links > 0 || len(f.Cases) > 1)) ||
			fewErrors && e.firstLinks >= 3 && snakes
	default:
		return e.errors == 0 && (snakes || e.lines >= 4 && e.warnings == 0)
	}
}

// The ways in which a case can be laid out.
const (
	oneLine    = iota // the header on one line, then a pair a line
	threeLines        // the header as three pairs, then a pair a line
	freeForm
)

type evidence struct {
	shaped           [3]int // cases, by layout
	lines            int
	errors, warnings int
	strayLines       int // by which the counts are off
	zeros            int // counts that are 0
	links, gaps      int // segments that touch the one before, and that do not
	firstLinks       int // links in the first case
}

// weigh does not hold the end of a cut text against it.
func weigh(f *parse.File, cut bool) (e evidence) {
	for i := range f.Cases {
		e.addCase(f.Text, &f.Cases[i], cut && i == len(f.Cases)-1)
		if i == 0 {
			e.firstLinks = e.links
		}
	}
	for _, d := range f.Diagnostics {
		shape := d.Code == syntax.CountMismatch || d.Code == syntax.MissingInput
		harmless := d.Code == syntax.OverLimit || len(d.Fixes) > 0 && d.Fixes[0].Safe
		switch {
		case harmless, cut && shape && (d.Case == 0 || d.Case == len(f.Cases)):
		case d.Code.Severity() == syntax.Error:
			e.errors++
		default:
			e.warnings++
		}
	}
	return e
}

func (e *evidence) addCase(text string, c *parse.Case, cut bool) {
	e.shaped[layoutOf(text, c)]++
	for s, section := range c.Lines {
		declared := c.Count(syntax.Section(s))
		e.lines += len(section)
		if declared.Valid && !cut {
			e.strayLines += min(max(declared.Value-len(section), len(section)-declared.Value), Prefix)
		}
		if declared.Valid && declared.Value == 0 {
			e.zeros++
		}
	}
	snake := c.Lines[syntax.Snake]
	for i := 1; i < len(snake); i++ {
		before, _ := snake[i-1].Cell()
		if cell, _ := snake[i].Cell(); level.Distance(before, cell) == 1 {
			e.links++
		} else {
			e.gaps++
		}
	}
}

func layoutOf(text string, c *parse.Case) int {
	breaks := func(from, to syntax.Number) bool { return strings.ContainsAny(text[from.End:to.Start], "\r\n") }
	h := c.Header
	if len(c.Lines[syntax.Snake]) == 0 || h[4].Start == h[4].End || breaks(h[0], h[1]) || breaks(h[2], h[3]) || breaks(h[4], h[5]) {
		return freeForm
	}
	before := h[5]
	for _, section := range c.Lines {
		for _, p := range section {
			if !breaks(before, p[0]) || breaks(p[0], p[1]) {
				return freeForm
			}
			before = p[1]
		}
	}
	switch first, second := breaks(h[1], h[2]), breaks(h[3], h[4]); {
	case first && second:
		return threeLines
	case first || second:
		return freeForm
	}
	return oneLine
}
