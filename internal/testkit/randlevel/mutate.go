package randlevel

import (
	"math/rand/v2"
	"slices"

	"snakels/internal/level"
)

// Mutate returns a valid level of the same size with one small change to its
// walls, beans, relations or snake. The level must have a bean.
func Mutate(r *rand.Rand, l level.Level) level.Level {
	d := &draft{l, r, map[level.Cell]bool{}}
	d.Beans, d.Relations, d.Walls = slices.Clone(d.Beans), slices.Clone(d.Relations), slices.Clone(d.Walls)
	for _, cell := range slices.Concat(d.Snake, d.Beans, d.Walls) {
		d.taken[cell] = true
	}
	bean := r.IntN(len(d.Beans))
	switch r.IntN(12) {
	case 0, 1:
		d.addWall(d.anyCell())
	case 2, 3, 4:
		d.addWall(d.near(d.Beans[bean]))
	case 5, 6:
		d.removeWall()
	case 7:
		d.addWall(d.near(d.removeWall()))
	case 8:
		d.moveBean(bean, d.near(d.Beans[bean]))
	case 9:
		d.moveBean(bean, d.anyCell())
	case 10:
		d.changeKey(bean+1, 1+r.IntN(len(d.Beans)))
	case 11:
		d.moveSnake()
	}
	return d.Level
}

func (d *draft) near(cell level.Cell) level.Cell {
	for range 1 + d.r.IntN(4) {
		cell = d.neighbour(cell)
	}
	return cell
}

// removeWall returns where the wall stood.
func (d *draft) removeWall() level.Cell {
	if len(d.Walls) == 0 {
		return d.anyCell()
	}
	i := d.r.IntN(len(d.Walls))
	wall := d.Walls[i]
	d.Walls = slices.Delete(d.Walls, i, i+1)
	return wall
}

func (d *draft) moveBean(bean int, to level.Cell) {
	if d.free(to) {
		d.Beans[bean] = to
	}
}

// changeKey frees a locked bean, or locks a free one.
func (d *draft) changeKey(bean, key int) {
	if i := slices.IndexFunc(d.Relations, func(r level.Relation) bool { return r.Bean == bean }); i >= 0 {
		d.Relations = slices.Delete(d.Relations, i, i+1)
	} else {
		d.Relations = append(d.Relations, level.Relation{Key: key, Bean: bean})
	}
}

func (d *draft) moveSnake() {
	old := d.Snake
	for _, cell := range old {
		d.taken[cell] = false
	}
	if d.addSnake(len(old)); len(d.Snake) < len(old) {
		d.Snake = old
	}
}
