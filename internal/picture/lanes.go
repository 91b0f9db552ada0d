package picture

import (
	"cmp"
	"slices"

	"snakels/internal/level"
)

// A Point is a place on the board. A cell's centre has its row and column.
type Point struct {
	Row float64 `json:"row"`
	Col float64 `json:"col"`
}

// In cells: the gap between two lanes, and the most that all the lanes of a line take.
const laneGap, roadWidth = 0.3, 0.6

// A run is a straight stretch of a route. It keeps to one lane.
type run struct {
	from, to level.Cell
	steps    int
	// lean is below zero if the route comes from or goes to the upper or left side. A
	// run that keeps to that side crosses fewer others.
	lean int
	lane Point // how far it lies off the cells' centres
}

// Strokes returns where to draw each step of a path, from and to, so that no two
// stretches lie on top of each other.
func Strokes(head level.Cell, path []level.Cell) [][2]Point {
	runs := straightRuns(head, path)
	lines := map[level.Cell][]*run{}
	for _, r := range runs {
		lines[r.line()] = append(lines[r.line()], r)
	}
	for _, line := range lines {
		assignLanes(line)
	}
	strokes := make([][2]Point, 0, len(path))
	for i, r := range runs {
		for step := range r.steps {
			to := path[len(strokes)]
			stroke := [2]Point{r.lane.from(head), r.lane.from(to)}
			if step == 0 && i > 0 {
				stroke[0] = r.corner(runs[i-1]).from(head)
			}
			if step == r.steps-1 && i+1 < len(runs) {
				stroke[1] = r.corner(runs[i+1]).from(to)
			}
			strokes, head = append(strokes, stroke), to
		}
	}
	return strokes
}

func (offset Point) from(c level.Cell) Point {
	return Point{float64(c.Row) + offset.Row, float64(c.Col) + offset.Col}
}

func straightRuns(head level.Cell, path []level.Cell) (runs []*run) {
	var heading level.Cell
	for _, to := range path {
		if step := (level.Cell{Row: to.Row - head.Row, Col: to.Col - head.Col}); step != heading {
			next := &run{from: head}
			if len(runs) > 0 && (step.Row == 0) != (heading.Row == 0) {
				runs[len(runs)-1].lean += step.Row + step.Col
				next.lean -= heading.Row + heading.Col
			}
			runs, heading = append(runs, next), step
		}
		last := runs[len(runs)-1]
		last.to, last.steps, head = to, last.steps+1, to
	}
	return runs
}

func (r *run) horizontal() bool { return r.from.Row == r.to.Row }

// line names the row or the column that the run lies in.
func (r *run) line() level.Cell {
	if r.horizontal() {
		return level.Cell{Row: r.from.Row}
	}
	return level.Cell{Col: r.from.Col}
}

// meets reports whether two runs of one line share a cell.
func (r *run) meets(other *run) bool {
	along := func(c level.Cell) int { return c.Row + c.Col }
	a, b, c, d := along(r.from), along(r.to), along(other.from), along(other.to)
	return min(a, b) <= max(c, d) && min(c, d) <= max(a, b)
}

// corner is where the run's lane joins its neighbour's. The lanes of an about-turn never do.
func (r *run) corner(neighbour *run) Point {
	if r.horizontal() == neighbour.horizontal() {
		return r.lane
	}
	return Point{r.lane.Row + neighbour.lane.Row, r.lane.Col + neighbour.lane.Col}
}

// assignLanes centres each run of a line between those stacked on its two sides.
func assignLanes(runs []*run) {
	slices.SortStableFunc(runs, func(a, b *run) int { // of two bends to one side, the shorter goes inside
		return cmp.Or(cmp.Compare(a.lean, b.lean), cmp.Compare(b.steps*b.lean, a.steps*a.lean))
	})
	before := stackedBefore(runs)
	slices.Reverse(runs)
	after := stackedBefore(runs)
	gap := laneGap
	for _, others := range before {
		gap = min(gap, roadWidth/float64(max(others, 1)))
	}
	for _, r := range runs {
		if offset := gap * float64(before[r]-after[r]) / 2; r.horizontal() {
			r.lane.Row = offset
		} else {
			r.lane.Col = offset
		}
	}
}

// stackedBefore counts, for each run, the lanes that the earlier runs need beside it.
func stackedBefore(runs []*run) map[*run]int {
	lanes := map[*run]int{}
	for i, r := range runs {
		for _, earlier := range runs[:i] {
			if r.meets(earlier) {
				lanes[r] = max(lanes[r], lanes[earlier]+1)
			}
		}
	}
	return lanes
}
