package check

import (
	"snakels/internal/level"
	"snakels/parse/syntax"
)

// occupants says what stands on a cell, each by its number from 1 in its section.
type occupants struct{ segment, bean, wall int32 }

func (k *checker) clearGrid() {
	side := func(n syntax.Number) int {
		if n.Valid && n.Value >= 1 {
			return min(n.Value, level.MaxSide)
		}
		return level.MaxSide
	}
	k.height, k.width = side(k.Header[0]), side(k.Header[1])
	for _, cell := range k.taken {
		*cell = occupants{}
	}
	k.taken = k.taken[:0]
	if len(k.grid) < k.height*k.width {
		k.grid = make([]occupants, k.height*k.width)
	}
}

// place returns the grid's entry for a line's cell, or nil if it has none. It reports a
// cell off the board.
func (k *checker) place(l Line) *occupants {
	p := &k.Lines[l.Section][l.Index]
	if !p[0].Valid || !p[1].Valid || p == k.repeat {
		return nil
	}
	here := k.at(level.Cell{Row: p[0].Value, Col: p[1].Value})
	if here == nil && (!k.Fits(0, p[0].Value) || !k.Fits(1, p[1].Value)) {
		k.report(Fault{Code: syntax.OutOfRange, At: l})
	}
	if here != nil && *here == (occupants{}) {
		k.taken = append(k.taken, here)
	}
	return here
}

func (k *checker) at(c level.Cell) *occupants {
	if c.Row < 1 || c.Row > k.height || c.Col < 1 || c.Col > k.width {
		return nil
	}
	return &k.grid[(c.Row-1)*k.width+c.Col-1]
}

// Fits reports whether a row (axis 0) or column (axis 1) is on the board. A size
// that is itself at fault puts no cell off the board.
func (c *Case) Fits(axis, value int) bool {
	size := c.Header[axis]
	return value >= 1 && (!size.Valid || size.Value < 1 || value <= size.Value)
}

func (k *checker) checkBeans() {
	for i := range k.Lines[syntax.Beans] {
		l := Line{syntax.Beans, i}
		switch here := k.place(l); {
		case here == nil:
		case here.bean != 0:
			k.clash(syntax.BeanOverlap, l, Line{syntax.Beans, int(here.bean - 1)})
		default:
			here.bean = int32(i + 1)
			if here.segment != 0 {
				k.clash(syntax.BeanUnderSnake, l, Line{syntax.Snake, int(here.segment - 1)})
			}
		}
	}
}

func (k *checker) checkWalls() {
	for i := 0; i < len(k.Lines[syntax.Walls]) && !k.done(); i++ {
		l := Line{syntax.Walls, i}
		here := k.place(l)
		switch {
		case here == nil:
			continue
		case here.wall != 0:
			k.clash(syntax.RepeatedWall, l, Line{syntax.Walls, int(here.wall - 1)})
			continue
		case here.segment != 0:
			k.clash(syntax.SnakeOnWall, l, Line{syntax.Snake, int(here.segment - 1)})
		case here.bean != 0:
			k.clash(syntax.BeanOnWall, l, Line{syntax.Beans, int(here.bean - 1)})
		}
		here.wall = int32(i + 1)
	}
}
