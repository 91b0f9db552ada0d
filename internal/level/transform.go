package level

import (
	"slices"

	"snakels/parse"
)

// The functions here return a changed level, and leave the given one as it is.

// Transposed swaps rows and columns, so that what is written for rows serves columns too.
func Transposed(l parse.Level) parse.Level {
	l.Height, l.Width = l.Width, l.Height
	return withCellsMoved(l, func(c parse.Cell) parse.Cell { return parse.Cell{Row: c.Col, Col: c.Row} })
}

// UpsideDown mirrors a level top to bottom.
func UpsideDown(l parse.Level) parse.Level {
	return withCellsMoved(l, func(c parse.Cell) parse.Cell { return parse.Cell{Row: l.Height + 1 - c.Row, Col: c.Col} })
}

// WithRow inserts an empty row, which gets the given number. It may cut the snake in two.
func WithRow(l parse.Level, row int) parse.Level { return withRowsShifted(l, row, 1) }

// WithoutRows takes out the rows from first to last with all that is in them, be it
// part of the snake.
func WithoutRows(l parse.Level, first, last int) parse.Level {
	goes := func(c parse.Cell) bool { return first <= c.Row && c.Row <= last }
	var beans []int
	for i, c := range l.Beans {
		if goes(c) {
			beans = append(beans, i+1)
		}
	}
	l = WithoutBeans(l, beans...)
	l.Snake, l.Walls = slices.DeleteFunc(slices.Clone(l.Snake), goes), slices.DeleteFunc(slices.Clone(l.Walls), goes)
	return withRowsShifted(l, last+1, first-last-1)
}

// WithoutBeans also drops the beans' relations, and renumbers the other beans.
func WithoutBeans(l parse.Level, beans ...int) parse.Level {
	had, relations := l.Beans, l.Relations
	l.Beans, l.Relations = nil, nil
	for i, c := range had {
		if !slices.Contains(beans, i+1) {
			l.Beans = append(l.Beans, c)
		}
	}
	renumbered := func(bean int) int {
		number := bean
		for _, gone := range beans {
			if gone < bean {
				number--
			}
		}
		return number
	}
	for _, r := range relations {
		if !slices.Contains(beans, r.Key) && !slices.Contains(beans, r.Bean) {
			l.Relations = append(l.Relations, parse.Relation{Key: renumbered(r.Key), Bean: renumbered(r.Bean)})
		}
	}
	return l
}

// WithoutWalls clears cells of their walls, repeated ones too.
func WithoutWalls(l parse.Level, cells ...parse.Cell) parse.Level {
	l.Walls = slices.DeleteFunc(slices.Clone(l.Walls), func(c parse.Cell) bool { return slices.Contains(cells, c) })
	return l
}

func withRowsShifted(l parse.Level, from, by int) parse.Level {
	l.Height += by
	return withCellsMoved(l, func(c parse.Cell) parse.Cell {
		if c.Row >= from {
			c.Row += by
		}
		return c
	})
}

func withCellsMoved(l parse.Level, move func(parse.Cell) parse.Cell) parse.Level {
	for _, cells := range []*[]parse.Cell{&l.Snake, &l.Beans, &l.Walls} {
		*cells = slices.Clone(*cells)
		for i, c := range *cells {
			(*cells)[i] = move(c)
		}
	}
	return l
}
