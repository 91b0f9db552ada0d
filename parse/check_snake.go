package parse

import (
	"fmt"
	"slices"
)

// A segment is a line of the snake, as its check sees it.
type segment struct {
	Cell
	// placed is false where the line names no cell of the board, or has been reported.
	placed bool
	// afterGap says that the lines before it are those that count-mismatch finds missing.
	afterGap bool
	twin     int // another segment on its cell, or -1
}

// checkSnake looks for single segments that are out of place, since moving one mends up
// to three faults: its two links and an overlap. What is left is reported where it shows.
func (k *checker) checkSnake() {
	if !k.placeSegments() {
		return
	}
	for faults := 3; faults > 0; faults-- {
		for i := range slices.Backward(k.segments) {
			if k.faultsOf(i) >= faults && k.mayBeAstray(i) {
				k.reportSegment(i, true)
			}
		}
	}
	for i, s := range k.segments {
		if k.overlaps(i) && s.twin < i || k.broken(i) {
			k.reportSegment(i, false)
		}
	}
}

// placeSegments reports whether any has a fault.
func (k *checker) placeSegments() (faulty bool) {
	snake := k.Lines[Snake]
	missing := k.Count(Snake).Value - len(snake)
	if k.stopsInSnake() && k.Count(Beans).Value+k.Count(Relations).Value+k.Count(Walls).Value > 0 {
		missing = 0 // they are yet to be typed
	}
	k.segments = k.segments[:0]
	for i := range snake {
		here := k.place(Snake, i, &snake[i])
		cell, _ := snake[i].Cell()
		k.segments = append(k.segments, segment{Cell: cell, placed: here != nil, twin: -1})
		switch s := &k.segments[i]; {
		case here == nil:
		case here.segment != 0:
			s.twin = int(here.segment - 1)
			k.segments[s.twin].twin = i
		default:
			here.segment = int32(i + 1)
		}
		if k.broken(i) {
			if gap := cell.distance(k.segments[i-1].Cell) - 1; 0 < gap && gap <= missing {
				k.segments[i].afterGap, missing = true, missing-gap
			}
		}
		faulty = faulty || k.broken(i) || k.overlaps(i)
	}
	return faulty
}

func (k *checker) placed(i int) bool { return 0 <= i && i < len(k.segments) && k.segments[i].placed }

// broken reports whether segment i fails to touch the one before.
func (k *checker) broken(i int) bool {
	return k.placed(i) && k.placed(i-1) && !k.segments[i].afterGap && k.segments[i].distance(k.segments[i-1].Cell) != 1
}

func (k *checker) overlaps(i int) bool { return k.placed(i) && k.placed(k.segments[i].twin) }

func (k *checker) faultsOf(i int) (n int) {
	for _, fault := range [3]bool{k.broken(i), k.broken(i + 1), k.overlaps(i)} {
		if fault {
			n++
		}
	}
	return n
}

// mayBeAstray reports whether some cell would fit segment i. An end can go anywhere, so
// that tells something only if its neighbour is in place.
func (k *checker) mayBeAstray(i int) bool {
	var room [4]Cell
	looseEnd := i == 0 && k.broken(2) || i == len(k.segments)-1 && k.broken(i-1)
	return !looseEnd && len(k.cellsFitting(i, room[:0])) > 0
}

// cellsFitting appends the cells, free of the snake, that touch the neighbours of segment i.
func (k *checker) cellsFitting(i int, cells []Cell) []Cell {
	beside := i - 1
	if !k.placed(beside) {
		if beside = i + 1; !k.placed(beside) {
			return cells
		}
	}
	from := k.segments[beside].Cell
	for _, c := range [4]Cell{{from.Row - 1, from.Col}, {from.Row + 1, from.Col}, {from.Row, from.Col - 1}, {from.Row, from.Col + 1}} {
		if here := k.at(c); here != nil && here.segment == 0 && (!k.placed(i+1) || c.distance(k.segments[i+1].Cell) == 1) {
			cells = append(cells, c)
		}
	}
	return cells
}

// reportSegment reports one fault of segment i. If it is astray or overlaps, it is then
// taken off the board, so that nothing else is laid to it.
func (k *checker) reportSegment(i int, astray bool) {
	s, p := &k.segments[i], &k.Lines[Snake][i]
	overlaps := k.overlaps(i) && (astray || s.twin < i)
	var d *Diagnostic
	if overlaps {
		d = k.clash(SnakeOverlap, p, Snake, i, Snake, s.twin, "%s is on the same cell as %s")
	} else if k.found.count(SnakeGap) {
		j := i - 1
		if !k.broken(i) {
			j = i + 1
		}
		other, name := k.segments[j], k.name(Snake, j)
		d = k.found.add(SnakeGap, p.Span(), "%s at %d %d does not touch %s at %d %d", k.name(Snake, i), s.Row, s.Col, name, other.Row, other.Col).
			link(k.Lines[Snake][j].Span(), name+" is here")
	}
	if d != nil {
		k.offerCell(d, i)
	}
	if astray || overlaps {
		if here := k.at(s.Cell); int(here.segment) == i+1 {
			here.segment = int32(s.twin + 1)
		}
		s.placed = false
	}
}

// offerCell moves segment i if its numbers swapped fit, or if only one cell does.
func (k *checker) offerCell(d *Diagnostic, i int) {
	p := k.Lines[Snake][i]
	cells := slices.DeleteFunc(k.cellsFitting(i, nil), func(c Cell) bool {
		walls := k.Lines[Walls][:min(len(k.Lines[Walls]), k.height*k.width)] // any more are repeats
		return slices.ContainsFunc(walls, func(wall Pair) bool { return Cell{wall[0].Value, wall[1].Value} == c })
	})
	switch swapped := (Cell{p[1].Value, p[0].Value}); {
	case slices.Contains(cells, swapped):
		d.fix("Swap row and column", setTo(p[0], swapped.Row), setTo(p[1], swapped.Col))
	case len(cells) == 1:
		d.fix(fmt.Sprintf("Move %s to %d %d", k.name(Snake, i), cells[0].Row, cells[0].Col), setTo(p[0], cells[0].Row), setTo(p[1], cells[0].Col))
	}
}
