package picture

import (
	"io"
	"math"
	"slices"
)

// In pixels.
const (
	gap          = 20 // around each figure
	symbolWidth  = 50
	legendHeight = 36 // of one line
)

// SVG draws figures in rows of so many columns, on white, with one legend under them.
// With 0 columns there are about as many columns as rows.
func SVG(w io.Writer, columns int, figures ...Figure) {
	if columns == 0 {
		columns = int(math.Ceil(math.Sqrt(float64(len(figures)))))
	}
	columns = max(1, min(columns, len(figures)))
	widths, heights := make([]int, columns), make([]int, (len(figures)+columns-1)/columns)
	for i, f := range figures {
		width, height := f.size()
		widths[i%columns], heights[i/columns] = max(widths[i%columns], width), max(heights[i/columns], height)
	}
	lefts, right := offsets(widths)
	tops, bottom := offsets(heights)
	width := max(right, gap+rulerSize+minTextWidth+gap)
	legend, height := placeLegend(figures, bottom, width)

	p := pen{w}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" fill="%[3]s" role="img">`,
		width, height, inkColour)
	p.add(`<title>Snake level</title>`)
	p.add(`<rect width="%d" height="%d" fill="#fff"/>`, width, height)
	for i, f := range figures {
		p.at(pixel{float64(lefts[i%columns] + rulerSize), float64(tops[i/columns] + rulerSize)}, func() { p.figure(f) })
	}
	for _, e := range legend {
		p.at(e.origin, func() {
			e.symbol(p)
			p.text(symbolWidth/2, 4, `font-size="12"`, e.label)
		})
	}
	p.add(`</svg>`)
}

// offsets lays sizes end to end with gaps around them, and returns where each starts and all end.
func offsets(sizes []int) (starts []int, end int) {
	end = gap
	for _, size := range sizes {
		starts, end = append(starts, end), end+size+gap
	}
	return starts, end
}

// An entry is one symbol of the legend.
type entry struct {
	label  string
	shown  func(Figure) bool
	symbol func(pen)
	origin pixel
}

func hasKeys(f Figure) bool { return len(f.Level.Relations) > 0 }

var entries = []entry{
	{label: "snake", shown: func(Figure) bool { return true }, symbol: func(p pen) {
		p.body([]pixel{{6, 0}, {-12, 0}})
		p.head(pixel{6, 0}, pixel{})
	}},
	{label: "wall", shown: func(f Figure) bool { return len(f.Level.Walls) > 0 }, symbol: func(p pen) {
		p.add(`<rect x="-12" y="-12" width="24" height="24" rx="3" fill="%s"/>`, wallColour)
	}},
	{label: "bean", shown: func(f Figure) bool { return len(f.Level.Beans) > 0 }, symbol: func(p pen) { p.bean("") }},
	{label: "key bean", shown: hasKeys, symbol: func(p pen) {
		p.bean("")
		p.key(keyColours[0])
	}},
	{label: "locked bean", shown: hasKeys, symbol: func(p pen) { p.padlock("", keyColours[0]) }},
	{label: "unlocks", shown: hasKeys, symbol: func(p pen) { p.link(pixel{-33, -5}, pixel{0, 6}, pixel{33, -5}, keyColours[0]) }},
	{label: "shortest route", shown: func(f Figure) bool { return f.Route != "" }, symbol: func(p pen) {
		p.route([][2]pixel{{{-16, 0}, {16, 0}}}, legColours[0])
	}},
	{label: "to blame for -1", shown: func(f Figure) bool { return len(f.Blame) > 0 }, symbol: func(p pen) {
		p.add(`<g transform="scale(.75)">`)
		p.blame()
		p.add(`</g>`)
	}},
}

// placeLegend sets the symbols that the figures use in lines, from top down.
func placeLegend(figures []Figure, top, width int) (legend []entry, bottom int) {
	const left = gap + rulerSize - 4
	x, y := left, top
	for _, e := range entries {
		if !slices.ContainsFunc(figures, e.shown) {
			continue
		}
		size := symbolWidth + textWidth(e.label)
		if x+size > width {
			x, y = left, y+legendHeight
		}
		e.origin = pixel{float64(x + symbolWidth/2), float64(y + legendHeight/2)}
		legend, x = append(legend, e), x+size
	}
	return legend, y + legendHeight + gap/2
}
