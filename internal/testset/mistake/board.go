package mistake

import (
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// far is the distance to what cannot be reached. A few of them add up without overflow.
const far = 1 << 24

// A state is the snake and what it has eaten. On a board that forgets, snakes with
// the same future are equal.
type state struct {
	body     uint64 // two bits a segment, the head's lowest: the direction to the next
	segments uint16 // how many are remembered, behind the head
	head     uint16
	eaten    uint32 // bit i is bean i, counted from 0
}

// A flawedBoard is a level under rules that the solver does not offer: a bean may have
// several keys, and locks may be crossed. Cells are indexes, within a rim of walls.
type flawedBoard struct {
	crossesLocks bool
	forgets      bool // the segments that the head can no longer hit

	stride   int
	step     [4]int
	floor    []bool
	beanAt   []int // -1 for none
	beans    []int
	keys     []uint32
	all      uint32
	distance [][]int // to each bean from each cell, minding only walls
	blocking int     // segments 1 to blocking are in the head's way
	start    state
}

func newFlawedBoard(l level.Level, tail solve.Tail) *flawedBoard {
	stride := l.Width + 2
	b := &flawedBoard{
		forgets:  true,
		stride:   stride,
		step:     [4]int{-stride, stride, -1, 1},
		floor:    make([]bool, (l.Height+2)*stride),
		beanAt:   slices.Repeat([]int{-1}, (l.Height+2)*stride),
		keys:     make([]uint32, len(l.Beans)),
		all:      1<<len(l.Beans) - 1,
		blocking: len(l.Snake) - 1,
	}
	if tail == solve.TailFrees {
		b.blocking = max(b.blocking-1, 0)
	}
	for cell := range b.floor {
		b.floor[cell] = level.OnBoard(l, level.Cell{Row: cell / stride, Col: cell % stride})
	}
	for _, c := range l.Walls {
		b.floor[b.index(c)] = false
	}
	for bean, c := range l.Beans {
		b.beanAt[b.index(c)] = bean
		b.beans = append(b.beans, b.index(c))
		b.distance = append(b.distance, b.distancesTo(b.index(c)))
	}
	for _, r := range l.Relations {
		b.keys[r.Bean-1] |= 1 << (r.Key - 1)
	}
	b.start = b.placed(l.Snake)
	return b
}

func (b *flawedBoard) index(c level.Cell) int { return c.Row*b.stride + c.Col }

func (b *flawedBoard) placed(snake []level.Cell) state {
	s := state{head: uint16(b.index(snake[len(snake)-1]))}
	for _, c := range slices.Backward(snake[:len(snake)-1]) {
		s = b.moved(s, slices.Index(b.step[:], b.index(c)-int(s.head)))
	}
	return s
}

func (b *flawedBoard) distancesTo(goal int) []int {
	distance := slices.Repeat([]int{far}, len(b.floor))
	if !b.floor[goal] {
		return distance
	}
	distance[goal] = 0
	for queue := []int{goal}; len(queue) > 0; queue = queue[1:] {
		for _, step := range b.step {
			if next := queue[0] + step; b.floor[next] && distance[next] == far {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

func (b *flawedBoard) edible(bean int, eaten uint32) bool {
	return eaten&(1<<bean) == 0 && b.keys[bean]&^eaten == 0
}

// after takes a step, if the rules allow it.
func (b *flawedBoard) after(s state, direction int) (state, bool) {
	target := int(s.head) + b.step[direction]
	if !b.floor[target] {
		return s, false
	}
	for i, cell := 0, int(s.head); i < int(s.segments); i++ {
		if cell += b.step[s.body>>(2*i)&3]; cell == target {
			return s, false
		}
	}
	if bean := b.beanAt[target]; bean >= 0 {
		if b.keys[bean]&^s.eaten == 0 {
			s.eaten |= 1 << bean
		} else if !b.crossesLocks {
			return s, false
		}
	}
	return b.moved(s, direction), true
}

func (b *flawedBoard) moved(s state, direction int) state {
	body, kept := s.body<<2|uint64(direction^1), 0
	var offset level.Cell
	for i := 1; i <= min(int(s.segments)+1, b.blocking); i++ {
		offset = level.Moved(offset, level.Steps[body>>(2*(i-1))&3])
		if stepsInTheWay := b.blocking - i + 1; !b.forgets || level.Distance(offset, level.Cell{}) <= stepsInTheWay {
			kept = i
		}
	}
	return state{body & (1<<(2*kept) - 1), uint16(kept), uint16(int(s.head) + b.step[direction]), s.eaten}
}
