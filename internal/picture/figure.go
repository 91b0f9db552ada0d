package picture

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/level"
)

// A Figure is one level of an image. All but the level may be empty.
type Figure struct {
	Level level.Level
	Title string
	Route string
	Blame []level.Cell // for an answer of -1
}

// In pixels.
const (
	rulerSize    = 24 // holds the row or column numbers
	lineHeight   = 19
	charWidth    = 8 // enough for the captions' font, on average
	minTextWidth = 9 * cellSize
)

// textWidth counts bytes, which leaves room for the wide letters of other scripts.
func textWidth(text string) int { return charWidth * len(text) }

// wrap joins pieces with spaces into lines, and never breaks a piece.
func wrap(pieces []string, width int) (lines []string) {
	for _, piece := range pieces {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+piece) <= width {
			lines[last] += " " + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

func (f Figure) captionWidth() int { return max(f.Level.Width*cellSize, minTextWidth) }

// caption returns the lines of text under the board: the title, and then the relations.
func (f Figure) caption() (title, notes []string) {
	var relations []string
	keys := level.Keys(f.Level)
	for _, bean := range slices.Sorted(maps.Keys(keys)) {
		if last := len(relations) - 1; last >= 0 {
			relations[last] += ","
		}
		relations = append(relations, fmt.Sprintf("%d unlocks %d", keys[bean], bean))
	}
	return wrap(strings.Fields(f.Title), f.captionWidth()), wrap(relations, f.captionWidth())
}

func (f Figure) size() (width, height int) {
	title, notes := f.caption()
	width = f.Level.Width * cellSize
	for _, line := range slices.Concat(title, notes) {
		width = max(width, textWidth(line))
	}
	height = f.Level.Height*cellSize + lineHeight*(len(title)+len(notes))
	for _, leg := range f.legs() {
		width, height = max(width, int(leg.label.x)+cellSize/2), int(leg.label.y)+cellSize/2
	}
	return rulerSize + width, rulerSize + height
}

// A leg is the part of a route from one bean, or the start, to the next.
type leg struct {
	steps  [][2]pixel
	colour string
	bean   int
	label  pixel // where the bean stands in the rows under the caption, which give the order of eating
}

func (f Figure) legs() (legs []leg) {
	const labelWidth = 56
	title, notes := f.caption()
	top, inRow := f.Level.Height*cellSize+lineHeight*(len(title)+len(notes)+1)+6, f.captionWidth()/labelWidth
	trace := level.Follow(f.Level, f.Route)
	var steps [][2]pixel
	for i, stroke := range Strokes(f.Level.Snake[0], trace.Path) {
		steps = append(steps, [2]pixel{stroke[0].pixel(), stroke[1].pixel()})
		if bean, n := slices.Index(trace.EatenAt, i+1)+1, len(legs); bean > 0 {
			label := pixel{float64((n%inRow+1)*labelWidth - 14), float64(top + n/inRow*cellSize)}
			legs, steps = append(legs, leg{steps, legColours[n%len(legColours)], bean, label}), nil
		}
	}
	return legs
}

func (p Point) pixel() pixel { return pixel{(p.Col - 0.5) * cellSize, (p.Row - 0.5) * cellSize} }

func centre(c level.Cell) pixel { return Point{}.from(c).pixel() }

// figure draws from the back to the front. The origin is the board's upper left corner.
func (p pen) figure(f Figure) {
	l := f.Level
	p.board(l)
	var snake []pixel
	for _, c := range l.Snake {
		snake = append(snake, centre(c))
	}
	p.body(snake)
	p.links(l)
	legs := f.legs()
	for _, leg := range legs {
		p.route(leg.steps, leg.colour)
	}
	p.head(snake[0], snake[min(1, len(snake)-1)])
	for _, c := range f.Blame {
		p.at(centre(c), p.blame)
	}
	p.beans(l, level.Follow(l, f.Route))
	for _, leg := range legs {
		p.at(leg.label, func() {
			p.route([][2]pixel{{{-40, 0}, {-13, 0}}}, leg.colour)
			p.bean(strconv.Itoa(leg.bean))
		})
	}

	title, notes := f.caption()
	for i, line := range slices.Concat(title, notes) {
		style := `font-size="13"`
		if i < len(title) {
			style += ` font-weight="bold"`
		}
		p.text(0, l.Height*cellSize+(i+1)*lineHeight+3, style, line)
	}
}

func (p pen) board(l level.Level) {
	width, height := l.Width*cellSize, l.Height*cellSize
	var grid strings.Builder
	p.add(`<g font-size="11" fill="%s" text-anchor="middle">`, mutedColour)
	for row := 1; row <= l.Height; row++ {
		p.add(`<text x="-14" y="%d">%d</text>`, row*cellSize-cellSize/2+4, row)
		fmt.Fprintf(&grid, "M0 %dh%d", row*cellSize, width)
	}
	for col := 1; col <= l.Width; col++ {
		p.add(`<text x="%d" y="-9">%d</text>`, col*cellSize-cellSize/2, col)
		fmt.Fprintf(&grid, "M%d 0v%d", col*cellSize, height)
	}
	p.add(`</g>`)
	p.add(`<rect width="%d" height="%d" fill="%s"/>`, width, height, floorColour)
	p.add(`<path d="%s" stroke="%s"/>`, &grid, gridColour)
	p.walls(l.Walls)
	p.add(`<rect x="-1" y="-1" width="%d" height="%d" rx="2" fill="none" stroke="%s" stroke-width="3"/>`, width+2, height+2, wallColour)
}

// colourKeys gives each bean that is a key its colour. keys holds each locked bean's key.
func colourKeys(keys map[int]int) map[int]string {
	colours := map[int]string{}
	for i, key := range slices.Compact(slices.Sorted(maps.Values(keys))) {
		colours[key] = keyColours[i%len(keyColours)]
	}
	return colours
}

func (p pen) links(l level.Level) {
	keys, corner := level.Keys(l), pixel{float64(l.Width * cellSize), float64(l.Height * cellSize)}
	colours := colourKeys(keys)
	for i, c := range l.Beans {
		if key, locked := keys[i+1]; locked && key != i+1 {
			from, to := centre(l.Beans[key-1]), centre(c)
			p.link(from, bow(from, to, corner), to, colours[key])
		}
	}
}

func (p pen) beans(l level.Level, route level.Trace) {
	keys := level.Keys(l)
	colours := colourKeys(keys)
	for i, c := range l.Beans {
		shrink := ""
		if c == l.Snake[0] { // so that the head shows
			shrink = " translate(-8 8) scale(.7)"
		} else if slices.Contains(route.Path[route.EatenAt[i]:], c) { // so that the legs that pass it later show
			shrink = " scale(.7)"
		}
		p.add(`<g transform="translate(%v)%s">`, centre(c), shrink)
		if key, locked := keys[i+1]; locked {
			p.padlock(strconv.Itoa(i+1), colours[key])
		} else {
			p.bean(strconv.Itoa(i + 1))
		}
		if colour, isKey := colours[i+1]; isKey {
			p.key(colour)
		}
		p.add(`</g>`)
	}
}
