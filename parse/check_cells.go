package parse

import (
	"fmt"

	"snakels/internal/base/english"
)

// place returns the grid's entry for p, line i of a section, or nil if the line has none.
// It reports a cell off the board.
func (k *checker) place(s Section, i int, p *Pair) *occupants {
	if !p[0].Valid || !p[1].Valid || p == k.repeat {
		return nil
	}
	here := k.at(Cell{p[0].Value, p[1].Value})
	if here == nil && (!k.fits(0, p[0].Value) || !k.fits(1, p[1].Value)) && k.found.count(OutOfRange) {
		k.reportRange(s, i, p)
	}
	if here != nil && *here == (occupants{}) {
		k.taken = append(k.taken, int32((p[0].Value-1)*k.width+p[1].Value-1))
	}
	return here
}

func (k *checker) at(c Cell) *occupants {
	if c.Row < 1 || c.Row > k.height || c.Col < 1 || c.Col > k.width {
		return nil
	}
	return &k.grid[(c.Row-1)*k.width+c.Col-1]
}

func (k *checker) reportRange(s Section, i int, p *Pair) {
	var places, low, high []string
	at := p.Span()
	for axis, noun := range [2]string{"row", "column"} {
		value := p[axis].Value
		if k.fits(axis, value) {
			at = p[1-axis].Span
			continue
		}
		if places = append(places, fmt.Sprint(noun, " ", value)); value < 1 {
			low = append(low, noun+"s")
		} else {
			high = append(high, english.Count(k.Header[axis].Value, noun))
		}
	}
	var rules []string
	if low != nil {
		rules = append(rules, english.List(low, "and")+" count from 1")
	}
	if high != nil {
		rules = append(rules, "the board has "+english.List(high, "and"))
	}
	d := k.found.add(OutOfRange, at, "%s is in %s, but %s", k.name(s, i), english.List(places, "and"), english.List(rules, "and"))
	if k.Header[0].Valid && k.Header[1].Valid {
		d.link(Span{k.Header[0].Start, k.Header[1].End}, "the board's size is set here")
	}
	if k.fits(0, p[1].Value) && k.fits(1, p[0].Value) {
		d.fix("Swap row and column", setTo(p[0], p[1].Value), setTo(p[1], p[0].Value))
	}
}

// fits reports whether a row (axis 0) or column (axis 1) is on the board. A size
// that is itself at fault puts no cell off the board.
func (k *checker) fits(axis, value int) bool {
	size := k.Header[axis]
	return value >= 1 && (!size.Valid || size.Value < 1 || value <= size.Value)
}

func (k *checker) checkBeans() {
	for i := range k.Lines[Beans] {
		p := &k.Lines[Beans][i]
		switch here := k.place(Beans, i, p); {
		case here == nil:
		case here.bean != 0:
			k.clash(BeanOverlap, p, Beans, i, Beans, int(here.bean-1), "%s is on the same cell as %s")
		default:
			if here.bean = int32(i + 1); here.segment != 0 {
				k.clash(BeanUnderSnake, p, Beans, i, Snake, int(here.segment-1),
					"%s starts under %s, and solutions disagree on whether that eats it")
			}
		}
	}
}

func (k *checker) checkWall(i int, p *Pair) {
	here := k.place(Walls, i, p)
	if here == nil {
		return
	}
	var d *Diagnostic
	switch {
	case here.wall != 0:
		if k.found.count(RepeatedWall) {
			d = k.found.add(RepeatedWall, p.Span(), "the wall at %d %d is listed twice", p[0].Value, p[1].Value).
				link(k.Lines[Walls][here.wall-1].Span(), "first listed here")
		}
	case here.segment != 0:
		d = k.clash(SnakeOnWall, p, Walls, i, Snake, int(here.segment-1), "%s is under %s of the snake")
	case here.bean != 0:
		d = k.clash(BeanOnWall, p, Walls, i, Beans, int(here.bean-1), "%s is on %s, so the answer is -1")
	}
	if d != nil {
		k.offerRemoval(d, Walls, p.Span())
	}
	if here.wall == 0 {
		here.wall = int32(i + 1)
	}
}
