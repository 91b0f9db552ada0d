package track

import (
	"cmp"
	"slices"

	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

const (
	maxReadings = 12 // of one case
	maxEdited   = 8  // lines that are remembered for blame
)

// settle divides the lines of a case that the edit came near.
func (e *edit) settle(d *draft) roles.Case {
	was := roles.Content{Case: &roles.Case{}}
	if d.old != nil {
		was = d.old.Read(e.old.Tokens)
	}
	c := roles.Case{Bounds: d.Bounds}
	c.AfterGap, c.ByLines = afterGap(e.now.Words[d.Start:d.Body], was.Header), !e.now.IsPlain(d.Body, d.End)
	c.Skip(e.now, func(i int) bool { return d.body[i].role == fresh })
	lines := slices.DeleteFunc(d.body, func(l line) bool { return c.Skips(l.Start) })
	now := c.Read(e.now)

	var written [4]bool // the counts that this edit wrote
	for s := range written {
		written[s] = !sameNumber(was.Header[2+s], now.Header[2+s])
		c.Pending[s] = written[s] || was.Pending[s]
	}
	if !written[syntax.Beans] { // once the author writes K, the relations mean what they say
		c.Named = named(&was, &now, lines)
	}
	readings := e.readings(&was, &now, lines, written)
	c.Counts, c.Rivals = readings[0], readings[1:]
	for s, disputed := range now.Disputed() {
		c.Pending[s] = c.Pending[s] && disputed
	}
	if written[syntax.Beans] && c.Pending[syntax.Beans] {
		c.Named = namedOrWritten(&now) // the bean that K asks for may yet shift their numbers
	} else if renumbers(&was, &now) {
		c.Named = nil
	}

	// The counts set the borders once they add up, if the author gave them, or if the edit
	// rewrote so much that it was no slip.
	addsUp := now.Complete && now.Declared.Sum() == len(lines)
	if removed, _ := e.size(); addsUp && (c.Pending != [4]bool{} || removed > 1 && len(edited(nil, lines)) > 1) {
		c.Counts, c.Rivals, c.Named, c.Pending = now.Declared, nil, nil, [4]bool{}
	}
	c.Guessed = was.Guessed && c.Pending != [4]bool{} && written == [4]bool{}
	if addsUp && c.Body-c.Start == 6 && !c.ByLines && e.now.AllValid(c.Start, c.Body) {
		c.RolesChanged, c.Clean = compareWithJudge(&now)
	}
	if v := now.Check(c.Counts); v.Errors > 0 || v.Open {
		c.Edited = edited(was.Edited, lines)
	}
	return c
}

// compareWithJudge is given a case whose counts add up. The judge's reading stands if it has
// no error, or if it differs from the tracked one only in what the relations name.
func compareWithJudge(d *roles.Content) (rolesChanged, clean bool) {
	judged := d.Written(d.Declared)
	errors, warnings := check.Tally(&judged)
	if d.Counts != d.Declared {
		return errors == 0, false
	}
	rolesChanged = len(d.Rivals) > 0 || d.IsRenumbered(d.Counts)
	return rolesChanged, !rolesChanged && errors+warnings == 0
}

func sameNumber(a, b syntax.Number) bool { return a.Value == b.Value && a.Valid == b.Valid }

// afterGap finds [roles.Bounds.AfterGap] by comparing a header with the old one.
func afterGap(words []syntax.Number, old [6]syntax.Number) (back int) {
	front, most := 0, min(len(words), 6)
	for front < most && sameNumber(words[front], old[front]) {
		front++
	}
	for front+back < most && sameNumber(words[len(words)-1-back], old[5-back]) {
		back++
	}
	return back
}

// readings returns the readings that may be meant, the likeliest first.
func (e *edit) readings(was, now *roles.Content, lines []line, written [4]bool) (list []roles.Counts) {
	var all []roles.Verdict
	for _, old := range was.Readings() {
		from := len(all)
		ways := e.place(old, now, lines)
		if due := now.Declared.UpTo(len(lines)); slices.Contains(ways, due) && now.Check(due).Errors == 0 {
			ways = []roles.Counts{due} // the new lines are those that the counts ask for
		}
		if slices.Contains(ways, old) && e.isMove() {
			ways = []roles.Counts{old}
		}
		for _, n := range ways {
			if !slices.ContainsFunc(all, func(v roles.Verdict) bool { return v.Counts == n }) {
				all = append(all, verdict(*now, n))
			}
		}
		slices.SortStableFunc(all[from:], func(a, b roles.Verdict) int { return cmp.Compare(a.Warnings, b.Warnings) })
	}
	// keep narrows the list to the readings that have the least of something.
	keep := func(faults func(roles.Verdict) int) {
		least := faults(slices.MinFunc(all, func(a, b roles.Verdict) int { return faults(a) - faults(b) }))
		all = slices.DeleteFunc(all, func(v roles.Verdict) bool { return faults(v) > least })
	}
	keep(func(v roles.Verdict) int { // how many of the counts just written it contradicts
		return len(slices.DeleteFunc(v.Counts.Differing(now.Declared), func(s syntax.Section) bool { return !written[s] }))
	})
	if written != [4]bool{} && slices.ContainsFunc(all, func(v roles.Verdict) bool { return v.Counts == now.Declared }) {
		return []roles.Counts{now.Declared}
	}
	keep(func(v roles.Verdict) int { return v.Errors })
	for _, v := range all {
		list = append(list, v.Counts)
	}
	slices.SortStableFunc(list[1:], func(a, b roles.Counts) int { return len(a.Differing(now.Declared)) - len(b.Differing(now.Declared)) })
	return list[:min(len(list), maxReadings)]
}

// verdict is stricter than [roles.Content.Check]: a bean that was seen to go is no longer
// one that a new relation may name.
func verdict(d roles.Content, n roles.Counts) roles.Verdict {
	if k := &d.Header[2+syntax.Beans]; !d.Pending[syntax.Beans] {
		k.Value = min(k.Value, n[syntax.Beans])
	}
	return d.Check(n)
}

// place lists the ways to add the new lines to one old reading. Each may join any section
// from that of the line above to that of the line below.
func (e *edit) place(old roles.Counts, now *roles.Content, lines []line) (list []roles.Counts) {
	type way struct {
		roles.Counts
		last syntax.Section // of the latest new line
	}
	ways, below := []way{{}}, make([]syntax.Section, len(lines))
	next := syntax.Walls
	for i, l := range slices.Backward(lines) {
		if l.role == data {
			next = old.Line(l.index).Section
			ways[0].Counts[next]++
		}
		below[i] = next
	}
	above := syntax.Snake
	for i, l := range lines {
		if l.role == data {
			above = below[i]
			continue
		}
		// Few lines pass for a segment or a relation, so one that does probably is.
		order := []syntax.Section{syntax.Snake, syntax.Relations, syntax.Walls, syntax.Beans}
		if l.Start > 0 && e.now.Words[l.Start-1].End <= e.enter && e.enter < e.now.Words[l.Start].Start {
			order[2], order[3] = syntax.Beans, syntax.Walls // begun at the end of the line above
		}
		var more []way
		for _, w := range ways {
			from, to := max(above, w.last), below[i]
			if len(ways) > 4*maxReadings {
				to = from // the rest of a long block stays in one section
			}
			for s := to; s >= max(above, w.last); s-- {
				if now.Pending[s] && w.Counts[s] < now.Declared[s] {
					from, to = s, s // a count that the author gave asks for the line
				}
			}
			for _, s := range order {
				if from <= s && s <= to {
					more = append(more, way{w.Counts, s})
					more[len(more)-1].Counts[s]++
				}
			}
		}
		ways = more
	}
	for _, w := range ways {
		list = append(list, w.Counts)
	}
	return list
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
