package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakels/internal/level"
	"snakels/parse"
)

type element struct {
	XMLName   xml.Name
	Width     float64   `xml:"width,attr"`
	Height    float64   `xml:"height,attr"`
	Fill      string    `xml:"fill,attr"`
	Stroke    string    `xml:"stroke,attr"`
	Points    string    `xml:"points,attr"`
	D         string    `xml:"d,attr"`
	Transform string    `xml:"transform,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

// A positioned element has the origin that the groups around it give.
type positioned struct {
	element
	origin pixel
}

func (e element) flatten(origin pixel) []positioned {
	var shift pixel
	_, _ = fmt.Sscanf(e.Transform, "translate(%g,%g)", &shift.x, &shift.y)
	origin = pixel{origin.x + shift.x, origin.y + shift.y}
	all := []positioned{{e, origin}}
	for _, child := range e.Children {
		all = append(all, child.flatten(origin)...)
	}
	return all
}

func render(t *testing.T, columns int, figures ...Figure) []positioned {
	t.Helper()
	var text bytes.Buffer
	SVG(&text, columns, figures...)
	var root element
	if err := xml.Unmarshal(text.Bytes(), &root); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(text.Bytes(), []byte("NaN")) {
		t.Errorf("a coordinate is no number:\n%s", &text)
	}
	return root.flatten(pixel{})
}

func levelOf(text string) level.Level { return *parse.Parse([]byte("1 " + text)).Cases[0].Level }

func hasText(image []positioned, text string) bool {
	return slices.ContainsFunc(image, func(p positioned) bool { return p.XMLName.Local == "text" && p.Text == text })
}

// cellsOf lists where the rectangles of a colour are in the first figure.
func cellsOf(image []positioned, colour string, l level.Level) (cells []level.Cell) {
	for _, p := range image {
		c := level.Cell{Row: int(p.origin.y-gap-rulerSize)/cellSize + 1, Col: int(p.origin.x-gap-rulerSize)/cellSize + 1}
		if p.XMLName.Local == "rect" && (p.Fill == colour || p.Stroke == colour) && c.Row <= l.Height {
			cells = append(cells, c)
		}
	}
	return cells
}

func TestSVGDrawsTheRouteAndItsCaption(t *testing.T) {
	image := render(t, 0, Figure{Level: levelOf("2 3 2 2 1 1  1 2 1 1  2 3 1 3  2 1  2 1"), Route: "RD", Title: "<&>\x01"})
	for i, points := range []string{"48,16 80,16", "80,16 80,48"} {
		if !slices.ContainsFunc(image, func(p positioned) bool { return p.Stroke == legColours[i] && p.Points == points }) {
			t.Errorf("leg %d is not drawn in its colour through %s", i+1, points)
		}
	}
	for _, text := range []string{"<&>\uFFFD", "2 unlocks 1"} {
		if !hasText(image, text) {
			t.Errorf("the caption lacks %q", text)
		}
	}
}

func TestSVGListsTheLegsInOrderInsideTheImage(t *testing.T) {
	l := levelOf("1 9 1 8 0 0  1 9  1 1 1 2 1 3 1 4 1 5 1 6 1 7 1 8")
	image := render(t, 0, Figure{Level: l, Route: "LLLLLLLL"})
	legend := image[slices.IndexFunc(image, func(p positioned) bool { return p.Text == "snake" })].origin.y - legendHeight/2
	var order, colours []string
	for _, p := range image {
		switch {
		case p.origin.y < gap+rulerSize+cellSize || p.origin.y > legend:
		case p.origin.x+cellSize/2 > image[0].Width || p.origin.y+cellSize/2 > legend:
			t.Errorf("a label at %v is cut or covered", p.origin)
		case p.XMLName.Local == "text":
			order = append(order, p.Text)
		case p.XMLName.Local == "polyline" && p.Stroke != floorColour:
			colours = append(colours, p.Stroke)
		}
	}
	if strings.Join(order, "") != "87654321" || !slices.Equal(colours, append(slices.Clone(legColours), legColours[0])) {
		t.Errorf("the labels are %s, in %v", order, colours)
	}
}

func TestSVGColoursPadlocksByKeyAndFramesTheBlame(t *testing.T) {
	l := levelOf("1 6 1 5 3 0  1 1  1 2 1 3 1 4 1 5 1 6  1 2 1 3 4 5")
	image := render(t, 0, Figure{Level: l, Blame: l.Beans[3:4]})
	for colour, want := range map[string][]level.Cell{keyColours[0]: l.Beans[1:3], keyColours[1]: l.Beans[4:], blameColour: l.Beans[3:4]} {
		if got := cellsOf(image, colour, l); !slices.Equal(got, want) {
			t.Errorf("%s is on %v, want %v", colour, got, want)
		}
	}
}

func TestSVGKeepsLinksOnTheBoard(t *testing.T) {
	var links int
	for _, p := range render(t, 0, Figure{Level: levelOf("1 20 1 2 2 0  1 1  1 2 1 20  1 2 2 1")}) {
		var start, bend pixel
		_, err := fmt.Sscanf(p.D, "M%g,%gQ%g,%g", &start.x, &start.y, &bend.x, &bend.y)
		if err != nil || p.Stroke == floorColour || p.origin.y > gap+rulerSize {
			continue
		}
		if links++; bend.y < 0 || bend.y > cellSize {
			t.Errorf("the link %s leaves the board", p.D)
		}
	}
	if links != 2 {
		t.Errorf("got %d links, want 2", links)
	}
}

func TestSVGLegendHasOnlyWhatIsDrawn(t *testing.T) {
	plain := Figure{Level: levelOf("1 2 1 1 0 0  1 1  1 2")}
	ownKey := Figure{Level: levelOf("1 3 1 1 1 1  1 1  1 2  1 1  1 3"), Blame: []level.Cell{{Row: 1, Col: 2}}}
	alone, both := render(t, 0, plain), render(t, 0, plain, ownKey)
	for _, label := range []string{"wall", "key bean", "locked bean", "to blame for -1"} {
		if hasText(alone, label) || !hasText(both, label) {
			t.Errorf("%q is not in the legend exactly when it is drawn", label)
		}
	}
}

func TestSVGSheetKeepsBoardsApart(t *testing.T) {
	var figures []Figure
	for i := range 10 {
		figures = append(figures, Figure{Level: levelOf(fmt.Sprintf("%d %d 1 0 0 0  1 1", 1+i*7%11, 1+i*5%13))})
	}
	for columns, want := range map[int]int{0: 4, 1: 1, 3: 3, 99: 10} {
		image := render(t, columns, figures...)
		boards := slices.DeleteFunc(slices.Clone(image), func(p positioned) bool { return p.Fill != floorColour })
		inFirstRow := 0
		for i, b := range boards {
			if b.origin.y == boards[0].origin.y {
				inFirstRow++
			}
			right, bottom := b.origin.x+b.Width, b.origin.y+b.Height
			covers := func(later positioned) bool {
				return later.origin.x < right+rulerSize && later.origin.y < bottom+rulerSize
			}
			if right > image[0].Width || bottom > image[0].Height || slices.ContainsFunc(boards[i+1:], covers) {
				t.Errorf("%d columns: board %d is cut or covered", columns, i+1)
			}
		}
		if len(boards) != len(figures) || inFirstRow != want {
			t.Errorf("%d columns: %d of %d boards are in the first row, want %d", columns, inFirstRow, len(boards), want)
		}
	}
}
