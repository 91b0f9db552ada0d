package track

import (
	"cmp"
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// maxEdited is how many lines are remembered for blame.
const maxEdited = 8

// settle gives a role to each line of a case that the edit came near.
func (e *edit) settle(d *draft) roles.Case {
	t, was, c := e.now.Tokens, d.old.Read(e.old.Tokens), roles.Case{Bounds: d.Bounds, Pending: d.old.Pending}
	c.AfterGap, c.ByLines = afterGap(t.Words[d.Start:d.Body], was.Header), !t.IsPlain(d.Body, d.End)
	c.Skip(t, func(i int) bool { return d.body[i].role == fresh })
	lines := slices.DeleteFunc(slices.Clone(d.body), func(l line) bool { return c.Skips(l.Start) })
	now := c.Read(t)
	wroteCount := notePending(&now, was.Header)
	for i, l := range lines {
		if l.of != d.old { // it came from another case
			lines[i].role = fresh
		}
	}
	kept := count(lines, func(_ int, l line) bool { return l.keepsText() })
	changes := len(was.Pairs) + len(lines) - 2*kept // lines gone, and lines come

	c.Named = named(&was, &now, lines)
	readings := e.readings(&was, &now, lines)
	c.Counts, c.Rivals = readings[0], readings[1:]

	// The author says otherwise by taking a fix, or by writing every count that disagrees. One
	// edit that rewrites a case with nothing to resolve, as the board does, is taken at its word.
	allWritten := func(n roles.Counts) bool {
		return n != now.Declared && !slices.ContainsFunc(n.Differing(now.Declared), func(s syntax.Section) bool { return !c.Pending[s] })
	}
	switch resolved := was.Guessed || was.IsAsWritten(); {
	case !now.AddsUp():
	case resolved && changes > 1, (wroteCount || changes > 0 || e.moves) && isFix(&was, &now):
		c.Counts, c.Rivals, c.Named = now.Declared, nil, nil
	case wroteCount && (resolved || slices.ContainsFunc(readings, allWritten)):
		c.Counts, c.Rivals = now.Declared, nil
	}
	for s, disputed := range now.Disputed() {
		c.Pending[s] = c.Pending[s] && disputed
	}
	c.Guessed = was.Guessed && c.Pending != [4]bool{} && !wroteCount
	if v := now.Check(c.Counts); v.Errors > 0 || v.Open {
		c.Edited = edited(was.Edited, lines)
	}
	return c
}

// notePending marks the counts that differ from an earlier header's, and reports whether any does.
func notePending(d *roles.Content, before [6]syntax.Number) (wrote bool) {
	for s := range d.Pending {
		if !before[2+s].Equals(d.Header[2+s]) {
			d.Pending[s], wrote = true, true
		}
	}
	return wrote
}

// isFix reports whether a case has become what one of its readings meant. A diff cannot tell
// a fix that renumbers relations from an edit that moves or deletes some of them.
func isFix(was, now *roles.Content) bool {
	return slices.ContainsFunc(was.Readings(), func(n roles.Counts) bool {
		meant, written := was.Renumbered(n).Lines, now.Declared.Divide(now.Pairs)
		meant[syntax.Relations] = slices.DeleteFunc(slices.Clone(meant[syntax.Relations]), func(p syntax.Pair) bool { return !p[0].Valid || !p[1].Valid })
		return slices.EqualFunc(meant[:], written[:], func(a, b []syntax.Pair) bool {
			return slices.EqualFunc(a, b, func(p, q syntax.Pair) bool { return p.Place() == q.Place() })
		})
	})
}

// named returns the beans that each relation names, but for those that the edit wrote. A bean
// is known by its cell, so it stays the same bean when its line moves, or is typed again later.
func named(was, now *roles.Content, lines []line) map[int][2]level.Cell {
	before, beans := map[int][2]level.Cell{}, map[int]bool{}
	for _, n := range slices.Backward(was.Readings()) { // the likeliest has the last word
		sections := n.Divide(was.Pairs)
		for i := range sections[syntax.Beans] {
			beans[n[syntax.Snake]+i] = true
		}
		for i, p := range sections[syntax.Relations] {
			i += n[syntax.Snake] + n[syntax.Beans]
			cells := was.Named[i]
			for j, bean := range p {
				// While K is pending, a relation may be written for beans that are yet to come.
				if _, whole := p.Cell(); whole && !was.Pending[syntax.Beans] && 1 <= bean.Value && bean.Value <= n[syntax.Beans] {
					cells[j] = cmp.Or(cells[j], sections[syntax.Beans][bean.Value-1].Place())
				}
			}
			before[i] = cells
		}
	}
	after, moved := map[int][2]level.Cell{}, map[level.Cell]level.Cell{} // moved has where each bean is now
	for i, l := range lines {
		if l.role == data && beans[l.index] {
			from := was.Pairs[l.index].Place()
			if _, shared := moved[from]; from != (level.Cell{}) && (!shared || !l.changed) { // of two on one cell, the one that stays is meant
				moved[from] = now.Pairs[i].Place()
			}
		}
		if cells := before[l.index]; cells != [2]level.Cell{} && l.keepsText() {
			after[i] = [2]level.Cell{cmp.Or(moved[cells[0]], cells[0]), cmp.Or(moved[cells[1]], cells[1])}
		}
	}
	return after
}

// afterGap finds [roles.Bounds.AfterGap] by comparing a header with the old one.
func afterGap(words []syntax.Number, old [6]syntax.Number) (back int) {
	front, most := 0, min(len(words), 6)
	for front < most && words[front].Equals(old[front]) {
		front++
	}
	for front+back < most && words[len(words)-1-back].Equals(old[5-back]) {
		back++
	}
	return back
}

// edited lists the lines that this edit wrote, and then those that earlier ones did.
func edited(before []int, lines []line) (list []int) {
	for i, l := range slices.Backward(lines) {
		if l.changed {
			list = append(list, i)
		}
	}
	for _, index := range before {
		if i := slices.IndexFunc(lines, func(l line) bool { return l.role == data && l.index == index && !l.changed }); i >= 0 {
			list = append(list, i)
		}
	}
	return list[:min(len(list), maxEdited)]
}
