package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snakels/internal/level"
)

// A Tool gives a stroke its meaning.
type Tool string

// The tools. The board's messages spell them so.
const (
	WallTool     Tool = "wall"
	WallBoxTool  Tool = "wallBox"
	BeanTool     Tool = "bean"
	MoveBeanTool Tool = "moveBean"
	KeyTool      Tool = "key"
	SnakeTool    Tool = "snake"
)

// Tools lists every tool.
var Tools = []Tool{WallTool, WallBoxTool, BeanTool, MoveBeanTool, KeyTool, SnakeTool}

// A Stroke is a click or a drag. It has at least one point, and the points need not touch.
type Stroke struct {
	Tool   Tool
	Points []level.Cell
}

func (s Stroke) ends() (first, last level.Cell) { return s.Points[0], s.Points[len(s.Points)-1] }

// Cells returns the cells that the stroke acts on, or why it cannot go where it does.
func (s Stroke) Cells(l level.Level) ([]level.Cell, error) {
	if i := slices.IndexFunc(s.Points, func(c level.Cell) bool { return !level.OnBoard(l, c) }); i >= 0 {
		return nil, requireFree(l, s.Points[i])
	}
	first, last := s.ends()
	switch s.Tool {
	case WallTool:
		return distinct(walk(s.Points)), nil
	case WallBoxTool:
		return box(first, last), nil
	case SnakeTool:
		snake := withoutLoops(walk(s.Points))
		if i := slices.IndexFunc(snake, func(c level.Cell) bool { return slices.Contains(l.Walls, c) }); i >= 0 {
			return nil, requireFree(l, snake[i])
		}
		return snake, nil
	case MoveBeanTool, KeyTool:
		if beanAt(l, first) == 0 {
			return nil, noBean(first)
		}
	case BeanTool:
	}
	return slices.Compact([]level.Cell{first, last}), nil
}

// Erases reports whether the stroke removes walls.
func (s Stroke) Erases(l level.Level) bool {
	return (s.Tool == WallTool || s.Tool == WallBoxTool) && slices.Contains(l.Walls, s.Points[0])
}

// Change is the stroke as a [Change].
func (s Stroke) Change(l *Draft) error {
	cells, err := s.Cells(l.Level)
	if err != nil {
		return err
	}
	first, last := s.ends()
	from, to := beanAt(l.Level, first), beanAt(l.Level, last)
	switch {
	case s.Tool == WallTool, s.Tool == WallBoxTool:
		return toggleWalls(l, cells...)
	case s.Tool == SnakeTool:
		if len(cells) == 1 && len(l.Snake) > 1 {
			l.Note = "The snake is now one cell long. Undo brings the old one back."
		}
		l.Snake = cells
		return level.Level{Height: l.Height, Width: l.Width, Snake: cells}.Validate()
	case s.Tool == KeyTool && to == 0:
		return noBean(last)
	case s.Tool == KeyTool && from != to:
		setKey(l, to, from)
	case s.Tool == KeyTool && level.Keys(l.Level)[to] == 0:
		return errors.New("go from a key to the bean that it unlocks")
	case s.Tool == KeyTool:
		setKey(l, to, 0)
	case from == 0:
		return addBean(l, last)
	case s.Tool == BeanTool && len(s.Points) == 1:
		l.Level = level.WithoutBeans(l.Level, from)
	case first != last:
		if err := requireFree(l.Level, last); err != nil {
			return err
		}
		l.Beans[from-1] = last
	}
	return nil
}

func beanAt(l level.Level, c level.Cell) int { return slices.Index(l.Beans, c) + 1 }

func noBean(c level.Cell) error { return fmt.Errorf("there is no bean on %d %d", c.Row, c.Col) }

// walk joins points by the cells between them, which a fast pointer skips.
func walk(points []level.Cell) []level.Cell {
	at := points[0]
	cells := []level.Cell{at}
	for _, to := range points {
		for at != to {
			if rows, cols := to.Row-at.Row, to.Col-at.Col; rows*rows > cols*cols {
				at.Row += cmp.Compare(rows, 0)
			} else {
				at.Col += cmp.Compare(cols, 0)
			}
			cells = append(cells, at)
		}
	}
	return cells
}

func distinct(cells []level.Cell) []level.Cell {
	seen := map[level.Cell]bool{}
	return slices.DeleteFunc(cells, func(c level.Cell) bool {
		again := seen[c]
		seen[c] = true
		return again
	})
}

// withoutLoops cuts a path back to any cell that it comes to again.
func withoutLoops(path []level.Cell) (kept []level.Cell) {
	index := map[level.Cell]int{}
	for _, c := range path {
		if i := index[c]; i < len(kept) && kept[i] == c {
			kept = kept[:i]
		}
		index[c], kept = len(kept), append(kept, c)
	}
	return kept
}

// box lists the rectangle with two corners, starting at the first.
func box(from, to level.Cell) (cells []level.Cell) {
	for _, start := range walk([]level.Cell{from, {Row: to.Row, Col: from.Col}}) {
		cells = append(cells, walk([]level.Cell{start, {Row: start.Row, Col: to.Col}})...)
	}
	return cells
}
