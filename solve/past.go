package solve

import (
	"slices"
	"sync"

	"snakels/internal/level"
)

// The body forbids nothing but short loops: the head hits segment i by closing a loop of
// i+1 steps. So of the way that the head has come, only the part that could still be
// closed to such a loop matters. This file lists those parts, for a board with no walls.

// longestLoop is the longest loop that a sweep knows of. It is all of a judge's snake.
const longestLoop = 8

// A past is the first few segments of a body that can be closed to a short loop.
type past struct {
	parent pastID    // without the last segment
	longer [4]pastID // with one more segment in each direction, or 0
	after  [4]pastID // after a step in each direction, or 0 if the head would hit this past

	length, neck       uint8 // neck is the direction of the first segment
	firstLoop, endLoop uint8 // the loops that begin so
}

type pastID uint16

// A pastTrie has the head alone as its root.
type pastTrie struct {
	pasts []past
	loops []uint64 // the cells of each, as bits by nearby
}

// nearby numbers the 41 cells within four steps of the head, from 0.
func nearby(c level.Cell) int { return 4*c.Row + 5*c.Col + 20 }

// trieFor has a trie for each length of the longest loop, made when first needed.
var trieFor = func() (tries [longestLoop + 1]func() *pastTrie) {
	for longest := range tries {
		tries[longest] = sync.OnceValue(func() *pastTrie {
			t := &pastTrie{pasts: []past{{}}}
			t.extend([]level.Cell{{}}, 0, longest)
			t.linkSteps(0, level.Cell{})
			return t
		})
	}
	return tries
}()

// extend adds what lies below the newest past, whose body is measured from the head.
func (t *pastTrie) extend(body []level.Cell, cells uint64, longest int) {
	id, last := pastID(len(t.pasts)-1), body[len(body)-1]
	t.pasts[id].firstLoop = uint8(len(t.loops))
	if level.Distance(last, body[0]) == 1 {
		t.loops = append(t.loops, cells)
	}
	for direction, step := range level.Steps {
		next := level.Moved(last, step)
		if slices.Contains(body, next) || len(body)+level.Distance(next, body[0]) > longest {
			continue
		}
		child, p := pastID(len(t.pasts)), past{parent: id, length: uint8(len(body)), neck: t.pasts[id].neck}
		if id == 0 {
			p.neck = uint8(direction)
		}
		t.pasts = append(t.pasts, p)
		t.extend(append(body, next), cells|1<<nearby(next), longest)
		if p := t.pasts[child]; p.firstLoop < p.endLoop {
			t.pasts[id].longer[direction] = child
		} else {
			t.pasts = t.pasts[:child]
		}
	}
	t.pasts[id].endLoop = uint8(len(t.loops))
}

// linkSteps fills in where steps lead from the pasts below one, which ends on the given cell:
// to what they make of the parent, with one segment more if that can still be closed.
func (t *pastTrie) linkSteps(parent pastID, end level.Cell) {
	for last, id := range t.pasts[parent].longer {
		if id == 0 {
			continue
		}
		p, end := &t.pasts[id], level.Moved(end, level.Steps[last])
		for direction, to := range t.pasts[parent].after {
			if parent == 0 {
				to = t.pasts[0].longer[direction^1]
			}
			if end == level.Steps[direction] {
				to = 0
			} else if longer := t.pasts[to].longer[last]; longer != 0 && t.pasts[to].length == p.length {
				to = longer
			}
			p.after[direction] = to
		}
		t.linkSteps(id, end)
	}
}
