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

// A past is the first few segments of a body that can be closed to a short loop. The
// pasts form a trie, whose root is the head alone.
type past struct {
	parent pastID    // without the last segment
	longer [4]pastID // with one more segment in each direction, or 0
	after  [4]pastID // after a step in each direction, or 0 if the head would hit this past

	length     uint8
	neck, last uint8 // the directions of the first and the last segment
}

type pastID uint16

// pastsFor has a trie for each length of the longest loop, made when first needed.
var pastsFor = func() (tries [longestLoop + 1]func() []past) {
	for longest := range tries {
		tries[longest] = sync.OnceValue(func() []past { return newPasts(longest) })
	}
	return tries
}()

func newPasts(longest int) []past {
	var head level.Cell
	pasts, ends := []past{{}}, []level.Cell{head}
	// extend adds what lies below the newest past, and reports whether any loop starts so.
	var extend func(body []level.Cell) bool
	extend = func(body []level.Cell) bool {
		id := pastID(len(pasts) - 1)
		closes := level.Distance(ends[id], head) == 1
		for direction, step := range level.Steps {
			end := level.Moved(ends[id], step)
			if slices.Contains(body, end) || len(body)+level.Distance(end, head) > longest {
				continue
			}
			child, p := pastID(len(pasts)), past{parent: id, length: uint8(len(body)), neck: pasts[id].neck, last: uint8(direction)}
			if id == 0 {
				p.neck = p.last
			}
			if pasts, ends = append(pasts, p), append(ends, end); extend(append(body, end)) {
				pasts[id].longer[direction], closes = child, true
			} else {
				pasts, ends = pasts[:child], ends[:child]
			}
		}
		return closes
	}
	extend([]level.Cell{head})
	linkSteps(pasts, ends)
	return pasts
}

// linkSteps fills in where each step leads: to what it makes of the parent, and one
// segment more if that can still be closed. ends has each past's last segment.
func linkSteps(pasts []past, ends []level.Cell) {
	for direction, step := range level.Steps {
		pasts[0].after[direction] = pasts[0].longer[direction^1]
		for id := 1; id < len(pasts); id++ {
			p := &pasts[id]
			to := pasts[p.parent].after[direction]
			if ends[id] == step {
				to = 0
			} else if longer := pasts[to].longer[p.last]; longer != 0 && pasts[to].length == p.length {
				to = longer
			}
			p.after[direction] = to
		}
	}
}
