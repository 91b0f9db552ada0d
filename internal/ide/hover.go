package ide

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/whatif"
	"snakels/parse"
	"snakels/solve"
)

// A Hover is a case's picture, under a heading.
type Hover struct {
	Heading, Drawing string
	Note             string      // between them; often empty
	About            *parse.Span // the text that it describes, if the offset is on that
}

// Hover describes the spot at an offset: a data line's cell, or else the case's answer.
func (f *File) Hover(offset int, spot edit.Spot, a Answer) Hover {
	c := &f.Cases[spot.Case]
	l := level.Sketch(c)
	var h Hover
	about := c.HeaderSpan()
	if spot.OnLine {
		about = f.pairAt(spot).Span()
		h.Heading, h.Drawing = role(c, level.Keys(l), spot.Section, spot.Line), picture.Ruled(l, f.cellsAt(spot), nil)
	} else {
		h.Heading, h.Drawing = a.Title, withRoute(l, a.Result.Route)
	}
	h.Heading = fmt.Sprintf("Case %d: %s", spot.Case+1, h.Heading)
	if touches(about, point(offset)) {
		h.About = &about
	}
	return h
}

// Without returns the spot's level without the wall or the relation on its line. It
// fails on any other line, and in a case with errors.
func (f *File) Without(spot edit.Spot) (l parse.Level, ok bool) {
	if f.Cases[spot.Case].Level == nil {
		return l, false
	}
	switch l = *f.Cases[spot.Case].Level; {
	case spot.On(parse.Walls):
		return level.WithoutWalls(l, l.Walls[spot.Line]), true
	case spot.On(parse.Relations):
		gone := l.Relations[spot.Line]
		l.Relations = slices.DeleteFunc(slices.Clone(l.Relations), func(r parse.Relation) bool { return r == gone })
		return l, true
	}
	return l, false
}

// TellWithout adds the result for [File.Without].
func (h *Hover) TellWithout(a Answer, without solve.Result) {
	h.Note = "Without it: " + whatif.Compared(a.Result, without)
}

// TellLate says that the result for [File.Without] did not come.
func (h *Hover) TellLate() { h.Note = "Without it: not found in time" }

func withRoute(l parse.Level, route string) string {
	if route == "" {
		return picture.Ruled(l, nil, nil)
	}
	trace := level.Follow(l, route)
	text := picture.Ruled(l, nil, trace.Path) + "\nbeans  " + trace.Order() + "\n"
	label := "route  "
	for part := range slices.Chunk([]byte(route), 60) {
		text, label = text+label+string(part)+"\n", strings.Repeat(" ", len(label))
	}
	return text
}
