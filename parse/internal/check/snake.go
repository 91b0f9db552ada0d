package check

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/syntax"
)

// A segment is a line of the snake.
type segment struct {
	level.Cell
	// placed is false where the line names no cell of the board, or has been reported.
	placed bool
	// afterGap says that the lines which L counts and the snake lacks would fit before it.
	afterGap bool
	twin     int // another segment on its cell, or -1
}

// checkSnake looks for single segments that are out of place, since moving one fixes up
// to three faults: its two links and an overlap. What is left is reported where it shows.
func (k *checker) checkSnake() {
	if !k.placeSegments() {
		return
	}
	for _, l := range k.Edited {
		if l.Section == syntax.Snake && k.faultsOf(l.Index) > 0 && k.mayBeMisplaced(l.Index) {
			k.reportSegment(l.Index, true)
		}
	}
	for faults := 3; faults > 0; faults-- {
		for i := range slices.Backward(k.segments) {
			if k.faultsOf(i) >= faults && k.mayBeMisplaced(i) {
				k.reportSegment(i, true)
			}
		}
	}
	for i, s := range k.segments {
		if k.overlaps(i) && s.twin < i || k.detached(i) {
			k.reportSegment(i, false)
		}
	}
}

// placeSegments reports whether any has a fault.
func (k *checker) placeSegments() (faulty bool) {
	snake := k.Lines[syntax.Snake]
	missing := k.Count(syntax.Snake).Value - len(snake)
	if k.StopsInSnake() && k.Count(syntax.Beans).Value+k.Count(syntax.Relations).Value+k.Count(syntax.Walls).Value > 0 {
		missing = 0 // they are yet to be typed
	}
	k.segments = k.segments[:0]
	for i := range snake {
		here := k.place(Line{syntax.Snake, i})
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
		if k.detached(i) {
			if gap := level.Distance(cell, k.segments[i-1].Cell) - 1; 0 < gap && gap <= missing {
				k.segments[i].afterGap, missing = true, missing-gap
			}
		}
		faulty = faulty || k.detached(i) || k.overlaps(i)
	}
	return faulty
}

func (k *checker) placed(i int) bool { return 0 <= i && i < len(k.segments) && k.segments[i].placed }

// detached reports whether segment i fails to touch the one before.
func (k *checker) detached(i int) bool {
	return k.placed(i) && k.placed(i-1) && !k.segments[i].afterGap && level.Distance(k.segments[i].Cell, k.segments[i-1].Cell) != 1
}

func (k *checker) overlaps(i int) bool { return k.placed(i) && k.placed(k.segments[i].twin) }

func (k *checker) faultsOf(i int) (n int) {
	for _, fault := range [3]bool{k.detached(i), k.detached(i + 1), k.overlaps(i)} {
		if fault {
			n++
		}
	}
	return n
}

// mayBeMisplaced reports whether some cell would fit segment i. An end can go anywhere, so
// that tells something only if its neighbour is in place.
func (k *checker) mayBeMisplaced(i int) bool {
	var room [4]level.Cell
	looseEnd := i == 0 && k.detached(2) || i == len(k.segments)-1 && k.detached(i-1)
	return !looseEnd && len(k.cellsFitting(i, room[:0])) > 0
}

// cellsFitting appends the cells, free of the snake, that touch the neighbours of segment i.
func (k *checker) cellsFitting(i int, cells []level.Cell) []level.Cell {
	beside := i - 1
	if !k.placed(beside) {
		beside = i + 1
	}
	if !k.placed(beside) {
		return cells
	}
	for _, step := range level.Steps {
		c := level.Moved(k.segments[beside].Cell, step)
		if here := k.at(c); here != nil && here.segment == 0 && (!k.placed(i+1) || level.Distance(c, k.segments[i+1].Cell) == 1) {
			cells = append(cells, c)
		}
	}
	return cells
}

// reportSegment reports one fault of segment i. If it is misplaced or overlaps, it is then
// taken off the board, so that it causes no more faults.
func (k *checker) reportSegment(i int, misplaced bool) {
	s := &k.segments[i]
	code, other := syntax.SnakeGap, i+1
	if k.overlaps(i) && (misplaced || s.twin < i) {
		code, other = syntax.SnakeOverlap, s.twin
	} else if k.detached(i) {
		other = i - 1
	}
	f := Fault{Code: code, At: Line{syntax.Snake, i}, Other: Line{syntax.Snake, other}}
	if k.yield != nil {
		f.Fits = k.cellsFitting(i, nil)
	}
	k.report(f)
	if misplaced || code == syntax.SnakeOverlap {
		if here := k.at(s.Cell); int(here.segment) == i+1 {
			here.segment = int32(s.twin + 1)
		}
		s.placed = false
	}
}
