// Package syntax holds the plain types that describe a text: spans, numbers, cases,
// diagnostics and fixes.
package syntax

import "snakels/internal/level"

// A Span is the bytes of a text from Start up to End.
type Span struct{ Start, End int }

// A Number is an integer and its place. It is not Valid where the text has
// something else, or nothing; in the latter case its span is empty.
type Number struct {
	Span
	Value int
	Valid bool
}

// Equals compares two numbers, wherever they are.
func (n Number) Equals(other Number) bool { return n.Value == other.Value && n.Valid == other.Valid }

// A Pair is a data line: a row and a column, or a key and the bean it unlocks.
type Pair [2]Number

// Span covers both numbers.
func (p Pair) Span() Span { return Span{p[0].Start, p[1].End} }

// Place returns the pair's values as a row and a column.
func (p Pair) Place() level.Cell { return level.Cell{Row: p[0].Value, Col: p[1].Value} }

// Cell returns the pair's values, and whether both are valid.
func (p Pair) Cell() (level.Cell, bool) { return p.Place(), p[0].Valid && p[1].Valid }

// A Section is one of the four lists of a case.
type Section int

// The sections, in the order of the text.
const (
	Snake Section = iota
	Beans
	Relations
	Walls
)
