package level

import "cmp"

// Steps go up, down, left and right, so d^1 is the opposite of d. Seeded levels
// depend on this order.
var Steps = [4]Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// Moved returns a cell plus a step.
func Moved(c, step Cell) Cell {
	return Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

// OnBoard reports whether a cell is on the level's board.
func OnBoard(l Level, c Cell) bool {
	return 1 <= c.Row && c.Row <= l.Height && 1 <= c.Col && c.Col <= l.Width
}

// Distance counts the steps between two cells on an empty board.
func Distance(a, b Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// RowOrder sorts cells as a picture lists them.
func RowOrder(a, b Cell) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}
