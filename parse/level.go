package parse

import (
	"errors"
	"slices"
	"sync"
)

// A Cell is a place on the board. Rows and columns count from 1.
type Cell struct{ Row, Col int }

// A Relation says that bean Key unlocks bean Bean. Beans count from 1.
type Relation struct{ Key, Bean int }

// A Level is one case as plain data, in the order of its lines.
type Level struct {
	Height, Width int
	Snake         []Cell // head first
	Beans         []Cell
	Relations     []Relation
	Walls         []Cell
}

// spareCheckers spares each search a grid.
var spareCheckers = sync.Pool{New: func() any { return new(checker) }}

// Validate returns the first error that the level would have as text, or nil.
func (l Level) Validate() error {
	number := func(value int) Number { return Number{Value: value, Valid: true} }
	var c Case
	for i, value := range [6]int{l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls)} {
		c.Header[i] = number(value)
	}
	for s, cells := range [2][]Cell{Snake: l.Snake, Beans: l.Beans} {
		c.Lines[s] = make([]Pair, len(cells))
		for i, cell := range cells {
			c.Lines[s][i] = Pair{number(cell.Row), number(cell.Col)}
		}
	}
	// Relations and walls may be millions, so they are checked without a copy.
	k := spareCheckers.Get().(*checker)
	defer spareCheckers.Put(k)
	found := findings{warnings: mostListed}
	k.check(&c, &found)
	var p Pair
	for i := 0; i < len(l.Relations) && found.errors == 0; i++ {
		p = Pair{number(l.Relations[i].Key), number(l.Relations[i].Bean)}
		k.checkRelation(&p)
	}
	for i := 0; i < len(l.Walls) && found.errors == 0; i++ {
		p = Pair{number(l.Walls[i].Row), number(l.Walls[i].Col)}
		k.checkWall(i, &p)
	}
	if found.errors > 0 {
		return errors.New(found.list[0].Message)
	}
	return nil
}

func (c *Case) level() *Level {
	cells := func(s Section) []Cell {
		list := slices.Grow([]Cell(nil), len(c.Lines[s]))
		for i := range c.Lines[s] {
			p := &c.Lines[s][i]
			list = append(list, Cell{p[0].Value, p[1].Value})
		}
		return list
	}
	l := &Level{Height: c.Header[0].Value, Width: c.Header[1].Value, Snake: cells(Snake), Beans: cells(Beans), Walls: cells(Walls)}
	l.Relations = slices.Grow(l.Relations, len(c.Lines[Relations]))
	for _, p := range c.Lines[Relations] {
		l.Relations = append(l.Relations, Relation{p[0].Value, p[1].Value})
	}
	return l
}

func (c Cell) distance(to Cell) int {
	return max(c.Row-to.Row, to.Row-c.Row) + max(c.Col-to.Col, to.Col-c.Col)
}
