package ide

import (
	"snakels/parse"
	"snakels/parse/syntax"
)

// Definition returns the line of the bean at an offset, or nothing.
func (f *File) Definition(offset int) []syntax.Span {
	c, bean := f.beanAt(offset)
	if bean == 0 {
		return nil
	}
	return []syntax.Span{c.Lines[syntax.Beans][bean-1].Span()}
}

// References returns the numbers in relations that name the bean at an offset.
func (f *File) References(offset int) (found []syntax.Span) {
	c, bean := f.beanAt(offset)
	if bean == 0 {
		return nil
	}
	for _, relation := range c.Lines[syntax.Relations] {
		for _, n := range relation {
			if n.Valid && n.Value == bean {
				found = append(found, n.Span)
			}
		}
	}
	return found
}

// beanAt returns the bean, counted from 1, whose line or whose number in a
// relation is at an offset. It returns 0 if there is none.
func (f *File) beanAt(offset int) (c *parse.Case, bean int) {
	spot, ok := f.SpotAt(offset)
	if !ok {
		return nil, 0
	}
	c = &f.Cases[spot.Case]
	if spot.On(syntax.Beans) {
		return c, spot.Line + 1
	}
	if spot.On(syntax.Relations) {
		p := f.pairAt(spot)
		n := p[0]
		if offset >= p[1].Start {
			n = p[1]
		}
		if namesBean(n, c.Lines[syntax.Beans]) {
			return c, n.Value
		}
	}
	return nil, 0
}

func namesBean(n syntax.Number, beans []syntax.Pair) bool {
	return n.Valid && 1 <= n.Value && n.Value <= len(beans)
}
