package ide

import (
	"cmp"
	"fmt"
	"slices"

	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

var headerLabels = [6]string{"H:", "W:", "L:", "K:", "R:", "N:"}

// A Hint is a label at an offset.
type Hint struct {
	Offset int
	Label  string
	Names  bool // whether it names the number after it, or else describes what is before it
}

// HintKinds says which hints are wanted.
type HintKinds struct {
	Header, Roles bool
	Answers       []Answer // nil for none
}

// HeadersIn lists the cases whose headers touch a span.
func (f *File) HeadersIn(visible syntax.Span) (cases []int) {
	for i := range f.Cases {
		if touches(f.Cases[i].HeaderSpan(), visible) {
			cases = append(cases, i)
		}
	}
	return cases
}

// Hints returns the hints within a span.
func (f *File) Hints(visible syntax.Span, want HintKinds) []Hint {
	var hints []Hint
	add := func(h Hint) {
		if touches(point(h.Offset), visible) {
			hints = append(hints, h)
		}
	}
	name := func(n syntax.Number, label string) {
		if want.Header && n.Start < n.End {
			add(Hint{n.Start, label, true})
		}
	}
	name(f.Count, "T:")
	for i := range f.Cases {
		c := &f.Cases[i]
		if !touches(c.Span, visible) {
			continue
		}
		for j, n := range c.Header {
			name(n, headerLabels[j])
		}
		if want.Answers != nil {
			add(Hint{Offset: c.HeaderSpan().End, Label: want.Answers[i].Title})
		}
		if want.Roles {
			keys := level.Keys(c.Sketch())
			for section, pairs := range c.Lines {
				for j, p := range pairs {
					if !touches(point(p[1].End), visible) {
						continue
					}
					spot := edit.Spot{Case: i, OnLine: true, Section: syntax.Section(section), Line: j}
					label := role(c, keys, spot.Section, j)
					if spot.On(syntax.Relations) && doubt(c, spot.Section, j) == "" && namesKnownBeans(c) {
						if cells := f.cellsAt(spot); len(cells) == 2 {
							label += fmt.Sprintf(" (%d %d → %d %d)", cells[0].Row, cells[0].Col, cells[1].Row, cells[1].Col)
						}
					}
					add(Hint{Offset: p[1].End, Label: label})
				}
			}
		}
	}
	return hints
}

// role says what line i of a section is, or what it may be.
func role(c *parse.Case, keys map[int]int, section syntax.Section, i int) string {
	p := c.Lines[section][i]
	if doubt := doubt(c, section, i); doubt != "" {
		return doubt
	}
	sure := namesKnownBeans(c)
	switch {
	case section == syntax.Beans && keys[i+1] != 0 && sure:
		return fmt.Sprintf("bean %d, locked by %d", i+1, keys[i+1])
	case section != syntax.Relations || p[0].Value == 0 || p[1].Value == 0:
		return name(c, c.Lines, section, i)
	case !sure:
		return fmt.Sprintf("%d unlocks %d?", p[0].Value, p[1].Value)
	case !p[0].Valid:
		return fmt.Sprintf("%d unlocks %d (the key is gone)", p[0].Value, p[1].Value)
	case !p[1].Valid:
		return fmt.Sprintf("%d unlocks %d (the locked bean is gone)", p[0].Value, p[1].Value)
	}
	return fmt.Sprintf("%d unlocks %d", p[0].Value, p[1].Value)
}

// name says what line i of a section is under one reading of a case's lines.
func name(c *parse.Case, lines [4][]syntax.Pair, section syntax.Section, i int) string {
	switch {
	case section == syntax.Snake && i == 0:
		return "head"
	case section == syntax.Snake && i == len(lines[section])-1 && (i+1 >= c.Count(section).Value || lines[section][i][1].End < c.End):
		return "tail"
	case section == syntax.Snake:
		return fmt.Sprint("segment ", i+1)
	case section == syntax.Beans:
		return fmt.Sprint("bean ", i+1)
	case section == syntax.Relations:
		return "relation"
	}
	return "wall"
}

// doubt gives "bean 2 or wall?" for a line that the readings of a case put in different
// sections, and "" for any other.
func doubt(c *parse.Case, section syntax.Section, i int) string {
	if len(c.Rivals) == 0 {
		return ""
	}
	var names [4]string
	names[section] = name(c, c.Lines, section, i)
	for _, above := range c.Lines[:section] {
		i += len(above)
	}
	for _, lines := range c.Rivals {
		s, j := syntax.Snake, i
		for ; s < syntax.Walls && j >= len(lines[s]); s++ {
			j -= len(lines[s])
		}
		names[s] = cmp.Or(names[s], name(c, lines, s, j))
	}
	if listed := slices.DeleteFunc(names[:], func(name string) bool { return name == "" }); len(listed) > 1 {
		return text.List(listed, "or") + "?"
	}
	return ""
}

// namesKnownBeans is false if some rival reading has the same relation lines, but gives
// them other numbers, as when it cannot be seen which bean is missing.
func namesKnownBeans(c *parse.Case) bool {
	return !slices.ContainsFunc(c.Rivals, func(rival [4][]syntax.Pair) bool {
		x, y := c.Lines[syntax.Relations], rival[syntax.Relations]
		return len(x) > 0 && len(x) == len(y) && x[0].Span() == y[0].Span() && !slices.Equal(x, y)
	})
}
