package solve

import (
	"iter"
	"math/bits"
	"slices"

	"snakels/internal/level"
)

// A beanSet has bit i set for bean i. Inside this package beans count from 0.
type beanSet uint32

// never is the key of every wall: a bean that no level has.
const never beanSet = 1 << level.MaxBeans

func (s beanSet) has(other beanSet) bool { return s&other == other }
func (s beanSet) count() int             { return bits.OnesCount32(uint32(s)) }
func (s beanSet) first() int             { return bits.TrailingZeros32(uint32(s)) }

func (s beanSet) each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// Directions are numbered in the order of their letters, so that d^1 is the
// opposite of d.
const directionLetters = "UDLR"

// A shape holds two bits for each segment but the last, the head's lowest: the
// direction from that segment to the next.
type shape uint64

// after returns the shape after a step. The old tail is left in the high bits.
func (s shape) after(direction int) shape { return s<<2 | shape(direction^1) }

// A tile is what lies on a cell.
type tile struct {
	key  beanSet // must be eaten before the head may enter
	bean beanSet // is eaten by entering
}

// A board is a level laid out for searching. Cells are indexes into tiles, and
// a rim of walls saves checking for the edge.
type board struct {
	tiles  []tile
	stride int
	step   [4]int // what each direction adds to a cell

	beans []int                   // the cell of each bean
	keys  [level.MaxBeans]beanSet // the key of each bean, if it has one
	all   beanSet

	head     int
	shape    shape
	length   int
	blocking int // segments 1 to blocking are in the head's way
}

func newBoard(l level.Level, tailFrees bool) *board {
	stride := l.Width + 1 // one column of rim serves both sides
	b := &board{
		tiles:    make([]tile, (l.Height+2)*stride),
		stride:   stride,
		step:     [4]int{-stride, stride, -1, 1},
		beans:    make([]int, len(l.Beans)),
		all:      1<<len(l.Beans) - 1,
		length:   len(l.Snake),
		blocking: len(l.Snake) - 1,
	}
	if tailFrees {
		b.blocking = max(b.blocking-1, 0)
	}
	b.placeSnake(l.Snake)
	for _, relation := range l.Relations {
		b.keys[relation.Bean-1] = 1 << (relation.Key - 1)
	}
	for i, place := range l.Beans {
		b.beans[i] = b.cell(place)
		b.tiles[b.beans[i]] = tile{key: b.keys[i], bean: 1 << i}
	}
	b.placeWalls(l.Walls)
	return b
}

func (b *board) placeSnake(snake []level.Cell) {
	b.head = b.cell(snake[0])
	for i := len(snake) - 1; i > 0; i-- {
		b.shape = b.shape.after(slices.Index(b.step[:], b.cell(snake[i-1])-b.cell(snake[i])))
	}
}

func (b *board) placeWalls(walls []level.Cell) {
	for i := range b.stride {
		b.tiles[i].key = never
		b.tiles[len(b.tiles)-1-i].key = never
	}
	for cell := 0; cell < len(b.tiles); cell += b.stride {
		b.tiles[cell].key = never
	}
	for _, wall := range walls {
		b.tiles[b.cell(wall)].key = never
	}
}

func (b *board) cell(place level.Cell) int { return place.Row*b.stride + place.Col }

func (b *board) place(cell int) level.Cell {
	return level.Cell{Row: cell / b.stride, Col: cell % b.stride}
}

// withKeys adds the beans that must be eaten before the given ones.
func (b *board) withKeys(beans beanSet) beanSet {
	for bean := range beans.each() {
		for key := b.keys[bean]; !beans.has(key); key = b.keys[key.first()] {
			beans |= key
		}
	}
	return beans
}
