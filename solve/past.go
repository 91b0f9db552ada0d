package solve

import (
	"math/bits"
	"slices"
	"sync"

	"snakels/internal/level"
)

// The body forbids nothing but short loops: the head hits segment i by closing a loop of
// i+1 steps. So of the way that the head has come, only the part that could still be
// closed to such a loop matters. This file lists those parts, for a board with no walls.

// longestLoop is the longest loop that a sweep knows of. It is all of a judge's snake.
const longestLoop = 8

// A past is the first few segments of a body.
type past struct {
	shape              uint16
	length             uint8
	blocked            [4]bool // by direction: the head would hit one of the segments
	firstLoop, endLoop uint8   // the loops that begin with them
}

// A pastTable has every past that is near enough to the head to be closed to a loop.
type pastTable struct {
	pasts   []past
	numbers [1 << (2 * longestLoop)]uint16 // of the pasts, by their marked shapes
	loops   []uint64                       // the cells of each but the head's, as bits by nearby
}

var pastsOnce = sync.OnceValue(func() *pastTable {
	t := new(pastTable)
	t.add(past{}, []level.Cell{{}}, 0)
	return t
})

// nearby numbers the 41 cells within four steps of the head, from 0.
func nearby(c level.Cell) int { return 4*c.Row + 5*c.Col + 20 }

// marked cuts a shape to so many segments, and sets the bit above them to tell how many.
func (s shape) marked(segments int) shape { return s&(1<<(2*segments)-1) | 1<<(2*segments) }

// segments returns the number that a shape was marked with.
func (s shape) segments() int { return bits.Len64(uint64(s)) / 2 }

// add adds a past and the longer ones that begin with it. Cells are measured from the head.
func (t *pastTable) add(p past, body []level.Cell, cells uint64) {
	number, last := len(t.pasts), body[p.length]
	p.firstLoop = uint8(len(t.loops))
	if direction := slices.Index(level.Steps[:], last); direction >= 0 {
		p.blocked[direction] = true
		t.loops = append(t.loops, cells)
	}
	t.pasts, t.numbers[shape(p.shape).marked(int(p.length))] = append(t.pasts, p), uint16(number)
	for direction, step := range level.Steps {
		if next := level.Moved(last, step); !slices.Contains(body, next) && len(body)+level.Distance(next, body[0]) <= longestLoop {
			longer := past{shape: p.shape | uint16(direction)<<(2*p.length), length: p.length + 1, blocked: p.blocked}
			t.add(longer, append(body, next), cells|1<<nearby(next))
		}
	}
	t.pasts[number].endLoop = uint8(len(t.loops))
}
