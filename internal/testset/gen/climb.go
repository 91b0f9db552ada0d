package gen

import (
	"math/rand/v2"
	"slices"

	"snakels/internal/level"
)

const (
	// firstDraws are made before a climb, which starts from the best of them.
	firstDraws = 60
	// stuckAfter is the number of changes without gain after which a climb starts afresh.
	stuckAfter = 1000
	// hopeless is the miss of a level with no solution.
	hopeless = 1 << 20
)

// A climb reaches levels that chance does not. It changes a level a little at a time,
// and keeps each change that leaves it no further from the one wanted. The zero value
// is a fresh start.
type climb struct {
	at          *level.Level
	miss, least int // how far that level is from the one wanted; the least so far
	limit       int // the greatest miss that the level last proposed may have
	tries, idle int
}

// propose returns the next level to try, as [Random] does.
func (c *climb) propose(rng *rand.Rand, r Request) (l level.Level, ok bool) {
	if c.idle++; c.idle > stuckAfter {
		*c = climb{}
	}
	if c.tries++; c.at == nil {
		c.miss, c.least = hopeless, hopeless
	}
	switch c.limit = c.miss; {
	case r.from != nil && c.at == nil:
		return *r.from, true
	case r.from == nil && (c.at == nil || c.tries <= firstDraws):
		return Random(rng, r)
	}
	// A puzzle has so much to meet that the climb would get stuck if it never went down.
	for r.Puzzle && rng.IntN(2) == 0 {
		c.limit++
	}
	d := draft{Level: *c.at, rng: rng, taken: map[level.Cell]bool{}}
	for _, cell := range slices.Concat(d.Snake, d.Beans, d.Walls) {
		d.taken[cell] = true
	}
	ok = d.change(r)
	if r.from == nil { // an author's walls keep their order
		d.Walls = slices.SortedFunc(slices.Values(d.Walls), level.RowOrder)
	}
	return d.Level, ok
}

// consider is told how far the level last proposed is from the one wanted.
func (c *climb) consider(l level.Level, miss int) {
	if miss <= c.limit {
		c.at, c.miss = &l, miss
	}
	if miss < c.least {
		c.least, c.idle = miss, 0
	}
}

// change moves a bean or a wall, or deals the keys anew, so that every size stays. A puzzle
// may also move its snake, and gain or lose walls and keys unless their number was given.
func (d *draft) change(r Request) (ok bool) {
	kinds := 5
	if r.Puzzle {
		kinds = 9
	}
	switch kind := d.rng.IntN(kinds); {
	case kind < 2:
		d.Beans, ok = d.withOneMoved(d.Beans)
	case kind == 4 && r.Puzzle && r.Relations == Any:
		ok = d.changeKey()
	case kind == 4:
		ok = d.dealKeys(r.Loose)
	case kind == 5:
		ok = d.moveSnake()
	case kind > 5 && r.Density == Any:
		ok = d.toggleWall()
	default:
		d.Walls, ok = d.withOneMoved(d.Walls)
	}
	return ok
}

// withOneMoved returns a copy. A bean under the snake was asked for, so it stays.
func (d *draft) withOneMoved(cells []level.Cell) (moved []level.Cell, ok bool) {
	free := d.free(d.cells())
	if len(cells) == 0 || len(free) == 0 {
		return nil, false
	}
	moved, i := slices.Clone(cells), d.rng.IntN(len(cells))
	moved[i] = pick(d.rng, free)
	return moved, !slices.Contains(d.Snake, cells[i])
}

func (d *draft) dealKeys(loose bool) (ok bool) {
	count := len(d.Relations)
	if loose {
		count--
	}
	d.Relations = nil
	if ok = count > 0 && d.relate(count, false); ok && loose {
		d.repeatRelation()
	}
	return ok
}

// changeKey gives one bean another key, or none.
func (d *draft) changeKey() bool {
	key, bean := d.between(1, len(d.Beans)), d.between(1, len(d.Beans))
	old := level.Relation{Key: level.Keys(d.Level)[bean], Bean: bean}
	if d.Level = level.WithoutRelation(d.Level, old); key == bean {
		return old.Key != 0
	}
	d.Relations = append(d.Relations, level.Relation{Key: key, Bean: bean})
	return key != old.Key
}

func (d *draft) moveSnake() bool {
	old := d.Snake
	for _, c := range old {
		d.taken[c] = slices.Contains(d.Beans, c)
	}
	d.Snake = nil
	return d.placeSnake(len(old))
}

func (d *draft) toggleWall() bool {
	c := pick(d.rng, d.cells())
	if slices.Contains(d.Walls, c) {
		d.Level = level.WithoutWalls(d.Level, c)
		return true
	}
	d.Walls = append(slices.Clip(d.Walls), c)
	return !d.taken[c]
}
