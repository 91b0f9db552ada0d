package level

import "slices"

// The functions here return a changed level, and leave the given one as it is.

// Transposed swaps rows and columns, so that what is written for rows serves columns too.
func Transposed(l Level) Level {
	l.Height, l.Width = l.Width, l.Height
	return withCellsMoved(l, func(c Cell) Cell { return Cell{Row: c.Col, Col: c.Row} })
}

// UpsideDown mirrors a level top to bottom.
func UpsideDown(l Level) Level {
	return withCellsMoved(l, func(c Cell) Cell { return Cell{Row: l.Height + 1 - c.Row, Col: c.Col} })
}

// WithRow inserts an empty row, which gets the given number. It may cut the snake in two.
func WithRow(l Level, row int) Level { return withRowsShifted(l, row, 1) }

// WithoutRows takes out the rows from first to last with all that is in them, be it
// part of the snake.
func WithoutRows(l Level, first, last int) Level {
	goes := func(c Cell) bool { return first <= c.Row && c.Row <= last }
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
func WithoutBeans(l Level, beans ...int) Level {
	had, relations := l.Beans, l.Relations
	l.Beans, l.Relations = nil, nil
	for i, c := range had {
		if !slices.Contains(beans, i+1) {
			l.Beans = append(l.Beans, c)
		}
	}
	renumbered := func(bean int) int {
		goneBefore, _ := slices.BinarySearch(slices.Sorted(slices.Values(beans)), bean)
		return bean - goneBefore
	}
	for _, r := range relations {
		if !slices.Contains(beans, r.Key) && !slices.Contains(beans, r.Bean) {
			l.Relations = append(l.Relations, Relation{Key: renumbered(r.Key), Bean: renumbered(r.Bean)})
		}
	}
	return l
}

// WithoutWalls clears cells of their walls, repeated ones too.
func WithoutWalls(l Level, cells ...Cell) Level {
	l.Walls = slices.DeleteFunc(slices.Clone(l.Walls), func(c Cell) bool { return slices.Contains(cells, c) })
	return l
}

// WithoutRelation takes out a relation, and its repeats.
func WithoutRelation(l Level, r Relation) Level {
	l.Relations = slices.DeleteFunc(slices.Clone(l.Relations), func(other Relation) bool { return other == r })
	return l
}

func withRowsShifted(l Level, from, by int) Level {
	l.Height += by
	return withCellsMoved(l, func(c Cell) Cell {
		if c.Row >= from {
			c.Row += by
		}
		return c
	})
}

func withCellsMoved(l Level, move func(Cell) Cell) Level {
	for _, cells := range []*[]Cell{&l.Snake, &l.Beans, &l.Walls} {
		*cells = slices.Clone(*cells)
		for i, c := range *cells {
			(*cells)[i] = move(c)
		}
	}
	return l
}
