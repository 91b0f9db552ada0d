package parse

import (
	"cmp"
	"fmt"

	"snakels/internal/base/limit"
)

// A checker holds a case against the rules of the puzzle. The same checks price a
// reading, report on the winner and validate a [Level], so each counts what it finds
// before it spends anything on words.
type checker struct {
	*Case
	text   string
	found  *findings
	repeat *Pair // a doubled line, which count-mismatch speaks for
	// grid says what stands on each cell, by its number from 1 in its section.
	grid          []occupants
	taken         []int32 // clearing only these keeps a large, empty board cheap
	height, width int
	segments      []segment
	locks         []lock // by bean, from 1
}

type occupants struct{ segment, bean, wall int32 }

func (k *checker) check(c *Case, found *findings) {
	k.Case, k.found, k.repeat = c, found, c.repeatedLine()
	k.checkHeader()
	k.height, k.width = gridSide(c.Header[0]), gridSide(c.Header[1])
	for _, cell := range k.taken {
		k.grid[cell] = occupants{}
	}
	if k.taken = k.taken[:0]; len(k.grid) < k.height*k.width {
		k.grid = make([]occupants, k.height*k.width)
	}
	k.checkSnake()
	k.checkBeans()
	k.checkRelations()
	for i := 0; i < len(c.Lines[Walls]) && !found.settled(); i++ {
		k.checkWall(i, &c.Lines[Walls][i])
	}
}

// tally counts what is wrong with a case.
func (r *reader) tally(c *Case, start findings) findings {
	k := &r.checker
	r.weighed, r.weighedCase = start, *c // copied, so that both stay on the caller's stack
	r.weighed.weighing = true
	k.check(&r.weighedCase, &r.weighed)
	r.work += len(c.Lines[Snake]) + len(c.Lines[Beans]) + len(c.Lines[Relations]) + len(c.Lines[Walls])
	return r.weighed
}

func gridSide(n Number) int {
	if n.Valid && n.Value >= 1 {
		return min(n.Value, limit.Side)
	}
	return limit.Side
}

// repeatedIn returns a line that repeats the one above it, if a section has a line too many.
func (c *Case) repeatedIn(s Section) *Pair {
	lines := c.Lines[s]
	for i := 1; i < len(lines) && len(lines) == c.Count(s).Value+1; i++ {
		above, _ := lines[i-1].Cell()
		if cell, ok := lines[i].Cell(); ok && cell == above {
			return &lines[i]
		}
	}
	return nil
}

func (c *Case) repeatedLine() *Pair {
	return cmp.Or(c.repeatedIn(Snake), c.repeatedIn(Beans), c.repeatedIn(Relations), c.repeatedIn(Walls))
}

// stopsInSnake reports whether the case ends before its snake does.
func (c *Case) stopsInSnake() bool {
	return len(c.Lines[Snake]) < c.Count(Snake).Value && len(c.Lines[Beans])+len(c.Lines[Relations])+len(c.Lines[Walls]) == 0
}

// name words line i of a section as its author thinks of it.
func (k *checker) name(s Section, i int) string {
	switch {
	case s == Snake && i == 0:
		return "the head"
	case s == Snake && i == len(k.Lines[Snake])-1 && !k.stopsInSnake():
		return "the tail"
	case s == Snake:
		return fmt.Sprintf("segment %d", i+1)
	case s == Beans:
		return fmt.Sprintf("bean %d", i+1)
	}
	return "this " + sectionNouns[s]
}

// clash reports that p, line i of one section, is on the cell of line j of another. The
// format gets both names.
func (k *checker) clash(code Code, p *Pair, s Section, i int, other Section, j int, format string) *Diagnostic {
	if !k.found.count(code) {
		return nil
	}
	name := k.name(other, j)
	return k.found.add(code, p.Span(), format, k.name(s, i), name).link(k.Lines[other][j].Span(), name+" is here")
}

// offerRemoval adds the fix that removes a wall or relation and lowers its count.
func (k *checker) offerRemoval(d *Diagnostic, s Section, at Span) {
	if count := k.Count(s); count.Valid && k.text != "" {
		d.fix("Remove this "+sectionNouns[s], setTo(count, k.afterRemoval(s)), removal(k.text, at))
	}
}

// afterRemoval is a section's count with a line fewer. An unfinished case stays as short
// of it as it was.
func (k *checker) afterRemoval(s Section) int { return max(k.Count(s).Value, len(k.Lines[s])) - 1 }
