package solve

import (
	"slices"
	"sync"
	"unsafe"
)

// A walker moves like the snake, but remembers only a past that the walls around its cell
// let close to a loop, and on a roomy cell only the start of that.
//
// Whatever it remembers is a true part of the snake's body. So it is never stopped where
// the snake is not, and every route of the snake is one of its walks.
type walker struct {
	*board
	*walkerArrays
	pasts  []past
	recall []uint8 // by cell: the longest past that it keeps, or 0 before it is reached
	states int     // the first stateID that is not in use
	start  stateID

	// States are sorted into groups, by cell and direction of the neck.
	first []int32 // by group: its first state
}

// A stateID names a cell and a past. Any value may index a walker's arrays, which spares
// the sweep its bounds checks.
type stateID uint16

const (
	forgotten stateID = iota // also where a step that cannot be made leads
	unmet
	firstState
	maxStates = 1 << 16
)

// pastsPerCell is the most that a walker tells apart on a cell. That is all of them between
// close walls, and those of three segments in the open, where the snake can turn anyway.
// Pasts are cut to an odd length, since the head can hit only an odd segment.
const pastsPerCell = 130

type walkerArrays struct {
	met    [maxStates]metState   // in the order met
	sorted [maxStates]stateID    // by that order: the place in the groups
	next   [maxStates][3]stateID // by that place: where the steps lead
	wins   [maxStates]beanSets   // by that place: see sweep.go
	ids    []stateID             // by cell and past: the state, or forgotten or unmet
}

type metState struct {
	cell uint16
	past pastID
	next [3]stateID
}

var walkerPool = sync.Pool{New: func() any { return new(walkerArrays) }}

func group(cell, neck int) int { return 4*cell + neck }

// newWalker lists the states that can be reached from the start, for a snake that cannot
// reverse. It returns nil if they are too many, or if the budget runs out.
func newWalker(b *board, budget *budget) *walker {
	w := &walker{board: b, pasts: pastsFor[min(b.blocking+1, longestLoop)](), states: int(firstState)}
	if !budget.reserve(w.bytes()) {
		return nil
	}
	w.walkerArrays = walkerPool.Get().(*walkerArrays)
	size := len(b.tiles) * len(w.pasts)
	w.ids = slices.Grow(w.ids[:0], size)[:size]
	w.recall, w.first = make([]uint8, len(b.tiles)), make([]int32, 4*len(b.tiles)+1)
	var start pastID
	for body := b.shape; w.pasts[start].longer[body&3] != 0; body >>= 2 {
		start = w.pasts[start].longer[body&3]
	}
	w.meet(b.head, start, budget)
	for id := int(firstState); id < w.states; id++ {
		if w.states+3 > maxStates || !budget.spend(3) {
			w.release(budget)
			return nil
		}
		from, steps := &w.met[id], 0
		for direction, past := range w.pasts[from.past].after {
			if cell := int(from.cell) + b.step[direction]; past != 0 && b.tiles[cell].key != never {
				from.next[steps] = w.meet(cell, past, budget)
				steps++
			}
		}
	}
	w.sort()
	return w
}

func (w *walker) bytes() int {
	return int(unsafe.Sizeof(walkerArrays{})) + allocated(len(w.tiles)*(2*len(w.pasts)+16))
}

func (w *walker) release(budget *budget) {
	if w != nil && w.walkerArrays != nil {
		walkerPool.Put(w.walkerArrays)
		w.walkerArrays = nil
		budget.memory += int64(w.bytes())
	}
}

// meet returns the state of a walker that arrives on a cell with a past.
func (w *walker) meet(cell int, past pastID, budget *budget) stateID {
	ids := w.ids[cell*len(w.pasts):][:len(w.pasts)]
	if w.recall[cell] == 0 {
		budget.work += w.choosePasts(cell, ids)
	}
	for ids[past] == forgotten || w.pasts[past].length > w.recall[cell] {
		past = w.pasts[past].parent
	}
	if ids[past] == unmet {
		ids[past], w.met[w.states] = stateID(w.states), metState{cell: uint16(cell), past: past}
		w.states++
	}
	return ids[past]
}

// choosePasts marks the pasts that are remembered on a cell. It returns its work.
func (w *walker) choosePasts(head int, ids []stateID) (work int) {
	var byLength [longestLoop]int
	var mark func(id pastID, end int) bool
	mark = func(id pastID, end int) (closes bool) {
		p := &w.pasts[id]
		for direction, longer := range &p.longer {
			cell := end + w.step[direction]
			if cell == head || longer != 0 && w.tiles[cell].key != never && mark(longer, cell) {
				closes = true
			}
		}
		if work++; closes {
			ids[id] = unmet
			byLength[p.length]++
		}
		return closes
	}
	clear(ids)
	mark(0, head)
	for length, kept := 0, 0; length < longestLoop; length++ {
		if kept += byLength[length]; length%2 == 1 && kept <= pastsPerCell {
			w.recall[head] = uint8(length)
		}
	}
	return work
}

// guessStates estimates the states of a board's walker. Loops lie round squares of four cells.
func (b *board) guessStates() int {
	cells, squares := 0, 0
	for cell, tile := range b.tiles {
		if tile.key != never {
			cells++
			if below := cell + b.stride; (b.tiles[cell-1].key|b.tiles[below-1].key|b.tiles[below].key)&never == 0 {
				squares++
			}
		}
	}
	return min(2*cells+48*squares, 45*cells)
}

// sort is a counting sort of the states into their groups.
func (w *walker) sort() {
	groupOf := func(s metState) int { return group(int(s.cell), int(w.pasts[s.past].neck)) }
	met := w.met[firstState:w.states]
	for _, s := range met {
		w.first[groupOf(s)]++
	}
	end := int32(firstState)
	for g, size := range w.first {
		end += size
		w.first[g] = end
	}
	sorted := w.sorted[firstState:]
	for i, s := range met {
		w.first[groupOf(s)]--
		sorted[i] = stateID(w.first[groupOf(s)])
	}
	for i, s := range met {
		w.next[sorted[i]] = [3]stateID{w.sorted[s.next[0]], w.sorted[s.next[1]], w.sorted[s.next[2]]}
	}
	w.start = sorted[0]
}
