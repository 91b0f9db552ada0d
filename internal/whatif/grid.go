package whatif

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/level"
	"snakels/internal/picture"
)

// glyphs are what a grid shows where it has no label, with the characters of each.
var glyphs = []struct{ characters, meaning string }{
	{".", ". unchanged"}, {"#", "# wall"}, {"(", "(1) bean"}, {"@", "@ head"}, {"^>v<", "^ > v < body"},
}

// Legend explains the signs that the grids of some views use.
func Legend(views ...View) string {
	var b strings.Builder
	for _, sign := range legend(View.gridLabel, views...) {
		if strings.HasPrefix(sign.Sign, "#") {
			sign.Meaning += ", without that wall"
		}
		fmt.Fprintf(&b, "%4s  %s\n", sign.Sign, sign.Meaning)
	}
	var used []string
	for _, glyph := range glyphs {
		if slices.ContainsFunc(views, func(v View) bool { return strings.ContainsAny(v.Grid(), glyph.characters) }) {
			used = append(used, glyph.meaning)
		}
	}
	return b.String() + strings.Join(used, "   ")
}

func (v View) gridLabel(o Outcome) string {
	if v.of.walls[o.Cell] {
		return "#" + v.Label(o)
	}
	return v.Label(o)
}

// Grid draws the map as text, with row and column numbers.
func (v View) Grid() string {
	l, texts := v.of.level, map[level.Cell]string{}
	for _, c := range l.Walls {
		texts[c] = "#"
	}
	for _, o := range v.Cells {
		if v.Marked(o) {
			texts[o.Cell] = v.gridLabel(o)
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
