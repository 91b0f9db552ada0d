package track

import (
	"slices"

	"snakels/parse/internal/recovery"
	"snakels/parse/internal/roles"
)

// headerWords is the fewest words that make any new line a header.
const headerWords = 5

// A builder gathers the lines of the new text into cases.
type builder struct {
	*edit
	out     roles.Layout
	open    *draft // the case that the next line may join, or nil
	missing int    // how many more cases T counts than there are
}

// A draft is a case whose lines are yet to be divided among the sections.
type draft struct {
	roles.Bounds
	old  *roles.Case // nil for a new case
	body []line
}

// follow returns the layout after the edit. It fails where no roles are left to follow.
func (e *edit) follow() (roles.Layout, bool) {
	lines := e.lines()
	if !slices.ContainsFunc(lines, line.isOfCase) {
		return roles.Layout{}, false
	}
	b := &builder{edit: e, out: roles.Layout{Cases: make([]roles.Case, 0, len(e.old.Cases)+1)}}
	for len(lines) > 0 {
		l, used := lines[0], 1
		switch l.role {
		case tLine:
			t := e.now.Words[l.Start].Value
			b.out.TLine, b.missing = l.Range, t-len(e.old.Cases)
			b.out.TPending = e.old.TPending || t != e.old.T(e.old.Tokens).Value
		case stray:
			b.addStray(l)
		case wholeCase:
			b.close()
			b.out.Cases = append(b.out.Cases, l.of.Moved(l.Start-l.of.Start))
		case header, data:
			if b.open == nil || b.open.old != l.of {
				b.begin(l.Start, l.of)
			}
			b.open.add(l, l.role == header)
		case fresh, replaced:
			if b.out.TLine.Len() == 0 && b.open == nil && len(b.out.Cases) == 0 {
				return roles.Layout{}, false // at the top, it could be T, a title or a header
			}
			for used < len(lines) && lines[used].isNew() {
				used++
			}
			if cut, ok := b.addBlockOfCases(lines[:used], lines[used:]); ok {
				used += cut
			} else {
				b.addNew(lines[:used], lines[used:])
			}
		}
		lines = lines[used:]
	}
	b.close()
	b.out.TPending = b.out.TPending && b.out.T(e.now).Value != len(b.out.Cases)
	return b.out, true
}

// addBlockOfCases gives a run of lines to recovery, if it replaces a case or is whole cases
// itself. Where it splits a case, the lines that it cuts off from their header go with it,
// and it returns their number.
func (b *builder) addBlockOfCases(run, below []line) (cut int, ok bool) {
	block := roles.Range{Start: run[0].Start, End: run[len(run)-1].End}
	isReplaced := slices.ContainsFunc(run, line.isReplaced)
	if !isReplaced && len(run) == 1 {
		return 0, false
	}
	read, whole := recovery.Block(b.now, block)
	if !isReplaced && !whole {
		return 0, false
	}
	for b.open != nil && cut < len(below) && below[cut].role == data && below[cut].of == b.open.old {
		block.End, cut = below[cut].End, cut+1
	}
	if cut > 0 {
		read, _ = recovery.Block(b.now, block)
	}
	b.addBlock(read)
	return cut, true
}

// addNew decides each of a run of new lines, given the lines below the run.
func (b *builder) addNew(run, below []line) {
	block := roles.Range{Start: run[0].Start, End: run[len(run)-1].End}
	next, headerLeft := caseBelow(below)
	for _, l := range run {
		d := b.open
		inside := d != nil && next != nil && d.old == next
		afterCase := !inside && (d == nil || !b.isShort(d)) // no line is due in the case above
		switch {
		case d != nil && len(d.body) == 0 && (d.Body-d.Start+l.Len() <= 6 || inside && headerLeft > 0):
			d.add(l, true) // the header goes on
		case afterCase && b.now.IsTitle(l.Start):
			b.addStray(l)
		case next != nil && !inside && (headerLeft == 0 || headerLeft+block.Len() == 6), // the case below lacks this header
			inside && l.Len() >= headerWords: // it splits a case
			b.begin(l.Start, next)
			b.open.add(l, true)
		case d == nil, l.Len() >= headerWords, afterCase && (l.Len() > 2 || b.out.TPending && b.missing > 0):
			read, _ := recovery.Block(b.now, roles.Range{Start: l.Start, End: block.End})
			b.addBlock(read) // a new case
			return
		default:
			d.add(l, false)
		}
	}
}

// caseBelow returns the old case that some lines start with, if the edit came near it, and
// how many words of its header are among them.
func caseBelow(lines []line) (c *roles.Case, headerLeft int) {
	if len(lines) == 0 || lines[0].role != header && lines[0].role != data {
		return nil, 0
	}
	for c = lines[0].of; len(lines) > 0 && lines[0].role == header && lines[0].of == c; lines = lines[1:] {
		headerLeft += lines[0].Len()
	}
	return c, headerLeft
}

// isShort reports whether the counts of a case ask for another line at its end.
func (b *builder) isShort(d *draft) bool {
	due, complete := d.Declared(b.now)
	if d.old != nil {
		n := d.old.Counts
		copy(due[:], n[:n.Line(n.Sum()-1).Section]) // the sections above the last line's are over
	}
	return complete && len(d.body) < due.Sum()
}

func (b *builder) addBlock(block roles.Layout) {
	b.missing -= len(block.Cases)
	b.close()
	b.out.Cases, b.out.Strays = append(b.out.Cases, block.Cases...), append(b.out.Strays, block.Strays...)
}

func (b *builder) addStray(l line) { b.addBlock(roles.Layout{Strays: []int{l.Start}}) }

func (b *builder) begin(start int, old *roles.Case) {
	b.close()
	b.open = &draft{Bounds: roles.Bounds{Start: start, Body: start, End: start}, old: old}
}

func (d *draft) add(l line, inHeader bool) {
	d.End = l.End
	if inHeader && len(d.body) == 0 {
		d.Body = l.End
	} else {
		d.body = append(d.body, l)
	}
}

// close ends the open case.
func (b *builder) close() {
	if b.open == nil {
		return
	}
	c := b.settle(b.open)
	b.open = nil
	valid, ok := b.beforeNewCase(&c)
	if !ok {
		b.out.Cases = append(b.out.Cases, c)
		return
	}
	b.out.Cases = append(b.out.Cases, valid)
	read, _ := recovery.Block(b.now, roles.Range{Start: valid.End, End: c.End})
	b.addBlock(read)
}

// beforeNewCase is for a T that is too large because a case was cut. Lines typed after a
// valid case then start another, once they would be errors in it. It returns the valid case.
func (b *builder) beforeNewCase(c *roles.Case) (valid roles.Case, ok bool) {
	endsInNewError := slices.Contains(c.Edited, c.Counts.Sum()-1)
	if b.missing <= 0 || !endsInNewError || c.ByLines {
		return valid, false
	}
	valid, ok = roles.CaseByCounts(b.now, c.Start)
	ok = ok && valid.Body == c.Body && valid.End < c.End && valid.Verify(b.now)
	return valid, ok
}
