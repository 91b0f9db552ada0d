package edit

import (
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/internal/text"
)

// toggleWalls erases the walls on some cells if the first is one, and otherwise paints
// those that are free.
func toggleWalls(l *Draft, cells ...level.Cell) error {
	if slices.Contains(l.Walls, cells[0]) {
		l.Level = level.WithoutWalls(l.Level, cells...)
		return nil
	}
	before, inOrder := len(l.Walls), slices.IsSortedFunc(l.Walls, level.RowOrder)
	for _, c := range cells {
		if requireFree(l.Level, c) == nil {
			l.Walls = append(l.Walls, c)
		}
	}
	if len(l.Walls) == before {
		return requireFree(l.Level, cells[0])
	}
	if inOrder {
		slices.SortStableFunc(l.Walls, level.RowOrder)
	}
	return nil
}

func requireFree(l level.Level, c level.Cell) error {
	var what string
	switch {
	case !level.OnBoard(l, c):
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

// addBean puts a new last bean on a free cell.
func addBean(l *Draft, at level.Cell) error {
	if len(l.Beans) == level.MaxBeans {
		return fmt.Errorf("snakels takes at most %d beans", level.MaxBeans)
	}
	if err := requireFree(l.Level, at); err != nil {
		return err
	}
	l.Beans = append(l.Beans, at)
	return nil
}

// setKey gives a bean its only key, or none if key is 0.
func setKey(l *Draft, bean, key int) {
	locksIt := func(r level.Relation) bool { return r.Bean == bean }
	at := slices.IndexFunc(l.Relations, locksIt)
	l.Relations = slices.DeleteFunc(l.Relations, locksIt)
	if at < 0 {
		at = len(l.Relations)
	}
	if key != 0 {
		l.Relations = slices.Insert(l.Relations, at, level.Relation{Key: key, Bean: bean})
	}
}

const undo = ". Undo brings back what was lost."

var errSides = fmt.Errorf("a board's sides are from 1 to %d", level.MaxSide)

// Resize drops the walls that fall off the board, but refuses to lose anything else.
func Resize(height, width int) Change {
	return func(l *Draft) error {
		if min(height, width) < 1 || max(height, width) > level.MaxSide {
			return errSides
		}
		fallsOff := func(c level.Cell) bool { return level.OnBoard(l.Level, c) && (c.Row > height || c.Col > width) }
		if slices.ContainsFunc(l.Snake, fallsOff) {
			return fmt.Errorf("the snake would fall off a %d×%d board", height, width)
		}
		if i := slices.IndexFunc(l.Beans, fallsOff); i >= 0 {
			return fmt.Errorf("bean %d would fall off a %d×%d board", i+1, height, width)
		}
		had := len(l.Walls)
		if l.Walls = slices.DeleteFunc(l.Walls, fallsOff); len(l.Walls) < had {
			l.Note = text.Count(had-len(l.Walls), "wall") + " fell off the board" + undo
		}
		l.Height, l.Width = height, width
		return nil
	}
}
