package solve

import (
	"math"
	"math/bits"

	"snakels/internal/level"
)

// A walker moves like the snake, but remembers only a past that the walls around its cell
// let close to a loop, and on a roomy cell only the start of that.
//
// Whatever it remembers is a true part of the snake's body. So it is never stopped where
// the snake is not, and every route of the snake is one of its walks.
type walker struct {
	*board
	*pastTable
	sites []site // by cell
	count int    // of the states

	// These go by the colour of a chessboard, the start's first.
	states  [2][]walkerState
	cells   [2][]int    // that have states
	onBeans [2][]uint16 // the states on a bean's cell
}

// A walkerState is a cell and a past. Each colour numbers its own from 1.
type walkerState struct {
	group uint16    // the cell and the direction of the neck
	past  uint16    // its number in the table
	next  [3]uint16 // where the steps lead, among the other colour, or 0
}

func group(cell, neck int) int { return 4*cell + neck }

// A site says which pasts the walker keeps on a cell.
type site struct {
	longest int         // 0 until the cell is reached
	open    [149]uint8  // for each n up to all the table's loops: how many of the first n are open
	numbers [569]uint16 // for each of the table's pasts: its state, if that has been met
}

// With up to fewLoops open, a cell keeps whole pasts. Past manyLoops it keeps the least.
// Higher limits speed up the very worst levels a little, but slow most other hard ones.
const fewLoops, manyLoops = 48, 80

// walkerWork is about what a state costs to make, and walkerBytes what it holds, in a list
// that grows and in a sweep.
const walkerWork, walkerBytes = 3, 40

// list finds the states that can be reached from the start, for a snake that cannot
// reverse. It returns false if they are too many, or if the budget runs out.
func (w *walker) list(budget *budget) bool {
	if w.sites = allocate[site](len(w.tiles), budget); w.sites == nil {
		return false
	}
	defer func() { w.sites = nil }() // they are most of its memory, and a sweep needs none
	for colour := range w.states {
		w.states[colour] = make([]walkerState, 1, 20*len(w.tiles)) // as many as on an open board
	}
	w.meet(0, w.head, w.shape, w.blocking)
	for colour, done := 0, [2]int{1, 1}; done[colour] < len(w.states[colour]); colour ^= 1 {
		for ; done[colour] < len(w.states[colour]); done[colour]++ {
			if w.count++; len(w.states[colour^1])+3 > math.MaxUint16 || !budget.spend(walkerWork) || !budget.reserve(walkerBytes) {
				return false
			}
			from, steps := &w.states[colour][done[colour]], 0
			past := &w.pasts[from.past]
			for direction, step := range w.step {
				if cell := int(from.group/4) + step; !past.blocked[direction] && w.tiles[cell].key != never {
					from.next[steps] = w.meet(colour^1, cell, shape(past.shape).after(direction), int(past.length)+1)
					steps++
				}
			}
		}
	}
	return true
}

// meet returns the state of a walker that arrives on a cell, knowing so many segments of a body.
func (w *walker) meet(colour, cell int, body shape, segments int) uint16 {
	site := &w.sites[cell]
	if site.longest == 0 {
		w.cells[colour] = append(w.cells[colour], cell)
		w.lookRound(cell, site)
	}
	for segments = min(segments, site.longest); ; segments-- { // the neck alone is a loop of two
		past := w.numbers[body.marked(segments)]
		if p := &w.pasts[past]; past == 0 || site.open[p.firstLoop] == site.open[p.endLoop] {
			continue
		}
		if site.numbers[past] == 0 {
			site.numbers[past] = uint16(len(w.states[colour]))
			w.states[colour] = append(w.states[colour], walkerState{group: uint16(group(cell, int(body&3))), past: past})
			if w.tiles[cell].bean != 0 {
				w.onBeans[colour] = append(w.onBeans[colour], site.numbers[past])
			}
		}
		return site.numbers[past]
	}
}

// lookRound finds the open loops at a cell: those that meet no wall, and that the snake
// is long enough to forbid. Where they are many, so are the pasts,
// and they matter less, since the snake has room to turn. The head can hit only odd segments.
func (w *walker) lookRound(head int, site *site) {
	var walls uint64
	for row := -4; row <= 4; row++ {
		for reach, col := 4-max(row, -row), max(row, -row)-4; col <= reach; col++ {
			if cell := head + row*w.stride + col; cell >= 0 && cell < len(w.tiles) {
				walls |= uint64(w.tiles[cell].key/never) << nearby(level.Cell{Row: row, Col: col})
			}
		}
	}
	var open uint8
	for i, loop := range w.loops {
		if loop&walls == 0 && bits.OnesCount64(loop) <= w.blocking {
			open++
		}
		site.open[i+1] = open
	}
	switch {
	case open <= fewLoops:
		site.longest = 7
	case open <= manyLoops:
		site.longest = 5
	default:
		site.longest = 3
	}
}
