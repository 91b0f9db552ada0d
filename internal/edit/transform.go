package edit

import (
	"errors"
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A Transform rearranges a whole case. It is both a code action and a gesture.
type Transform struct {
	Kind, Title string
	Shift       int // how far it moves the case in its file

	titleAt string // for one that needs a cell: a format of its row and column
	reshape reshaping
	deletes func(c, at level.Cell) bool // which cells go, if any
}

type reshaping func(l level.Level, at level.Cell) (level.Level, error)

var transforms = []Transform{
	{Kind: "rotateClockwise", Title: "Rotate clockwise", reshape: inTurn(level.UpsideDown, level.Transposed)},
	{Kind: "rotateAnticlockwise", Title: "Rotate anticlockwise", reshape: inTurn(level.Transposed, level.UpsideDown)},
	{Kind: "mirrorLeftRight", Title: "Mirror left to right", reshape: sideways(inTurn(level.UpsideDown))},
	{Kind: "mirrorTopBottom", Title: "Mirror top to bottom", reshape: inTurn(level.UpsideDown)},
	{Kind: "insertRowAbove", Title: "Insert a row above", titleAt: "Insert a row above row %[1]d", reshape: insertRow(0)},
	{Kind: "insertRowBelow", Title: "Insert a row below", titleAt: "Insert a row below row %[1]d", reshape: insertRow(1)},
	{Kind: "insertColumnLeft", Title: "Insert a column to the left", titleAt: "Insert a column left of column %[2]d", reshape: sideways(insertRow(0))},
	{Kind: "insertColumnRight", Title: "Insert a column to the right", titleAt: "Insert a column right of column %[2]d", reshape: sideways(insertRow(1))},
	{Kind: "deleteRow", Title: "Delete the row", titleAt: "Delete row %[1]d", reshape: deleteRow, deletes: sameRow},
	{Kind: "deleteColumn", Title: "Delete the column", titleAt: "Delete column %[2]d", reshape: sideways(deleteRow), deletes: sameColumn},
	{Kind: "moveCaseUp", Title: "Move the case up", Shift: -1},
	{Kind: "moveCaseDown", Title: "Move the case down", Shift: 1},
}

// Transforms lists those for case i, counted from 0.
func Transforms(f *parse.File, i int) []Transform {
	return slices.DeleteFunc(slices.Clone(transforms), func(t Transform) bool { return !hasCase(f, i+t.Shift) })
}

// TransformOf finds a transform by its kind.
func TransformOf(kind string) (Transform, bool) {
	for _, t := range transforms {
		if t.Kind == kind {
			return t, true
		}
	}
	return Transform{}, false
}

// AtCell reports whether the transform needs a cell.
func (t Transform) AtCell() bool { return t.titleAt != "" }

// Edits transforms case i, counted from 0.
func (t Transform) Edits(f *parse.File, i int, at level.Cell) ([]syntax.Edit, error) {
	if t.Shift != 0 {
		return swapCases(f, i, i+t.Shift)
	}
	return Case(f, i, func(l *level.Level) (err error) {
		cells := slices.Concat(l.Snake, l.Beans, l.Walls)
		if t.AtCell() {
			cells = append(cells, at)
		}
		if i := slices.IndexFunc(cells, func(c level.Cell) bool { return !level.OnBoard(*l, c) }); i >= 0 {
			return requireFree(l, cells[i])
		}
		inOrder := slices.IsSortedFunc(l.Walls, level.RowOrder)
		if *l, err = t.reshape(*l, at); inOrder {
			slices.SortFunc(l.Walls, level.RowOrder)
		}
		return err
	})
}

// Loss names what the transform would delete from a level: "bean 2, the key of bean 1 and
// 3 walls". It is "" if that is nothing.
func (t Transform) Loss(l level.Level, at level.Cell) string {
	if t.deletes == nil {
		return ""
	}
	var lost []string
	for i, c := range l.Beans {
		if t.deletes(c, at) {
			lost = append(lost, fmt.Sprint("bean ", i+1))
		}
	}
	goes := func(bean int) bool { return slices.Contains(lost, fmt.Sprint("bean ", bean)) }
	for _, r := range l.Relations {
		if goes(r.Key) || goes(r.Bean) {
			lost = append(lost, fmt.Sprint("the key of bean ", r.Bean))
		}
	}
	if walls := slices.DeleteFunc(slices.Clone(l.Walls), func(c level.Cell) bool { return !t.deletes(c, at) }); len(walls) > 0 {
		lost = append(lost, text.Count(len(walls), "wall"))
	}
	return text.List(lost, "and")
}

func sameRow(a, b level.Cell) bool    { return a.Row == b.Row }
func sameColumn(a, b level.Cell) bool { return a.Col == b.Col }

func inTurn(steps ...func(level.Level) level.Level) reshaping {
	return func(l level.Level, _ level.Cell) (level.Level, error) {
		for _, step := range steps {
			l = step(l)
		}
		return l, nil
	}
}

// sideways does to columns what a reshaping does to rows.
func sideways(reshape reshaping) reshaping {
	return func(l level.Level, at level.Cell) (level.Level, error) {
		l, err := reshape(level.Transposed(l), level.Cell{Row: at.Col, Col: at.Row})
		return level.Transposed(l), err
	}
}

func insertRow(below int) reshaping {
	return func(l level.Level, at level.Cell) (level.Level, error) {
		row := at.Row + below
		switch {
		case l.Height == level.MaxSide:
			return l, errSides
		case snakeIsIn(l, row-1) && snakeIsIn(l, row):
			return l, errors.New("that would cut the snake in two")
		}
		return level.WithRow(l, row), nil
	}
}

func deleteRow(l level.Level, at level.Cell) (level.Level, error) {
	if snakeIsIn(l, at.Row) {
		return l, errors.New("that would delete part of the snake")
	}
	return level.WithoutRows(l, at.Row, at.Row), nil
}

func snakeIsIn(l level.Level, row int) bool {
	return slices.ContainsFunc(l.Snake, func(c level.Cell) bool { return c.Row == row })
}

// transformActions offers those that need a cell only on a line that names one.
func transformActions(f *parse.File, l level.Level, at Spot) (all []Action) {
	c, onCell := at.cell(l)
	for _, t := range Transforms(f, at.Case) {
		title := t.Title
		if t.AtCell() {
			if title = fmt.Sprintf(t.titleAt, c.Row, c.Col); !onCell {
				continue
			}
		}
		if lost := t.Loss(l, c); lost != "" {
			title += ", with " + lost
		}
		if edits, err := t.Edits(f, at.Case, c); err == nil && len(edits) > 0 {
			all = append(all, Action{title, edits, ScopeTransform})
		}
	}
	return all
}
