package track

import (
	"cmp"
	"maps"
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// named returns the beans that each untouched relation names. A bean is known by its cell,
// so it stays the same bean when its line moves, or is cut and pasted later.
func named(was, now *roles.Content, lines []line) map[int][2]level.Cell {
	before, after := was.Named, map[int][2]level.Cell{}
	if !was.Pending[syntax.Beans] { // or else a relation may be written for beans that are yet to come
		before = namedOrWritten(was)
	}
	moved := map[level.Cell]level.Cell{} // where each bean is now
	for i, l := range lines {
		if l.role == data && was.Counts.Line(l.index).Section == syntax.Beans {
			from, _ := was.Pairs[l.index].Cell()
			if _, shared := moved[from]; from != (level.Cell{}) && (!shared || !l.changed) { // of two on one cell, the one that stays is meant
				moved[from], _ = now.Pairs[i].Cell()
			}
		}
		if cells, ok := before[l.index]; ok && (l.role == data && !l.changed || l.moved && l.of == was.Case) {
			after[i] = [2]level.Cell{cmp.Or(moved[cells[0]], cells[0]), cmp.Or(moved[cells[1]], cells[1])}
		}
	}
	return after
}

// renumbers reports whether an edit has made the relations say what they meant, as a fix
// does. A diff cannot tell that from an edit that moves or deletes some of them.
func renumbers(was, now *roles.Content) bool {
	isGone := func(p syntax.Pair) bool { return !p[0].Valid || !p[1].Valid }
	same := func(a, b syntax.Pair) bool { return sameNumber(a[0], b[0]) && sameNumber(a[1], b[1]) }
	written := now.Counts.Divide(now.Pairs)[syntax.Relations]
	return slices.ContainsFunc(was.Readings(), func(n roles.Counts) bool {
		return was.IsRenumbered(n) && slices.EqualFunc(slices.DeleteFunc(was.Meant(n).Lines[syntax.Relations], isGone), written, same)
	})
}

// namedOrWritten adds to a case's Named the relations that mean what they say.
func namedOrWritten(d *roles.Content) map[int][2]level.Cell {
	all := map[int][2]level.Cell{}
	maps.Copy(all, d.Named)
	for _, n := range d.Readings() {
		lines, first := n.Divide(d.Pairs), n[syntax.Snake]+n[syntax.Beans]
		for i, p := range lines[syntax.Relations] {
			cells := all[first+i]
			for j, bean := range p {
				if _, whole := p.Cell(); whole && cells[j] == (level.Cell{}) && 1 <= bean.Value && bean.Value <= n[syntax.Beans] {
					cells[j], _ = lines[syntax.Beans][bean.Value-1].Cell()
				}
			}
			all[first+i] = cells
		}
	}
	return all
}
