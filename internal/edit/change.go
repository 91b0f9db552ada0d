package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snakels/internal/level"
)

// ToggleWalls is one stroke. It erases if it starts on a wall, and otherwise paints
// the cells that are free.
func ToggleWalls(stroke []level.Cell) Change {
	return func(l *level.Level) error {
		if len(stroke) == 0 {
			return errors.New("the stroke has no cells")
		}
		if slices.Contains(l.Walls, stroke[0]) {
			*l = level.WithoutWalls(*l, stroke...)
			return nil
		}
		before, inOrder := len(l.Walls), slices.IsSortedFunc(l.Walls, level.RowOrder)
		for _, c := range stroke {
			if requireFree(l, c) == nil {
				l.Walls = append(l.Walls, c)
			}
		}
		if len(l.Walls) == before {
			return requireFree(l, stroke[0])
		}
		if inOrder {
			slices.SortStableFunc(l.Walls, level.RowOrder)
		}
		return nil
	}
}

func requireFree(l *level.Level, c level.Cell) error {
	var what string
	switch {
	case !level.OnBoard(*l, c):
		what = "is off the board"
	case slices.Contains(l.Walls, c):
		what = "is a wall"
	case slices.Contains(l.Snake, c):
		what = "is under the snake"
	case slices.Contains(l.Beans, c):
		what = fmt.Sprint("holds bean ", slices.Index(l.Beans, c)+1)
	default:
		return nil
	}
	return fmt.Errorf("%d %d %s", c.Row, c.Col, what)
}

func requireBean(l *level.Level, bean int) error {
	if bean < 1 || bean > len(l.Beans) {
		return fmt.Errorf("there is no bean %d", bean)
	}
	return nil
}

// AddBean puts a new last bean on a free cell.
func AddBean(at level.Cell) Change {
	return func(l *level.Level) error {
		if len(l.Beans) == level.MaxBeans {
			return fmt.Errorf("snakels takes at most %d beans", level.MaxBeans)
		}
		if err := requireFree(l, at); err != nil {
			return err
		}
		l.Beans = append(l.Beans, at)
		return nil
	}
}

// MoveBean moves a bean, counted from 1, to a free cell.
func MoveBean(bean int, to level.Cell) Change {
	return func(l *level.Level) error {
		if err := requireBean(l, bean); err != nil || l.Beans[bean-1] == to {
			return err
		}
		if err := requireFree(l, to); err != nil {
			return err
		}
		l.Beans[bean-1] = to
		return nil
	}
}

// RemoveBean also removes the bean's relations, and renumbers the later beans.
func RemoveBean(bean int) Change {
	return func(l *level.Level) error {
		if err := requireBean(l, bean); err != nil {
			return err
		}
		*l = level.WithoutBeans(*l, bean)
		return nil
	}
}

// SetKey gives a bean its only key, or none if key is 0.
func SetKey(bean, key int) Change {
	return func(l *level.Level) error {
		if err := cmp.Or(requireBean(l, bean), requireBean(l, cmp.Or(key, bean))); err != nil {
			return err
		}
		if key == bean {
			return errors.New("a bean cannot be its own key")
		}
		locksIt := func(r level.Relation) bool { return r.Bean == bean }
		at := slices.IndexFunc(l.Relations, locksIt)
		l.Relations = slices.DeleteFunc(l.Relations, locksIt)
		if at < 0 {
			at = len(l.Relations)
		}
		if key != 0 {
			l.Relations = slices.Insert(l.Relations, at, level.Relation{Key: key, Bean: bean})
		}
		return nil
	}
}

// DrawSnake replaces the snake, head first.
func DrawSnake(cells []level.Cell) Change {
	return func(l *level.Level) error {
		if err := (level.Level{Height: l.Height, Width: l.Width, Snake: cells}).Validate(); err != nil {
			return err
		}
		if i := slices.IndexFunc(cells, func(c level.Cell) bool { return slices.Contains(l.Walls, c) }); i >= 0 {
			return requireFree(l, cells[i])
		}
		l.Snake = cells
		return nil
	}
}

var errSides = fmt.Errorf("a board's sides are from 1 to %d", level.MaxSide)

// Resize drops the walls that fall off the board, but refuses to lose anything else.
func Resize(height, width int) Change {
	return func(l *level.Level) error {
		if min(height, width) < 1 || max(height, width) > level.MaxSide {
			return errSides
		}
		fallsOff := func(c level.Cell) bool { return level.OnBoard(*l, c) && (c.Row > height || c.Col > width) }
		if slices.ContainsFunc(l.Snake, fallsOff) {
			return fmt.Errorf("the snake would fall off a %d×%d board", height, width)
		}
		if i := slices.IndexFunc(l.Beans, fallsOff); i >= 0 {
			return fmt.Errorf("bean %d would fall off a %d×%d board", i+1, height, width)
		}
		l.Walls = slices.DeleteFunc(l.Walls, fallsOff)
		l.Height, l.Width = height, width
		return nil
	}
}
