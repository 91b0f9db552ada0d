package picture

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/level"
)

// Ruled draws a level for reading: with row and column numbers, the marked cells
// in brackets and the floor of a path starred. A large board is cut to the part
// around the first mark, or the head.
func Ruled(l level.Level, marked, path []level.Cell) string {
	const maxSide, maxNotes = 24, 20
	g := newCanvas(l)
	for _, c := range path {
		if *g.at(c) == floor {
			*g.at(c) = '*'
		}
	}
	centre := slices.Concat(marked, l.Snake, []level.Cell{{}})[0]
	top, left := max(1, min(centre.Row-maxSide/2, l.Height-maxSide+1)), max(1, min(centre.Col-maxSide/2, l.Width-maxSide+1))
	bottom, right := min(l.Height, top+maxSide-1), min(l.Width, left+maxSide-1)

	ruler := []byte("   ")
	for col := left; col <= right; col++ {
		ruler = fmt.Appendf(ruler, "%3d", col)
	}
	text := []string{string(ruler)}
	for row := top; row <= bottom; row++ {
		line := fmt.Appendf(nil, "%3d ", row)
		for col := left; col <= right; col++ {
			format, c := " %c ", level.Cell{Row: row, Col: col}
			if slices.Contains(marked, c) {
				format = "[%c]"
			}
			line = fmt.Appendf(line, format, *g.at(c))
		}
		text = append(text, strings.TrimRight(string(line), " "))
	}
	if l.Height > maxSide || l.Width > maxSide {
		text = append(text, fmt.Sprintf("(part of the %d×%d board)", l.Height, l.Width))
	}
	notes := g.notes(l)
	return strings.Join(append(text, notes[:min(len(notes), maxNotes)]...), "\n") + "\n"
}
