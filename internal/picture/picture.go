// Package picture draws levels, as text and as SVG, and reads the text pictures back.
package picture

import (
	"fmt"
	"strings"

	"snakels/internal/level"
)

const (
	floor      = '.'
	wall       = '#'
	head       = '@'
	looseBody  = 'o' // a segment that does not touch the one before; only in a sketch
	beanGlyphs = "123456789abcdefg"
	bodyGlyphs = "^v<>" // in the order of level.Steps
)

// BeanGlyph returns the character of a bean, counted from 1.
func BeanGlyph(bean int) byte {
	if bean > len(beanGlyphs) {
		return '?'
	}
	return beanGlyphs[bean-1]
}

// SegmentGlyph returns the character of segment i, counted from 0: the head, or
// an arrow at the segment before.
func SegmentGlyph(snake []level.Cell, i int) byte {
	if i == 0 {
		return head
	}
	for direction, step := range level.Steps {
		if level.Moved(snake[i], step) == snake[i-1] {
			return bodyGlyphs[direction]
		}
	}
	return looseBody
}

// A canvas holds a character a cell.
type canvas [][]byte

func (g canvas) at(c level.Cell) *byte { return &g[c.Row-1][c.Col-1] }

// newCanvas leaves out what is off the board. The snake hides a wall, and a wall a bean.
func newCanvas(l level.Level) canvas {
	g := make(canvas, l.Height)
	for row := range g {
		g[row] = []byte(strings.Repeat(string(floor), l.Width))
	}
	put := func(c level.Cell, glyph byte) {
		if level.OnBoard(l, c) {
			*g.at(c) = glyph
		}
	}
	for i, c := range l.Beans {
		put(c, BeanGlyph(i+1))
	}
	for _, c := range l.Walls {
		put(c, wall)
	}
	for i, c := range l.Snake {
		put(c, SegmentGlyph(l.Snake, i))
	}
	return g
}

// Draw returns a level's text picture.
func Draw(l level.Level) string {
	var b strings.Builder
	g := newCanvas(l)
	for _, row := range g {
		fmt.Fprintf(&b, "%s\n", row)
	}
	for _, note := range g.notes(l) {
		fmt.Fprintln(&b, note)
	}
	return b.String()
}

// notes says what the grid cannot show.
func (g canvas) notes(l level.Level) []string {
	var notes []string
	for _, r := range l.Relations {
		notes = append(notes, fmt.Sprintf("%d unlocks %d", r.Key, r.Bean))
	}
	for i, c := range l.Beans {
		if !level.OnBoard(l, c) || *g.at(c) != BeanGlyph(i+1) {
			notes = append(notes, fmt.Sprintf("bean %d at %d %d", i+1, c.Row, c.Col))
		}
	}
	return notes
}
