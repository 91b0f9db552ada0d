package gen

import (
	"slices"

	"snakels/internal/level"
)

const (
	open    = "open"
	maze    = "maze"
	pockets = "pockets"
)

// Styles are the ways to lay out walls.
var Styles = []string{open, maze, pockets}

// planWalls takes as many of the style's walls as are wanted, and scatters any more.
func (d *draft) planWalls(style string, count int) {
	var wanted []level.Cell
	switch style {
	case maze:
		wanted = d.mazeWalls()
	case pockets:
		wanted = d.pocketWalls(count)
	}
	for _, c := range slices.Concat(wanted, shuffled(d.rng, d.cells())) {
		if len(d.planned) < count && !d.taken[c] {
			d.planned, d.taken[c] = append(d.planned, c), true
		}
	}
}

// mazeWalls digs corridors between the cells whose row and column are odd. Last
// come the walls whose loss makes a loop, which a snake needs to turn round.
func (d *draft) mazeWalls() []level.Cell {
	dug := map[level.Cell]bool{}
	var dig func(level.Cell)
	dig = func(from level.Cell) {
		dug[from] = true
		for _, door := range shuffled(d.rng, d.neighbours(from)) {
			if to := (level.Cell{Row: 2*door.Row - from.Row, Col: 2*door.Col - from.Col}); level.OnBoard(d.Level, to) && !dug[to] {
				dug[door] = true
				dig(to)
			}
		}
	}
	dig(level.Cell{Row: 1, Col: 1})
	var posts, doors []level.Cell
	for _, c := range shuffled(d.rng, d.cells()) {
		switch {
		case dug[c]:
		case c.Row%2 == 0 && c.Col%2 == 0:
			posts = append(posts, c)
		default:
			doors = append(doors, c)
		}
	}
	return append(posts, doors...)
}

// pocketWalls builds small rooms with one door each, and makes their floors nooks.
// The board's edge may serve as a wall.
func (d *draft) pocketWalls(count int) (walls []level.Cell) {
	const tries = 40
	built := map[level.Cell]bool{}
	for try := 0; try < tries && len(walls) < count; try++ {
		top, left := d.between(1, d.Height), d.between(1, d.Width)
		bottom, right := top+d.rng.IntN(3), left+d.rng.IntN(4)
		var floor, sides, corners []level.Cell
		for _, c := range d.cells() {
			rowsOut, colsOut := max(top-c.Row, c.Row-bottom, 0), max(left-c.Col, c.Col-right, 0)
			switch {
			case rowsOut+colsOut == 0:
				floor = append(floor, c)
			case rowsOut+colsOut == 1:
				sides = append(sides, c)
			case rowsOut == 1 && colsOut == 1:
				corners = append(corners, c)
			}
		}
		room := slices.Concat(floor, sides, corners)
		if len(sides) == 0 || slices.ContainsFunc(room, func(c level.Cell) bool { return built[c] }) {
			continue
		}
		for _, c := range room {
			built[c] = true
		}
		shuffled(d.rng, sides)
		for _, c := range d.neighbours(sides[0]) { // no later room may block the door
			built[c] = true
		}
		walls, d.nooks = slices.Concat(walls, sides[1:], corners), append(d.nooks, floor...)
	}
	return walls
}
