package edit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
}

type reshaping func(l *Draft, at level.Cell) error

var transforms = []Transform{
	{Kind: "rotateClockwise", Title: "Rotate clockwise", reshape: inTurn(level.UpsideDown, level.Transposed)},
	{Kind: "rotateAnticlockwise", Title: "Rotate anticlockwise", reshape: inTurn(level.Transposed, level.UpsideDown)},
	{Kind: "mirrorLeftRight", Title: "Mirror left to right", reshape: sideways(inTurn(level.UpsideDown))},
	{Kind: "mirrorTopBottom", Title: "Mirror top to bottom", reshape: inTurn(level.UpsideDown)},
	{Kind: "insertRowAbove", Title: "Insert a row above", titleAt: "Insert a row above row %[1]d", reshape: insertRow(0)},
	{Kind: "insertRowBelow", Title: "Insert a row below", titleAt: "Insert a row below row %[1]d", reshape: insertRow(1)},
	{Kind: "insertColumnLeft", Title: "Insert a column to the left", titleAt: "Insert a column left of column %[2]d", reshape: sideways(insertRow(0))},
	{Kind: "insertColumnRight", Title: "Insert a column to the right", titleAt: "Insert a column right of column %[2]d", reshape: sideways(insertRow(1))},
	{Kind: "deleteRow", Title: "Delete the row", titleAt: "Delete row %[1]d", reshape: deleteRow},
	{Kind: "deleteColumn", Title: "Delete the column", titleAt: "Delete column %[2]d", reshape: sideways(deleteRow)},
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
func (t Transform) Edits(f *parse.File, i int, at level.Cell) (edits []syntax.Edit, note string, err error) {
	if t.Shift != 0 {
		edits, err = swapCases(f, i, i+t.Shift)
		return edits, "", err
	}
	return Case(f, i, func(l *Draft) error {
		cells := slices.Concat(l.Snake, l.Beans, l.Walls)
		if t.AtCell() {
			cells = append(cells, at)
		}
		if i := slices.IndexFunc(cells, func(c level.Cell) bool { return !level.OnBoard(l.Level, c) }); i >= 0 {
			return requireFree(l.Level, cells[i])
		}
		inOrder := slices.IsSortedFunc(l.Walls, level.RowOrder)
		err := t.reshape(l, at)
		if inOrder {
			slices.SortFunc(l.Walls, level.RowOrder)
		}
		return err
	})
}

func inTurn(steps ...func(level.Level) level.Level) reshaping {
	return func(l *Draft, _ level.Cell) error {
		for _, step := range steps {
			l.Level = step(l.Level)
		}
		return nil
	}
}

// sideways does to columns what a reshaping does to rows.
func sideways(reshape reshaping) reshaping {
	return func(l *Draft, at level.Cell) error {
		l.Level = level.Transposed(l.Level)
		err := reshape(l, level.Cell{Row: at.Col, Col: at.Row})
		l.Level = level.Transposed(l.Level)
		return err
	}
}

func insertRow(below int) reshaping {
	return func(l *Draft, at level.Cell) error {
		row := at.Row + below
		switch {
		case l.Height == level.MaxSide:
			return errSides
		case snakeIsIn(l.Level, row-1) && snakeIsIn(l.Level, row):
			return errors.New("that would cut the snake in two")
		}
		l.Level = level.WithRow(l.Level, row)
		return nil
	}
}

func deleteRow(l *Draft, at level.Cell) error {
	if snakeIsIn(l.Level, at.Row) {
		return errors.New("that would delete part of the snake")
	}
	var lost []string
	for i, c := range l.Beans {
		if c.Row == at.Row {
			lost = append(lost, fmt.Sprint("bean ", i+1))
		}
	}
	for _, r := range l.Relations {
		if slices.Contains(lost, fmt.Sprint("bean ", r.Key)) || slices.Contains(lost, fmt.Sprint("bean ", r.Bean)) {
			lost = append(lost, fmt.Sprint("the key of bean ", r.Bean))
		}
	}
	walls := len(l.Walls)
	if l.Level = level.WithoutRows(l.Level, at.Row, at.Row); len(l.Walls) < walls {
		lost = append(lost, text.Count(walls-len(l.Walls), "wall"))
	}
	if len(lost) > 0 {
		l.Note = "That deleted " + text.List(lost, "and") + undo
	}
	return nil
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
		if edits, note, err := t.Edits(f, at.Case, c); err == nil && len(edits) > 0 {
			title += strings.NewReplacer("That deleted", ", with", undo, "").Replace(note)
			all = append(all, Action{title, edits, ScopeTransform})
		}
	}
	return all
}
