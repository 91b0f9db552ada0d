package picture

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/limit"
	"snakels/parse"
)

// Sketch returns as much of a level as a case gives, errors or not. It has a
// cell for every line, off the board where the line names none.
func Sketch(c *parse.Case) parse.Level {
	if c.Level != nil {
		return *c.Level
	}
	l := parse.Level{Height: 1, Width: 1}
	cells := func(s parse.Section) (list []parse.Cell) {
		for _, p := range c.Lines[s] {
			cell, ok := p.Cell()
			if !ok {
				cell = parse.Cell{}
			}
			list = append(list, cell)
			l.Height, l.Width = max(l.Height, cell.Row), max(l.Width, cell.Col)
		}
		return list
	}
	l.Snake, l.Beans, l.Walls = cells(parse.Snake), cells(parse.Beans), cells(parse.Walls)
	for _, p := range c.Lines[parse.Relations] {
		if _, ok := p.Cell(); ok {
			l.Relations = append(l.Relations, parse.Relation{Key: p[0].Value, Bean: p[1].Value})
		}
	}
	for axis, side := range [2]*int{&l.Height, &l.Width} {
		if n := c.Header[axis]; n.Valid && n.Value >= 1 {
			*side = n.Value
		}
		*side = min(*side, limit.Side)
	}
	return l
}

// Ruled draws a level for reading: with row and column numbers, the marked cells
// in brackets and the floor of a path starred. A large board is cut to the part
// around the first mark, or the head.
func Ruled(l parse.Level, marked, path []parse.Cell) string {
	const maxSide, maxNotes = 24, 20
	g := newCanvas(l)
	for _, c := range path {
		if *g.at(c) == floor {
			*g.at(c) = '*'
		}
	}
	centre := slices.Concat(marked, l.Snake, []parse.Cell{{}})[0]
	top, left := max(1, min(centre.Row-maxSide/2, l.Height-maxSide+1)), max(1, min(centre.Col-maxSide/2, l.Width-maxSide+1))
	bottom, right := min(l.Height, top+maxSide-1), min(l.Width, left+maxSide-1)

	ruler := []byte("   ")
	for col := left; col <= right; col++ {
		ruler = fmt.Appendf(ruler, "%3d", col)
	}
	text := []string{string(ruler)}
	for row := top; row <= bottom; row++ {
		line := fmt.Appendf(nil, "%3d ", row)
		for col := left; col <= right; col++ {
			format, c := " %c ", parse.Cell{Row: row, Col: col}
			if slices.Contains(marked, c) {
				format = "[%c]"
			}
			line = fmt.Appendf(line, format, *g.at(c))
		}
		text = append(text, strings.TrimRight(string(line), " "))
	}
	if l.Height > maxSide || l.Width > maxSide {
		text = append(text, fmt.Sprintf("(part of the %d×%d board)", l.Height, l.Width))
	}
	notes := g.notes(l)
	return strings.Join(append(text, notes[:min(len(notes), maxNotes)]...), "\n") + "\n"
}
