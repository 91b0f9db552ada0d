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

	length     int
	neck, last int        // the directions of the first and the last segment
	end        level.Cell // the last segment, measured from the head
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
	pasts := []past{{}}
	// extend adds what lies below the newest past, and reports whether any loop starts so.
	var extend func(body []level.Cell) bool
	extend = func(body []level.Cell) bool {
		id := pastID(len(pasts) - 1)
		closes := level.Distance(pasts[id].end, head) == 1
		for direction, step := range level.Steps {
			p := past{parent: id, length: len(body), neck: pasts[id].neck, last: direction, end: level.Moved(pasts[id].end, step)}
			if slices.Contains(body, p.end) || p.length+level.Distance(p.end, head) > longest {
				continue
			}
			if id == 0 {
				p.neck = direction
			}
			child := pastID(len(pasts))
			if pasts = append(pasts, p); extend(append(body, p.end)) {
				pasts[id].longer[direction], closes = child, true
			} else {
				pasts = pasts[:child]
			}
		}
		return closes
	}
	extend([]level.Cell{head})
	linkSteps(pasts)
	return pasts
}

// linkSteps fills in where each step leads: to what it makes of the parent, and one
// segment more if that can still be closed.
func linkSteps(pasts []past) {
	for direction, step := range level.Steps {
		pasts[0].after[direction] = pasts[0].longer[direction^1]
		for id := 1; id < len(pasts); id++ {
			p := &pasts[id]
			to := pasts[p.parent].after[direction]
			if p.end == step {
				to = 0
			} else if longer := pasts[to].longer[p.last]; longer != 0 && pasts[to].length == p.length {
				to = longer
			}
			p.after[direction] = to
		}
	}
}
