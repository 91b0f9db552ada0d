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

// A stateQueue is a ring of blocks, so that it grows without leaving garbage.
type stateQueue struct {
	budget      *budget
	front, back *stateBlock
	read, write int // places in front and back
	length      int
}

type stateBlock struct {
	next   *stateBlock
	states [255]state
}

func (q *stateQueue) push(s state) {
	if q.back == nil || q.write == len(q.back.states) {
		if !q.advance() {
			return
		}
	}
	q.back.states[q.write] = s
	q.write++
	q.length++
}

// advance moves back on to a free block, which it adds if the ring has none.
func (q *stateQueue) advance() bool {
	if q.back == nil || q.back.next == q.front {
		if !q.budget.reserve(int(unsafe.Sizeof(stateBlock{})) + 8) {
			return false
		}
		block := new(stateBlock)
		if q.back == nil {
			q.front, q.back = block, block
		}
		block.next, q.back.next = q.front, block
	}
	q.back, q.write = q.back.next, 0
	return true
}

func (q *stateQueue) pop() state {
	if q.read == len(q.front.states) {
		q.front, q.read = q.front.next, 0
	}
	q.read++
	q.length--
	return q.front.states[q.read-1]
}
