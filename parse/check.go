package parse

import (
	"fmt"
	"slices"

	"snakels/internal/base/limit"
)

// A checker holds a case against the rules of the puzzle. It can be used again,
// which spares its grid.
type checker struct {
	*Case
	found findings
	text  string
	// grid says what stands on each cell, by its number from 1 in its section.
	grid          []occupants
	height, width int
}

type occupants struct{ segment, bean, wall int32 }

func (k *checker) check(text string, c *Case) findings {
	k.Case, k.text, k.found = c, text, nil
	k.checkHeader()
	k.height, k.width = gridSide(c.Header[0]), gridSide(c.Header[1])
	k.grid = slices.Grow(k.grid[:0], k.height*k.width)[:k.height*k.width]
	clear(k.grid)
	k.checkSnake()
	k.checkBeans()
	k.checkRelations()
	k.checkWalls()
	return k.found
}

func (k *checker) add(code Code, at Span, format string, args ...any) *Diagnostic {
	if k.found.full(code) {
		return new(Diagnostic)
	}
	return k.found.add(code, at, format, args...)
}

func gridSide(n Number) int {
	if n.Valid && n.Value >= 1 {
		return min(n.Value, limit.Side)
	}
	return limit.Side
}

// name words line i of a section as its author thinks of it.
func (k *checker) name(s Section, i int) string {
	switch {
	case s == Snake && i == 0:
		return "the head"
	case s == Snake && i == len(k.Lines[Snake])-1:
		return "the tail"
	case s == Snake:
		return fmt.Sprintf("segment %d", i+1)
	case s == Beans:
		return fmt.Sprintf("bean %d", i+1)
	}
	return "this " + sectionNouns[s]
}

// clash reports that line i of one section is on the cell of line j of another.
// The format gets both names.
func (k *checker) clash(code Code, s Section, i int, other Section, j int, format string) *Diagnostic {
	earlier := k.name(other, j)
	return k.add(code, k.Lines[s][i].Span(), format, k.name(s, i), earlier).
		link(k.Lines[other][j].Span(), earlier+" is here")
}

// offerRemoval adds the fix that removes a wall or relation and lowers its count.
func (k *checker) offerRemoval(d *Diagnostic, s Section, i int) {
	if count := k.Count(s); count.Valid {
		d.fix("Remove this "+sectionNouns[s], setTo(count, len(k.Lines[s])-1), removal(k.text, k.Lines[s][i].Span()))
	}
}
