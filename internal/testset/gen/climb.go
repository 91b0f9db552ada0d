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
)

// A climb reaches answers that chance does not. It changes a level a little at a
// time, and keeps each change that leaves the answer no further from those wanted.
// The zero value is a fresh start.
type climb struct {
	best        *level.Level // solvable
	miss        int          // steps between its answer and those wanted
	draws, idle int
}

// propose returns the next level to try, as [Random] does.
func (c *climb) propose(rng *rand.Rand, r Request) (l level.Level, ok bool) {
	if c.idle++; c.idle > stuckAfter {
		*c = climb{}
	}
	if c.draws++; c.draws <= firstDraws || c.best == nil {
		return Random(rng, r)
	}
	return changed(rng, *c.best, r.Loose)
}

// consider is told by how many steps a solvable level missed.
func (c *climb) consider(l level.Level, miss int) {
	if c.best == nil || miss < c.miss {
		c.best, c.miss, c.idle = &l, miss, 0
	} else if miss == c.miss {
		c.best = &l
	}
}

// changed moves a bean or a wall, or deals the keys anew, so that every size stays.
func changed(rng *rand.Rand, l level.Level, loose bool) (_ level.Level, ok bool) {
	d := draft{Level: l, rng: rng, taken: map[level.Cell]bool{}}
	for _, c := range slices.Concat(l.Snake, l.Beans, l.Walls) {
		d.taken[c] = true
	}
	switch rng.IntN(5) {
	case 0, 1:
		d.Beans, ok = d.withOneMoved(l.Beans)
	case 2, 3:
		d.Walls, ok = d.withOneMoved(l.Walls)
		slices.SortFunc(d.Walls, level.RowOrder)
	default:
		count := len(l.Relations)
		if loose {
			count--
		}
		d.Relations = nil
		if ok = count > 0 && d.relate(count, false); ok && loose {
			d.repeatRelation()
		}
	}
	return d.Level, ok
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
