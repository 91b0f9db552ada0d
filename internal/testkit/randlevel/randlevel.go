// Package randlevel makes seeded random levels, and slips in their text, for tests
// and benchmarks. It does not solve them.
package randlevel

import (
	"math/rand/v2"
	"slices"

	"snakels/internal/level"
)

// A Size says how large a level is. The board must have room for the beans.
type Size struct{ Height, Width, Length, Beans int }

// Judge is the largest size that the judge allows.
var Judge = Size{Height: level.JudgeSide, Width: level.JudgeSide, Length: level.JudgeSnake, Beans: level.JudgeBeans}

// Seeded returns a source of randomness that depends only on the seed.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 2605)) }

// Open has walls on up to an eighth of its cells, and up to two relations.
func Open(r *rand.Rand, size Size) level.Level {
	d := newDraft(r, size)
	d.addSnake(size.Length)
	d.addBeans(size.Beans)
	d.addWalls(r.IntN(size.Height*size.Width/8 + 1))
	d.addRelations(r.IntN(3))
	return d.Level
}

// Traps is an open board with beans 1 and 2 at the ends of narrow pockets, so
// that a snake of eight can eat either but not both. It needs an 8×4 board.
func Traps(r *rand.Rand, size Size) level.Level {
	d := newDraft(r, size)
	width, depth := 1+r.IntN(2), 2+r.IntN(2)
	d.addPocket(1, 1, width, depth)
	d.addPocket(size.Height, -1, width, depth)
	d.addSnake(size.Length)
	d.addBeans(size.Beans - 2)
	return d.Level
}

// Maze has corridors one cell wide, with some loops, and many relations.
func Maze(r *rand.Rand, size Size) level.Level {
	d := newDraft(r, size)
	for row := 2; row <= size.Height; row += 2 {
		for col := 2; col <= size.Width; col += 2 {
			pillar := level.Cell{Row: row, Col: col}
			d.addWall(pillar)
			if r.IntN(4) > 0 {
				d.addWall(d.neighbour(pillar))
			}
		}
	}
	d.addSnake(size.Length)
	d.addBeans(size.Beans)
	d.addRelations(r.IntN(size.Beans + 1))
	return d.Level
}

// Tight is crowded with walls and locks, and its beans may lie under the snake.
func Tight(r *rand.Rand, size Size) level.Level {
	d := newDraft(r, size)
	d.addSnake(size.Length)
	for len(d.Beans) < size.Beans {
		if cell := d.anyCell(); !slices.Contains(d.Beans, cell) {
			d.Beans, d.taken[cell] = append(d.Beans, cell), true
		}
	}
	d.addWalls(r.IntN((size.Height*size.Width-len(d.taken))/3 + 1))
	d.addRelations(r.IntN(size.Beans + 1))
	return d.Level
}

// Clean has any size within the judge's limits, and no diagnostic.
func Clean(r *rand.Rand) level.Level {
	d := newSmallDraft(r, level.JudgeSide)
	d.addWalls(r.IntN(1 + d.Height*d.Width/4))
	return d.Level
}

// Crowded is as [Clean], but small, and with walls on much of its floor, often in row
// order. Such lines can pass for a header and a snake.
func Crowded(r *rand.Rand) level.Level {
	d := newSmallDraft(r, 8)
	for i := range d.Height * d.Width {
		if r.IntN(3) > 0 {
			d.addWall(level.Cell{Row: 1 + i/d.Width, Col: 1 + i%d.Width})
		}
	}
	if r.IntN(2) == 0 {
		r.Shuffle(len(d.Walls), func(i, j int) { d.Walls[i], d.Walls[j] = d.Walls[j], d.Walls[i] })
	}
	return d.Level
}

// newSmallDraft has all but the walls, on a board of at most side by side.
func newSmallDraft(r *rand.Rand, side int) *draft {
	d := newDraft(r, Size{Height: 3 + r.IntN(side-2), Width: 3 + r.IntN(side-2)})
	d.addSnake(1 + r.IntN(level.JudgeSnake))
	d.addBeans(r.IntN(level.JudgeBeans + 1))
	d.addRelations(r.IntN(len(d.Beans)*2/3 + 1))
	return d
}

// A draft is a level being built.
type draft struct {
	level.Level
	r     *rand.Rand
	taken map[level.Cell]bool
}

func newDraft(r *rand.Rand, size Size) *draft {
	return &draft{level.Level{Height: size.Height, Width: size.Width}, r, map[level.Cell]bool{}}
}

func (d *draft) anyCell() level.Cell {
	return level.Cell{Row: 1 + d.r.IntN(d.Height), Col: 1 + d.r.IntN(d.Width)}
}

func (d *draft) neighbour(c level.Cell) level.Cell {
	return level.Moved(c, level.Steps[d.r.IntN(4)])
}

func (d *draft) free(c level.Cell) bool {
	return level.OnBoard(d.Level, c) && !d.taken[c]
}

// addSnake keeps the longest of many random walks, so on a crowded board the
// snake may be shorter than asked.
func (d *draft) addSnake(length int) {
	d.Snake = nil
	for try := 0; len(d.Snake) < length && (try < 200 || d.Snake == nil); try++ {
		var walk []level.Cell
		for cell, misses := d.anyCell(), 0; len(walk) < length && misses < 16; {
			if d.free(cell) && !slices.Contains(walk, cell) {
				walk, misses = append(walk, cell), 0
			} else if misses++; walk == nil {
				break
			}
			cell = d.neighbour(walk[len(walk)-1])
		}
		if len(walk) > len(d.Snake) {
			d.Snake = walk
		}
	}
	for _, cell := range d.Snake {
		d.taken[cell] = true
	}
}

// addBeans adds fewer than asked if the board fills up.
func (d *draft) addBeans(count int) {
	for count > 0 && len(d.taken) < d.Height*d.Width {
		if cell := d.anyCell(); d.free(cell) {
			d.Beans, d.taken[cell] = append(d.Beans, cell), true
			count--
		}
	}
}

func (d *draft) addWall(cell level.Cell) {
	if d.free(cell) {
		d.Walls, d.taken[cell] = append(d.Walls, cell), true
	}
}

func (d *draft) addWalls(tries int) {
	for range tries {
		d.addWall(d.anyCell())
	}
}

// addPocket walls in a bean on an edge row, leaving a way in one cell wide.
func (d *draft) addPocket(edge, inward, width, depth int) {
	col := 2 + d.r.IntN(d.Width-width-1)
	d.Beans = append(d.Beans, level.Cell{Row: edge, Col: col})
	for i := range depth {
		row := edge + i*inward
		d.addWall(level.Cell{Row: row, Col: col - 1})
		d.addWall(level.Cell{Row: row, Col: col + width})
		if i == depth-1 && width > 1 {
			d.addWall(level.Cell{Row: row, Col: col + 1})
		}
		for across := range width {
			d.taken[level.Cell{Row: row, Col: col + across}] = true
		}
	}
}

// addRelations locks up to count beans, without a cycle.
func (d *draft) addRelations(count int) {
	order := d.r.Perm(len(d.Beans))
	for i := len(order) - 1; i > 0 && len(d.Relations) < count; i-- {
		d.Relations = append(d.Relations, level.Relation{Key: order[d.r.IntN(i)] + 1, Bean: order[i] + 1})
	}
}
