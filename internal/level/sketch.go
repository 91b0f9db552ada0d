package level

import (
	"snakels/internal/base/limit"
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
