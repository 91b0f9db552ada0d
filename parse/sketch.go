package parse

import (
	"snakels/internal/level"
	"snakels/parse/syntax"
)

// Sketch returns as much of a level as a case gives, errors or not. It has a
// cell for every line, off the board where the line names none.
func (c *Case) Sketch() level.Level {
	if c.Level != nil {
		return *c.Level
	}
	l := level.Level{Height: 1, Width: 1}
	cells := func(s syntax.Section) (list []level.Cell) {
		for _, p := range c.Lines[s] {
			cell, ok := p.Cell()
			if !ok {
				cell = level.Cell{}
			}
			list = append(list, cell)
			l.Height, l.Width = max(l.Height, cell.Row), max(l.Width, cell.Col)
		}
		return list
	}
	l.Snake, l.Beans, l.Walls = cells(syntax.Snake), cells(syntax.Beans), cells(syntax.Walls)
	for _, p := range c.Lines[syntax.Relations] {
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
