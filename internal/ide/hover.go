package ide

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/review"
	"snakels/internal/whatif"
	"snakels/parse/syntax"
	"snakels/solve"
)

// A Hover is a case's picture, under a heading.
type Hover struct {
	Heading, Drawing string
	Notes            []string     // between them
	Facts            string       // under the drawing
	About            *syntax.Span // the text that it describes, if the offset is on that
}

// Hover describes the spot at an offset: a data line's cell, or else the case's answer.
func (f *File) Hover(offset int, spot edit.Spot, a Answer) Hover {
	c := &f.Cases[spot.Case]
	l := c.Sketch()
	var h Hover
	about := c.HeaderSpan()
	if spot.OnLine {
		about = f.pairAt(spot).Span()
		h.Heading, h.Drawing = role(c, level.Keys(l), spot.Section, spot.Line), picture.Ruled(l, f.cellsAt(spot), nil)
	} else {
		h.Heading, h.Drawing = a.Title, withRoute(l, a.Route)
	}
	h.Heading = fmt.Sprintf("Case %d: %s", spot.Case+1, h.Heading)
	if touches(about, point(offset)) {
		h.About = &about
	}
	if s, at := f.slotBefore(offset); s.existing && s.kind != pairSlot && offset <= at.End {
		h.Notes = append(h.Notes, f.signatureOf(s).Meaning)
	}
	return h
}

// Without returns the spot's level without the wall or the relation on its line. It
// fails on any other line, and in a case with errors.
func (f *File) Without(spot edit.Spot) (l level.Level, ok bool) {
	if f.Cases[spot.Case].Level == nil {
		return l, false
	}
	switch l = *f.Cases[spot.Case].Level; {
	case spot.On(syntax.Walls):
		return level.WithoutWalls(l, l.Walls[spot.Line]), true
	case spot.On(syntax.Relations):
		return level.WithoutRelation(l, l.Relations[spot.Line]), true
	}
	return l, false
}

// TellWithout adds the result for [File.Without]. The zero Result is one that came too late.
func (h *Hover) TellWithout(a Answer, without solve.Result) {
	note := "Without it: " + compared(a, without)
	switch {
	case a.Routes == "" || without.Routes == "":
	case without.Steps != a.Steps:
		note += ", " + without.Routes.Words()
	case without.Routes == a.Routes:
		note += ", " + without.Routes.Words() + " (unchanged), so it is idle"
	}
	h.Notes = append(h.Notes, note)
}

// TellFacts adds the facts of the case, or for nil that they are not known yet.
func (h *Hover) TellFacts(facts *review.Facts) {
	if h.Facts = "\nThe facts are still being worked out: hover again."; facts != nil {
		h.Facts = "\n" + strings.Join(facts.Report(), "\n")
	}
}

// Plain is the hover as plain text.
func (h *Hover) Plain() string {
	return strings.Join(slices.Concat([]string{h.Heading}, h.Notes, []string{h.Drawing}), "\n") + h.Facts
}

// Markdown is the hover as Markdown.
func (h *Hover) Markdown() string {
	return strings.Join(append([]string{"**" + h.Heading + "**"}, h.Notes...), "\n\n") + "\n```text\n" + h.Drawing + "```" + h.Facts
}

// DependsOnTail reports whether the other tail rule could change the answer of a spot's
// case, and the spot is one whose hover gives that answer.
func (f *File) DependsOnTail(spot edit.Spot, a Answer) bool {
	return !spot.OnLine && answer.Known(a.Result) && len(f.Cases[spot.Case].Level.Snake) > 1
}

// TellOtherTail adds the result under the other tail rule, unless it is the same answer.
// The zero Result is one that came too late.
func (h *Hover) TellOtherTail(a Answer, rule solve.Tail, other solve.Result) {
	if other.Status == a.Status && other.Steps == a.Steps {
		return
	}
	may := "may not"
	if rule == solve.TailFrees {
		may = "may"
	}
	h.Notes = append(h.Notes, fmt.Sprintf("If the head %s enter the cell that the tail is leaving (tail rule \"%s\"): %s", may, rule, compared(a, other)))
}

func compared(a Answer, changed solve.Result) string {
	if changed.Status == "" {
		return "not found in time"
	}
	return whatif.Compared(a.Result, changed)
}

func withRoute(l level.Level, route string) string {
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
