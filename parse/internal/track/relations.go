package track

import (
	"cmp"
	"maps"

	"snakels/parse/internal/layout"
	"snakels/parse/syntax"
)

// named returns the beans that each untouched relation names. A bean is known by its cell,
// so it stays the same bean when its line moves, or is cut and pasted later.
func named(was, now *layout.Content, lines []line) map[int][2]syntax.Cell {
	before, after := namedBefore(was), map[int][2]syntax.Cell{}
	moved := map[syntax.Cell]syntax.Cell{} // where each bean is now
	for i, l := range lines {
		if l.role == data && was.Counts.Line(l.index).Section == syntax.Beans {
			from, _ := was.Pairs[l.index].Cell()
			if _, shared := moved[from]; from != (syntax.Cell{}) && (!shared || !l.changed) { // of two on one cell, the one that stays is meant
				moved[from], _ = now.Pairs[i].Cell()
			}
		}
		if cells, ok := before[l.index]; ok && l.role == data && !l.changed {
			after[i] = [2]syntax.Cell{cmp.Or(moved[cells[0]], cells[0]), cmp.Or(moved[cells[1]], cells[1])}
		}
	}
	return after
}

// namedBefore adds to the old case's Named the relations that meant what they said.
func namedBefore(was *layout.Content) map[int][2]syntax.Cell {
	all := map[int][2]syntax.Cell{}
	maps.Copy(all, was.Named)
	for _, n := range was.Readings() {
		lines, first := n.Divide(was.Pairs), n[syntax.Snake]+n[syntax.Beans]
		for i, p := range lines[syntax.Relations] {
			cells := all[first+i]
			for j, bean := range p {
				if _, whole := p.Cell(); whole && cells[j] == (syntax.Cell{}) && 1 <= bean.Value && bean.Value <= n[syntax.Beans] {
					cells[j], _ = lines[syntax.Beans][bean.Value-1].Cell()
				}
			}
			all[first+i] = cells
		}
	}
	return all
}
