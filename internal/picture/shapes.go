package picture

import (
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"snakels/internal/level"
)

// cellSize is in pixels. The shapes are drawn to fit it, around the origin.
const cellSize = 32

// The light palette of editors/board.
const (
	floorColour = "#f6f3ea"
	gridColour  = "#e2ddcf"
	inkColour   = "#1f2933"
	mutedColour = "#5f6875"
	wallColour  = "#454f5e"
	bodyColour  = "#2f9160"
	headColour  = "#1f7a4d"
	beanColour  = "#fbcb45"
	blameColour = "#d1242f"
)

// keyColours tie each key to the padlocks that it opens.
var keyColours = []string{"#9333ea", "#c2410c", "#be185d", "#0e7490", "#854d0e", "#4d7c0f"}

// legColours are for the route's legs, in turn.
var legColours = []string{"#1d63d1", "#d55e00", "#1f2933", "#c0268f", "#008b9a", "#8a6d00", "#7048e8"}

// A pen writes SVG elements. It uses attributes and no style sheet or ids, so that
// converters keep the look and several images can share a page.
type pen struct{ io.Writer }

func (p pen) add(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// A pixel is a place in the image.
type pixel struct{ x, y float64 }

func (a pixel) String() string { return fmt.Sprintf("%.7g,%.7g", round(a.x), round(a.y)) }

func round(v float64) float64 { return math.Round(v*10) / 10 }

// towards returns the place at a distance from a, in the direction of b.
func (a pixel) towards(b pixel, distance float64) pixel {
	part := distance / math.Hypot(b.x-a.x, b.y-a.y)
	return pixel{a.x + (b.x-a.x)*part, a.y + (b.y-a.y)*part}
}

func midpoint(a, b pixel) pixel { return pixel{(a.x + b.x) / 2, (a.y + b.y) / 2} }

// facing places a shape that points right, turned the way from one pixel to another.
func facing(at, from, to pixel) string {
	return fmt.Sprintf(`transform="translate(%v) rotate(%.0f)"`, at, math.Atan2(to.y-from.y, to.x-from.x)*180/math.Pi)
}

// at draws with the origin moved.
func (p pen) at(origin pixel, draw func()) {
	p.add(`<g transform="translate(%v)">`, origin)
	draw()
	p.add(`</g>`)
}

func (p pen) text(x, y int, attributes, text string) {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder does not fail
	p.add(`<text x="%d" y="%d" %s>%s</text>`, x, y, attributes, &escaped)
}

func (p pen) line(through []pixel, colour string, width float64) {
	p.add(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round"/>`,
		strings.Trim(fmt.Sprint(through), "[]"), colour, width)
}

func (p pen) arrowhead(at, from, to pixel, colour string) {
	p.add(`<path %s d="M-3.5-4L4 0L-3.5 4z" fill="%s"/>`, facing(at, from, to), colour)
}

// body has a chevron on each segment, which points towards the head.
func (p pen) body(cells []pixel) {
	p.line(cells, bodyColour, 18)
	for i, at := range cells[1:] {
		p.add(`<path %s d="M-2-4L2 0L-2 4" fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="2" stroke-linecap="round"/>`, facing(at, at, cells[i]))
	}
}

// walls draws one shape: its outline joins the squares of neighbours, and rounds the corners.
func (p pen) walls(cells []level.Cell) {
	var path strings.Builder
	for _, c := range cells {
		fmt.Fprintf(&path, "M%d %dh%dv%[3]dh-%[3]dz", (c.Col-1)*cellSize+1, (c.Row-1)*cellSize+1, cellSize-2)
	}
	p.add(`<path d="%s" fill="%s" stroke="%[2]s" stroke-width="4" stroke-linejoin="round"/>`, &path, wallColour)
}

func (p pen) head(at, neck pixel) {
	p.add(`<g %s><circle r="13" fill="%s"/>`, facing(at, neck, at), headColour)
	for _, y := range []int{-5, 5} {
		p.add(`<circle cx="4" cy="%d" r="3.6" fill="#fff"/><circle cx="5.2" cy="%[1]d" r="1.7" fill="%s"/>`, y, inkColour)
	}
	p.add(`</g>`)
}

// route has an edge of the floor's colour, to stand out on the snake.
func (p pen) route(steps [][2]pixel, colour string) {
	var line []pixel
	for _, step := range steps {
		line = append(line, step[:]...)
	}
	line = slices.Compact(line)
	p.line(line, floorColour, 5.5)
	p.line(line, colour, 2.5)
	for _, step := range steps {
		p.arrowhead(midpoint(step[0], step[1]), step[0], step[1], colour)
	}
}

const numberStyle = `font-size="12" font-weight="bold" text-anchor="middle" fill=`

func (p pen) bean(number string) {
	p.add(`<circle r="11" fill="%s" stroke="%s" stroke-width="1.2"/>`, beanColour, inkColour)
	p.text(0, 4, numberStyle+`"`+inkColour+`"`, number)
}

// padlock is a locked bean, in the colour of its key.
func (p pen) padlock(number, colour string) {
	p.add(`<rect x="-12.5" y="-5.5" width="25" height="20" rx="4" fill="%s"/>`, floorColour)
	p.add(`<path d="M-6-4v-3a6 6 0 0 1 12 0v3" fill="%s" stroke="%s" stroke-width="3"/>`, floorColour, colour)
	p.add(`<rect x="-11" y="-4" width="22" height="17" rx="3" fill="%s"/>`, colour)
	p.text(0, 9, numberStyle+`"#fff"`, number)
}

// key is the badge on a bean that unlocks others.
func (p pen) key(colour string) {
	p.add(`<g transform="translate(11 -11)"><circle r="7.5" fill="%s" stroke="#fff"/>`, colour)
	p.add(`<path transform="rotate(45)" d="M-.8 0a2.1 2.1 0 1 0-4.2 0a2.1 2.1 0 1 0 4.2 0H4.8v2.6M2.2 0v2.2" fill="none" stroke="#fff" stroke-width="1.4"/></g>`)
}

// bow returns the control point that bends a link away from the rows and columns, where the route lies.
// It is on the board, whose far corner is given, and so the whole curve is.
func bow(from, to, corner pixel) pixel {
	length, middle := math.Hypot(to.x-from.x, to.y-from.y), midpoint(from, to)
	bend := middle.towards(pixel{middle.x - (to.y - from.y), middle.y + (to.x - from.x)}, max(length/6, 2*cellSize-length))
	return pixel{max(0, min(bend.x, corner.x)), max(0, min(bend.y, corner.y))}
}

// link is a dotted arrow from a key to a padlock.
func (p pen) link(from, bend, to pixel, colour string) {
	const clearance = 15 // of the beans at its ends
	start, end := from.towards(bend, clearance), to.towards(bend, clearance+3)
	curve := fmt.Sprintf(`d="M%vQ%v %v" fill="none" stroke-linecap="round" stroke-dasharray="0.1 6"`, start, bend, end)
	p.add(`<path %s stroke="%s" stroke-width="4.5"/>`, curve, floorColour)
	p.add(`<path %s stroke="%s" stroke-width="2.8"/>`, curve, colour)
	p.arrowhead(end, bend, to, colour)
}

// blame frames a cell that is to blame for an answer of -1.
func (p pen) blame() {
	frame := `x="-17" y="-17" width="34" height="34" rx="5" fill="none"`
	p.add(`<rect %s stroke="#fff" stroke-width="4.5"/>`, frame)
	p.add(`<rect %s stroke="%s" stroke-width="2.5" stroke-dasharray="5 3"/>`, frame, blameColour)
}
