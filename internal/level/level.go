// Package level says what a level is and what it means: its cells, limits and keys, and how
// the snake moves. It knows no text.
package level

import (
	"errors"
	"fmt"
	"slices"
)

// A Cell is a place on the board. Rows and columns count from 1.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// A Relation says that bean Key unlocks bean Bean. Beans count from 1.
type Relation struct {
	Key  int `json:"key"`
	Bean int `json:"bean"`
}

// A Level is one case as plain data, in the order of its lines.
type Level struct {
	Height, Width int
	Snake         []Cell // head first
	Beans         []Cell
	Relations     []Relation
	Walls         []Cell
}

// Validate fails if the level would have an error as text. It names only the first fault;
// the parser, which must go on and choose a line to blame, has checks of its own.
func (l Level) Validate() error {
	switch {
	case min(l.Height, l.Width, len(l.Snake)) < 1:
		return errors.New("the height, the width and the snake's length must be at least 1")
	case max(l.Height, l.Width) > MaxSide:
		return fmt.Errorf("a side of the board may be at most %d", MaxSide)
	case len(l.Snake) > MaxSnake:
		return fmt.Errorf("the snake has %d segments, but may have at most %d", len(l.Snake), MaxSnake)
	case len(l.Beans) > MaxBeans:
		return fmt.Errorf("there are %d beans, but there may be at most %d", len(l.Beans), MaxBeans)
	}
	if err := l.validateCells(); err != nil {
		return err
	}
	return l.validateRelations()
}

func (l Level) validateCells() error {
	for _, cells := range [][]Cell{l.Snake, l.Beans, l.Walls} {
		for _, c := range cells {
			if !OnBoard(l, c) {
				return fmt.Errorf("%d %d is off the board, whose rows and columns count from 1", c.Row, c.Col)
			}
		}
	}
	for i, c := range l.Snake {
		switch first := slices.Index(l.Snake, c); {
		case first < i:
			return fmt.Errorf("segments %d and %d are both on %d %d", first+1, i+1, c.Row, c.Col)
		case i > 0 && Distance(l.Snake[i-1], c) != 1:
			return fmt.Errorf("segment %d does not touch segment %d", i+1, i)
		case slices.Contains(l.Walls, c):
			return fmt.Errorf("the snake is on the wall at %d %d", c.Row, c.Col)
		}
	}
	for i, c := range l.Beans {
		if first := slices.Index(l.Beans, c); first < i {
			return fmt.Errorf("beans %d and %d are both on %d %d", first+1, i+1, c.Row, c.Col)
		}
	}
	return nil
}

func (l Level) validateRelations() error {
	var keys [MaxBeans + 1]int
	for _, r := range l.Relations {
		for _, bean := range [2]int{r.Key, r.Bean} {
			if bean < 1 || bean > len(l.Beans) {
				return fmt.Errorf("there is no bean %d", bean)
			}
		}
		if key := keys[r.Bean]; key != 0 && key != r.Key {
			return fmt.Errorf("bean %d already has a key: bean %d", r.Bean, key)
		}
		keys[r.Bean] = r.Key
	}
	return nil
}
