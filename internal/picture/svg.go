package picture

import (
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strings"

	"snakels/internal/level"
	"snakels/parse"
)

// A Figure is one level of an image.
type Figure struct {
	Level   parse.Level
	Route   string // may be empty
	Caption string // may be empty
}

const (
	cellSize   = 32
	margin     = 36 // holds the row and column numbers
	lineHeight = 20
	charWidth  = 8 // enough for the captions' font, on average

	inkColour   = "#1f2933"
	wallColour  = "#52606d"
	snakeColour = "#2f855a"
	beanColour  = "#f6c445"
	routeColour = "#2b6cb0"
)

// SVG draws figures one below the other, on white. It uses attributes and no style
// sheet, which converters for LaTeX and for judges' pages keep best.
func SVG(w io.Writer, figures ...Figure) {
	width, height := (&svg{io.Discard}).figures(figures) // the size comes first, and the image may be too large to hold
	s := &svg{w}
	s.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" role="img">`, width, height)
	s.add(`<title>Snake level</title>`)
	s.add(`<rect width="%d" height="%d" fill="#fff"/>`, width, height)
	s.figures(figures)
	s.add(`</svg>`)
}

type svg struct{ io.Writer }

func (s *svg) add(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func (s *svg) figures(figures []Figure) (width, height int) {
	width = margin
	for _, f := range figures {
		s.add(`<g transform="translate(%d %d)">`, margin, height+margin)
		w, h := s.figure(f)
		s.add(`</g>`)
		width, height = max(width, margin+w), height+margin+h
	}
	return width + margin/2, height + margin/2
}

func centreOf(c parse.Cell) (x, y int) {
	return c.Col*cellSize - cellSize/2, c.Row*cellSize - cellSize/2
}

func (s *svg) figure(f Figure) (width, height int) {
	l := f.Level
	s.board(l)
	s.body(l.Snake)
	var captions []string
	if f.Caption != "" {
		captions = append(captions, f.Caption)
	}
	if f.Route != "" {
		trace := level.Follow(l, f.Route)
		s.route(Strokes(l.Snake[0], trace.Path))
		captions = append(captions, "beans eaten: "+trace.Order())
	}
	s.head(l.Snake)
	s.beans(l)

	width, height = l.Width*cellSize, l.Height*cellSize
	for _, r := range l.Relations {
		captions = append(captions, fmt.Sprintf("%d unlocks %d", r.Key, r.Bean))
	}
	for _, caption := range captions {
		width, height = max(width, charWidth*len(caption)), height+lineHeight
		s.add(`<text y="%d" font-size="14" fill="%s">%s</text>`, height+2, inkColour, html.EscapeString(caption))
	}
	return width, height
}

func (s *svg) board(l parse.Level) {
	width, height := l.Width*cellSize, l.Height*cellSize
	var rules strings.Builder
	s.add(`<g font-size="12" fill="%s" text-anchor="middle">`, wallColour)
	for row := 1; row <= l.Height; row++ {
		s.add(`<text x="-14" y="%d">%d</text>`, row*cellSize-cellSize/2+4, row)
		fmt.Fprintf(&rules, "M0 %dh%d", row*cellSize, width)
	}
	for col := 1; col <= l.Width; col++ {
		s.add(`<text x="%d" y="-8">%d</text>`, col*cellSize-cellSize/2, col)
		fmt.Fprintf(&rules, "M%d 0v%d", col*cellSize, height)
	}
	for _, c := range l.Walls {
		s.add(`<rect x="%d" y="%d" width="%d" height="%[3]d"/>`, (c.Col-1)*cellSize, (c.Row-1)*cellSize, cellSize)
	}
	s.add(`</g>`)
	s.add(`<path d="%s" stroke="#cbd2d9" fill="none"/>`, &rules)
	s.add(`<rect width="%d" height="%d" fill="none" stroke="%s" stroke-width="2"/>`, width, height, inkColour)
}

func (p Point) pixels() (x, y float64) { return (p.Col - 0.5) * cellSize, (p.Row - 0.5) * cellSize }

func (s *svg) polyline(through []Point, attributes string) {
	points := make([]string, len(through))
	for i, p := range through {
		x, y := p.pixels()
		points[i] = fmt.Sprintf("%.5g,%.5g", x, y)
	}
	s.add(`<polyline points="%s" fill="none" stroke-linecap="round" stroke-linejoin="round" %s/>`, strings.Join(points, " "), attributes)
}

// facing places a shape that points up, turned the way from one point to another.
func facing(at, from, to Point) string {
	x, y := at.pixels()
	turn := math.Atan2(to.Col-from.Col, from.Row-to.Row) * 180 / math.Pi
	return fmt.Sprintf(`transform="translate(%.5g %.5g) rotate(%.0f)"`, x, y, math.Mod(turn+360, 360))
}

func (s *svg) body(cells []parse.Cell) {
	body := make([]Point, len(cells))
	for i, c := range cells {
		body[i] = Point{}.from(c)
	}
	s.polyline(body, fmt.Sprintf(`stroke="%s" stroke-width="18"`, snakeColour))
}

func (s *svg) head(snake []parse.Cell) {
	head, neck := Point{}.from(snake[0]), Point{}.from(snake[min(1, len(snake)-1)])
	s.add(`<g %s fill="#fff"><circle r="13" fill="%s"/><circle cx="-5" cy="-5" r="3"/><circle cx="5" cy="-5" r="3"/></g>`,
		facing(head, neck, head), snakeColour)
}

// route gives the line a white edge, to stand out on the snake.
func (s *svg) route(strokes [][2]Point) {
	var line []Point
	for _, stroke := range strokes {
		line = append(line, stroke[:]...)
	}
	line = slices.Compact(line)
	s.polyline(line, `stroke="#fff" stroke-width="4"`)
	s.polyline(line, fmt.Sprintf(`stroke="%s" stroke-width="2"`, routeColour))
	for _, stroke := range strokes {
		from, to := stroke[0], stroke[1]
		middle := Point{(from.Row + to.Row) / 2, (from.Col + to.Col) / 2}
		s.add(`<path %s d="M-4 4L0 -4L4 4z" fill="%s"/>`, facing(middle, from, to), routeColour)
	}
}

// beans draws a locked bean as a square, so that print in black and white shows it too.
func (s *svg) beans(l parse.Level) {
	locked := map[int]bool{}
	for _, r := range l.Relations {
		locked[r.Bean] = true
	}
	for i, c := range l.Beans {
		x, y := centreOf(c)
		corner := 11
		if locked[i+1] {
			corner = 2
		}
		s.add(`<rect x="%d" y="%d" width="22" height="22" rx="%d" fill="%s" stroke="%s"/>`, x-11, y-11, corner, beanColour, inkColour)
		s.add(`<text x="%d" y="%d" font-size="13" font-weight="bold" text-anchor="middle" fill="%s">%d</text>`, x, y+5, inkColour, i+1)
	}
}
