package ide

import (
	"fmt"

	"snakels/internal/level"
	"snakels/parse"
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
func (f *File) HeadersIn(visible parse.Span) (cases []int) {
	for i := range f.Cases {
		if touches(f.Cases[i].HeaderSpan(), visible) {
			cases = append(cases, i)
		}
	}
	return cases
}

// Hints returns the hints within a span.
func (f *File) Hints(visible parse.Span, want HintKinds) []Hint {
	var hints []Hint
	add := func(h Hint) {
		if touches(point(h.Offset), visible) {
			hints = append(hints, h)
		}
	}
	name := func(n parse.Number, label string) {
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
			keys := level.Keys(level.Sketch(c))
			for section, pairs := range c.Lines {
				for j, p := range pairs {
					add(Hint{Offset: p.Span().End, Label: role(c, keys, parse.Section(section), j)})
				}
			}
		}
	}
	return hints
}

// role says what line i of a section is.
func role(c *parse.Case, keys map[int]int, section parse.Section, i int) string {
	p := c.Lines[section][i]
	switch _, complete := p.Cell(); {
	case section == parse.Snake && i == 0:
		return "head"
	case section == parse.Snake && i == len(c.Lines[section])-1 && (i+1 >= c.Count(section).Value || p[1].End < c.End):
		return "tail"
	case section == parse.Snake:
		return fmt.Sprint("segment ", i+1)
	case section == parse.Beans && keys[i+1] != 0:
		return fmt.Sprintf("bean %d, locked by %d", i+1, keys[i+1])
	case section == parse.Beans:
		return fmt.Sprint("bean ", i+1)
	case section == parse.Relations && complete:
		return fmt.Sprintf("%d unlocks %d", p[0].Value, p[1].Value)
	case section == parse.Relations && p[0].Value != 0 && p[1].Value != 0: // its bean's line is gone
		gone := p[0]
		if gone.Valid {
			gone = p[1]
		}
		return fmt.Sprintf("%d unlocks %d (%d is gone)", p[0].Value, p[1].Value, gone.Value)
	case section == parse.Relations:
		return "relation"
	}
	return "wall"
}
