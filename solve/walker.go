package solve

import (
	"math/bits"
	"slices"
	"sync"
	"unsafe"

	"snakels/internal/level"
)

// A walker moves like the snake, but remembers only a past that the walls around its cell
// let close to a loop, and on a roomy cell only the start of that.
//
// Whatever it remembers is a true part of the snake's body. So it is never stopped where
// the snake is not, and every route of the snake is one of its walks.
type walker struct {
	*board
	*walkerArrays
	*pastTable
	sites  []site // by cell
	states int    // the first stateID that is not in use
	start  stateID

	// States are sorted into groups, by cell and direction of the neck.
	first []stateID // by group: its first state
}

// A stateID names a cell and a past. Any value may index a walker's arrays, which spares
// the sweep its bounds checks.
type stateID uint16

const (
	firstState = 1 // 0 is where a step that cannot be made leads
	maxStates  = 1 << 16
)

// A site says which pasts the walker keeps on a cell.
type site struct {
	longest int        // 0 until the cell is reached
	open    [149]uint8 // for each n up to all the table's loops: how many of the first n are open
}

// With up to fewLoops open, a cell keeps whole pasts. Past manyLoops it keeps the least.
const fewLoops, manyLoops = 48, 80

type walkerArrays struct {
	met    [maxStates]metState   // in the order met
	sorted [maxStates]stateID    // by that order: the place in the groups
	next   [maxStates][3]stateID // by that place: where the steps lead
	wins   [maxStates]beanSets   // by that place: see sweep.go
	ids    []stateID             // by cell and past: the state, if it has been met
}

type metState struct {
	cell uint16
	past uint16
	next [3]stateID
}

// walkerWork is about what a state costs to make.
const walkerWork = 3

var walkerPool = sync.Pool{New: func() any { return new(walkerArrays) }}

func group(cell, neck int) int { return 4*cell + neck }

// newWalker lists the states that can be reached from the start, for a snake that cannot
// reverse. It returns nil if they are too many, or if the budget runs out.
func newWalker(b *board, budget *budget) *walker {
	w := &walker{board: b, pastTable: pastsOnce(), states: firstState}
	if !budget.reserve(w.bytes()) {
		return nil
	}
	w.walkerArrays = walkerPool.Get().(*walkerArrays)
	size := len(b.tiles) * len(w.pasts)
	w.ids = slices.Grow(w.ids[:0], size)[:size]
	w.sites, w.first = make([]site, len(b.tiles)), make([]stateID, 4*len(b.tiles)+1)
	w.meet(b.head, b.shape, b.blocking)
	for id := firstState; id < w.states; id++ {
		if w.states+3 >= maxStates || !budget.spend(walkerWork) {
			w.release(budget)
			return nil
		}
		from, steps := &w.met[id], 0
		past := &w.pasts[from.past]
		for direction, step := range b.step {
			if cell := int(from.cell) + step; !past.blocked[direction] && b.tiles[cell].key != never {
				from.next[steps] = w.meet(cell, shape(past.shape).after(direction), int(past.length)+1)
				steps++
			}
		}
	}
	w.sort()
	return w
}

func (w *walker) bytes() int {
	return int(unsafe.Sizeof(walkerArrays{})) + allocated(len(w.tiles)*(2*len(w.pasts)+int(unsafe.Sizeof(site{}))+16))
}

func (w *walker) release(budget *budget) {
	if w != nil && w.walkerArrays != nil {
		walkerPool.Put(w.walkerArrays)
		w.walkerArrays = nil
		budget.memory += int64(w.bytes())
	}
}

// meet returns the state of a walker that arrives on a cell, knowing so many segments of a body.
func (w *walker) meet(cell int, body shape, segments int) stateID {
	ids, site := w.ids[cell*len(w.pasts):][:len(w.pasts)], &w.sites[cell]
	if site.longest == 0 {
		clear(ids)
		w.lookRound(cell, site)
	}
	for segments = min(segments, site.longest); ; segments-- { // the neck alone is a loop of two
		number := w.numbers[body.marked(segments)]
		if p := &w.pasts[number]; number == 0 || site.open[p.firstLoop] == site.open[p.endLoop] {
			continue
		}
		if ids[number] == 0 {
			ids[number], w.met[w.states] = stateID(w.states), metState{cell: uint16(cell), past: number}
			w.states++
		}
		return ids[number]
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

// sort is a counting sort of the states into their groups.
func (w *walker) sort() {
	groupOf := func(s metState) int { return group(int(s.cell), int(w.pasts[s.past].shape&3)) }
	met := w.met[firstState:w.states]
	for _, s := range met {
		w.first[groupOf(s)]++
	}
	end := stateID(firstState)
	for g, size := range w.first {
		end += size
		w.first[g] = end
	}
	sorted := w.sorted[firstState:]
	for i, s := range met {
		w.first[groupOf(s)]--
		sorted[i] = w.first[groupOf(s)]
	}
	for i, s := range met {
		w.next[sorted[i]] = [3]stateID{w.sorted[s.next[0]], w.sorted[s.next[1]], w.sorted[s.next[2]]}
	}
	w.start = sorted[0]
}
