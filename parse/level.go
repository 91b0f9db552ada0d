package parse

import (
	"errors"

	"snakels/internal/base/limit"
	"snakels/parse/internal/diagnose"
	"snakels/parse/internal/rules"
)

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

// Validate returns the first error that the level would have as text, or nil.
func (l Level) Validate() error {
	cell := func(c Cell) Pair { return Pair{number(c.Row), number(c.Col)} }
	relation := func(r Relation) Pair { return Pair{number(r.Key), number(r.Bean)} }
	c := rules.Case{Lines: [4][]Pair{pairs(l.Snake, cell), pairs(l.Beans, cell), pairs(l.Relations, relation), pairs(l.Walls, cell)}}
	for i, value := range [6]int{l.Height, l.Width, len(l.Snake), len(l.Beans), len(c.Lines[Relations]), len(c.Lines[Walls])} {
		c.Header[i] = number(value)
	}
	for fault := range rules.Check(&c) {
		if fault.Code.Severity() == Error {
			return errors.New(diagnose.Message(&c, fault))
		}
	}
	return nil
}

func number(value int) Number { return Number{Value: value, Valid: true} }

// pairs converts a list to lines. A list may have millions of items, so the repeats of a
// long one are left out: a repeated wall or relation is no error.
func pairs[T comparable](list []T, pair func(T) Pair) []Pair {
	const cells = limit.Side * limit.Side
	lines, seen := make([]Pair, 0, min(len(list), cells)), map[T]bool{}
	for i := 0; i < len(list) && len(seen) <= cells; i++ { // with more, some are out of range
		if !seen[list[i]] {
			lines = append(lines, pair(list[i]))
		}
		if len(list) > cells {
			seen[list[i]] = true
		}
	}
	return lines
}
