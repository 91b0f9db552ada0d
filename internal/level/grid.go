// Package level says what a level means: its geometry, its keys, and how the snake
// moves. It is apart from parse, whose exported names are kept for good.
package level

import (
	"cmp"

	"snakels/parse"
)

// Steps go up, down, left and right, so d^1 is the opposite of d. Seeded levels
// depend on this order.
var Steps = [4]parse.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// Moved returns a cell plus a step.
func Moved(c, step parse.Cell) parse.Cell {
	return parse.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

// OnBoard reports whether a cell is on the level's board.
func OnBoard(l parse.Level, c parse.Cell) bool {
	return 1 <= c.Row && c.Row <= l.Height && 1 <= c.Col && c.Col <= l.Width
}

// Distance counts the steps between two cells on an empty board.
func Distance(a, b parse.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// RowOrder sorts cells as a picture lists them.
func RowOrder(a, b parse.Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}
