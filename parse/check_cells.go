package parse

import (
	"fmt"

	"snakels/internal/base/english"
)

// place returns the grid's entry for line i of a section, or nil if the line
// has none. It reports a cell off the board.
func (k *checker) place(s Section, i int) *occupants {
	p := &k.Lines[s][i]
	if !p[0].Valid || !p[1].Valid {
		return nil
	}
	cell := Cell{p[0].Value, p[1].Value}
	if 1 <= cell.Row && cell.Row <= k.height && 1 <= cell.Col && cell.Col <= k.width {
		return &k.grid[(cell.Row-1)*k.width+cell.Col-1]
	}
	if !k.found.full(OutOfRange) {
		k.checkRange(s, i)
	}
	return nil
}

func (k *checker) checkRange(s Section, i int) {
	p := k.Lines[s][i]
	var faults []string
	at := p.Span()
	for axis, noun := range [2]string{"row", "column"} {
		value := p[axis].Value
		switch {
		case k.fits(axis, value):
			at = p[1-axis].Span
		case value < 1:
			faults = append(faults, fmt.Sprintf("in %s %d, but %ss count from 1", noun, value, noun))
		default:
			faults = append(faults, fmt.Sprintf("in %s %d, but the board has %s", noun, value, english.Count(k.Header[axis].Value, noun)))
		}
	}
	if len(faults) == 0 {
		return
	}
	d := k.add(OutOfRange, at, "%s is %s", k.name(s, i), english.List(faults, "and it is"))
	if k.Header[0].Valid && k.Header[1].Valid {
		d.link(Span{k.Header[0].Start, k.Header[1].End}, "the board's size is set here")
	}
	if k.fits(0, p[1].Value) && k.fits(1, p[0].Value) {
		d.fix("Swap row and column", setTo(p[0], p[1].Value), setTo(p[1], p[0].Value))
	}
}

// fits reports whether a row (axis 0) or column (axis 1) is on the board. A size
// that is itself at fault blames no cell.
func (k *checker) fits(axis, value int) bool {
	size := k.Header[axis]
	return value >= 1 && (!size.Valid || size.Value < 1 || value <= size.Value)
}

func (k *checker) checkBeans() {
	for i := range k.Lines[Beans] {
		here := k.place(Beans, i)
		if here == nil {
			continue
		}
		if here.bean != 0 {
			k.clash(BeanOverlap, Beans, i, Beans, int(here.bean-1), "%s is on the same cell as %s")
			continue
		}
		here.bean = int32(i + 1)
		if here.segment != 0 {
			k.clash(BeanUnderSnake, Beans, i, Snake, int(here.segment-1),
				"%s starts under %s, and solutions disagree on whether that eats it")
		}
	}
}

func (k *checker) checkWalls() {
	for i := range k.Lines[Walls] {
		p, here := &k.Lines[Walls][i], k.place(Walls, i)
		if here == nil || here.wall != 0 && k.found.full(RepeatedWall) {
			continue
		}
		var d *Diagnostic
		switch {
		case here.wall != 0:
			d = k.add(RepeatedWall, p.Span(), "the wall at %d %d is listed twice", p[0].Value, p[1].Value).
				link(k.Lines[Walls][here.wall-1].Span(), "first listed here")
		case here.segment != 0:
			d = k.clash(SnakeOnWall, Walls, i, Snake, int(here.segment-1), "%s is under %s of the snake")
		case here.bean != 0:
			d = k.clash(BeanOnWall, Walls, i, Beans, int(here.bean-1), "%s is on %s, so the answer is -1")
		}
		if d != nil {
			k.offerRemoval(d, Walls, i)
		}
		if here.wall == 0 {
			here.wall = int32(i + 1)
		}
	}
}
