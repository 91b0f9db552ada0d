package solve

import (
	"unsafe"

	"snakels/internal/level"
)

// A stateSet holds the states that the plain search has seen.
type stateSet interface {
	// add reports whether the state is new and there was memory for it.
	add(state, trace) bool
	// trace returns what a state was added with.
	trace(state) trace
}

// longestPacked is the longest snake whose shapes are few enough to set aside
// room for each. It is the judge's limit, where a level has up to 111 million
// states and a map of them would not fit the default budget.
const longestPacked = level.JudgeSnake

func newStateSet(b *board, budget *budget) stateSet {
	if b.length > longestPacked {
		return &mappedStates{budget, map[state]trace{}}
	}
	shapes := 4 // the neck has four places, and each further segment three
	for range b.length - 2 {
		shapes *= 3
	}
	budget.reserve(sliceBytes<<len(b.beans) + 2<<(2*(b.length-1)))
	return &packedStates{
		budget:    budget,
		cells:     len(b.tiles),
		pageBytes: shapes/2 + 1,
		pages:     make([][][]byte, b.all+1),
		numbers:   make([]uint16, 1<<(2*(b.length-1))),
	}
}

const sliceBytes = int(unsafe.Sizeof([]byte(nil)))

// packedStates spends four bits on a state.
type packedStates struct {
	budget    *budget
	cells     int
	pageBytes int
	pages     [][][]byte // by beans eaten, head and shape number; made when met
	numbers   []uint16   // of shapes, from 1 in the order met
	shapes    uint16
}

func (p *packedStates) add(s state, undo trace) bool {
	if p.pages[s.eaten] == nil {
		if !p.budget.reserve(allocated(p.cells * sliceBytes)) {
			return false
		}
		p.pages[s.eaten] = make([][]byte, p.cells)
	}
	page := &p.pages[s.eaten][s.head]
	if *page == nil {
		if !p.budget.reserve(allocated(p.pageBytes)) {
			return false
		}
		*page = make([]byte, p.pageBytes)
	}
	if p.numbers[s.shape] == 0 {
		p.shapes++
		p.numbers[s.shape] = p.shapes
	}
	number := p.numbers[s.shape]
	pair, shift := &(*page)[number/2], number%2*4
	if *pair>>shift&15 != 0 {
		return false
	}
	*pair |= byte(undo) << shift
	return true
}

func (p *packedStates) trace(s state) trace {
	number := p.numbers[s.shape]
	return trace(p.pages[s.eaten][s.head][number/2] >> (number % 2 * 4) & 15)
}

// mappedBytes is the most that a map entry costs: a 25-byte slot in a table
// that may be 7/16 full, and as much again in the outgrown tables.
const mappedBytes = 120

type mappedStates struct {
	budget *budget
	traces map[state]trace
}

func (m *mappedStates) add(s state, undo trace) bool {
	if m.traces[s] != 0 || !m.budget.reserve(mappedBytes) {
		return false
	}
	m.traces[s] = undo
	return true
}

func (m *mappedStates) trace(s state) trace { return m.traces[s] }

// A stateList holds the states that are so many steps from the start.
type stateList struct {
	paged[state]
	length int32
}

func (l *stateList) add(s state, budget *budget) {
	if l.grow(int(l.length)+1, budget) {
		*l.at(l.length) = s
		l.length++
	}
}
