package syntax

import (
	"slices"

	"snakels/internal/level"
)

// A File is the likeliest reading of a text.
type File struct {
	// Text is what all spans refer to: the source, decoded if it was UTF-16.
	Text string
	// Count is T, the declared number of cases.
	Count       Number
	Cases       []Case
	Diagnostics []Diagnostic // in the order of the text
	// Omitted counts the diagnostics past the first 10,000 errors and 10,000 warnings.
	Omitted int
}

// HasErrors reports whether the file has an error anywhere.
func (f *File) HasErrors() bool {
	return slices.ContainsFunc(f.Diagnostics, func(d Diagnostic) bool { return d.Code.Severity() == Error })
}

// A Case is one level as it stands in the text.
type Case struct {
	Span
	// Header is H, W, L, K, R and N.
	Header [6]Number
	// Lines holds each [Section] as the text has it, which in a case with
	// errors may be more or fewer lines than the header declares.
	Lines [4][]Pair
	// Level is nil if the case has an error.
	Level *level.Level
	// Rivals are the other ways to read the lines of a case whose counts are wrong, where
	// nothing shows which was meant.
	Rivals [][4][]Pair
}

// Count returns the header's count of a section.
func (c *Case) Count(s Section) Number { return c.Header[2+s] }

// HeaderSpan covers the six numbers of the header.
func (c *Case) HeaderSpan() Span { return Span{Start: c.Start, End: c.Header[5].End} }

// Sketch returns as much of a level as a case gives, errors or not. It has a
// cell for every line, off the board where the line names none.
func (c *Case) Sketch() level.Level {
	if c.Level != nil {
		return *c.Level
	}
	l := level.Level{Height: 1, Width: 1}
	cells := func(s Section) []level.Cell {
		list := slices.Grow([]level.Cell(nil), len(c.Lines[s]))
		for i := range c.Lines[s] { // by index, since copying each pair slows every keystroke
			var cell level.Cell
			if p := &c.Lines[s][i]; p[0].Valid && p[1].Valid {
				cell = level.Cell{Row: p[0].Value, Col: p[1].Value}
			}
			list = append(list, cell)
			l.Height, l.Width = max(l.Height, cell.Row), max(l.Width, cell.Col)
		}
		return list
	}
	l.Snake, l.Beans, l.Walls = cells(Snake), cells(Beans), cells(Walls)
	for _, p := range c.Lines[Relations] {
		if _, ok := p.Cell(); ok {
			l.Relations = append(l.Relations, level.Relation{Key: p[0].Value, Bean: p[1].Value})
		}
	}
	for axis, side := range [2]*int{&l.Height, &l.Width} {
		if n := c.Header[axis]; n.Valid && n.Value >= 1 {
			*side = n.Value
		}
		*side = min(*side, level.MaxSide)
	}
	return l
}
