package whatif

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/solve"
)

// Legend explains [View.Grid].
const Legend = `A number is the answer after the change at that cell; #15 is 15 without that wall.
. unchanged   -1 no solution   ? gave up   # wall   (1) bean   @ head   ^ > v < body`

// Grid draws the map as text, with row and column numbers.
func (v View) Grid() string {
	l, texts := v.of.level, map[level.Cell]string{}
	for _, c := range l.Walls {
		texts[c] = "#"
	}
	for _, o := range v.Cells {
		switch present := v.of.present; {
		case o.Status == solve.GaveUp:
			texts[o.Cell] += "?"
		case o.Status != present.Status || o.Steps != present.Steps:
			texts[o.Cell] += strconv.Itoa(o.Steps)
		}
	}
	for i, c := range l.Beans {
		texts[c] = fmt.Sprintf("(%d)", i+1)
	}
	for i, c := range l.Snake {
		texts[c] = string(picture.SegmentGlyph(l.Snake, i))
	}
	width := 3
	for _, text := range texts {
		width = max(width, len(text))
	}

	var b strings.Builder
	line := func(label string, text func(col int) string) {
		fmt.Fprintf(&b, "%3s", label)
		for col := 1; col <= l.Width; col++ {
			fmt.Fprintf(&b, " %*s", width, text(col))
		}
		b.WriteByte('\n')
	}
	line("", strconv.Itoa)
	for row := 1; row <= l.Height; row++ {
		line(strconv.Itoa(row), func(col int) string { return cmp.Or(texts[level.Cell{Row: row, Col: col}], ".") })
	}
	return b.String()
}
