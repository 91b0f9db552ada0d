package track

import (
	"slices"

	"snakels/parse/internal/recovery"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// headerWords is the fewest words that make any new line a header.
const headerWords = 5

// A builder gathers the lines of the new text into cases.
type builder struct {
	*edit
	out  roles.Layout
	open *draft // the case that the next line may join, or nil
}

// A draft is a case whose lines are yet to be divided among the sections.
type draft struct {
	roles.Bounds
	old  *roles.Case
	body []line
}

// follow returns the layout after the edit. It fails where no roles are left to follow.
func (e *edit) follow() (roles.Layout, bool) {
	old, shift := e.old, len(e.now.Words)-len(e.old.Words)
	near, words := e.reach()
	lines, ok := e.lines(old.Cases[near.Start:near.End], words)
	wholeFile := words.Start < old.TLine.End || near.Len() == len(old.Cases)
	if !ok && wholeFile || len(old.Cases) == 0 || !old.AtLineStart(words.Start) || !old.AtLineStart(words.End) {
		return roles.Layout{}, false
	}
	b := &builder{edit: e, out: roles.Layout{Cases: slices.Clone(old.Cases[:near.Start]), TPending: old.TPending}}
	if old.TLine.End <= words.Start {
		b.setT(old.TLine)
	}
	if ok {
		b.addLines(lines)
	} else {
		b.addBlock(roles.Range{Start: words.Start, End: words.End + shift})
	}
	b.close()
	for _, c := range old.Cases[near.End:] {
		b.out.Cases = append(b.out.Cases, c.Moved(shift))
	}
	b.out.TPending = b.out.TPending && b.out.T(e.now.Tokens).Value != len(b.out.Cases)
	return b.out, len(b.out.Cases) == 0 || b.out.TLine.End <= b.out.Cases[0].Start
}

func (b *builder) setT(line roles.Range) {
	b.out.TLine = line
	b.out.TPending = b.out.TPending || b.out.T(b.now.Tokens).Value != b.old.T(b.old.Tokens).Value
}

func (b *builder) addLines(lines []line) {
	for len(lines) > 0 {
		l, used := lines[0], 1
		switch {
		case l.role == tLine, l.role == fresh && l.Start == 0 && l.Len() == 1 && b.old.TLine.Len() == 0:
			b.setT(l.Range)
		case l.role == stray, l.Len() <= 2 && len(lines) > 1 && lines[1].role == tLine:
			b.close()
		case l.role == header, l.role == data:
			if b.open == nil || b.open.old != l.of {
				b.begin(l.Start, l.of)
			}
			b.open.add(l, l.role == header)
		default:
			for used < len(lines) && (lines[used].role == fresh || lines[used].role == moved) {
				used++
			}
			if cut, ok := b.addCases(lines[:used], lines[used:]); ok {
				used += cut
			} else {
				b.addNew(lines[:used], lines[used:])
			}
		}
		lines = lines[used:]
	}
}

// addCases gives a run of new lines to recovery, if it is whole cases. Where it splits a case,
// the lines that it cuts off from their header go with it, and it returns their number.
func (b *builder) addCases(run, below []line) (cut int, ok bool) {
	block := roles.Range{Start: run[0].Start, End: run[len(run)-1].End}
	if _, whole := recovery.Block(b.now.Tokens, block); !whole || len(run) == 1 || b.moves {
		return 0, false
	}
	for ; b.open != nil && cut < len(below) && below[cut].role == data && below[cut].of == b.open.old; cut++ {
		block.End = below[cut].End
	}
	b.addBlock(block)
	return cut, true
}

// addNew decides each of a run of new lines, given the lines below the run.
func (b *builder) addNew(run, below []line) {
	block := roles.Range{Start: run[0].Start, End: run[len(run)-1].End}
	next, headerLeft := caseBelow(below)
	for _, l := range run {
		d := b.open
		inside := d != nil && next != nil && d.old == next
		afterCase := !inside && !b.moves && (d == nil || !b.isShort(d)) // no line is due in the case above
		switch {
		case d != nil && len(d.body) == 0 && (d.Body-d.Start+l.Len() <= 6 || inside && headerLeft > 0):
			d.add(l, true) // the header goes on
		case afterCase && b.now.IsTitle(l.Start):
			b.close()
		case next != nil && !inside && (headerLeft == 0 || headerLeft+block.Len() == 6), // the case below lacks this header
			next != nil && d == nil && b.moves, // a move makes no case
			inside && l.Len() >= headerWords:   // it splits a case
			b.begin(l.Start, next)
			b.open.add(l, true)
		case d == nil, l.Len() >= headerWords, afterCase && (l.Len() > 2 || b.out.TPending && b.out.T(b.now.Tokens).Value > len(b.old.Cases)):
			b.addBlock(roles.Range{Start: l.Start, End: block.End}) // a new case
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
	due, complete := d.Declared(b.now.Tokens)
	n := d.old.Counts
	copy(due[:], n[:n.Line(n.Sum()-1).Section]) // the sections above the last line's are over
	return complete && len(d.body) < due.Sum()
}

// addBlock leaves some words to recovery.
func (b *builder) addBlock(words roles.Range) {
	read, _ := recovery.Block(b.now.Tokens, words)
	b.close()
	b.out.Cases = append(b.out.Cases, read.Cases...)
}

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
	d := b.open
	if b.open = nil; d == nil {
		return
	}
	c := b.settle(d)
	lines, ok := b.beforeNewCase(&c)
	if !ok {
		b.out.Cases = append(b.out.Cases, c)
		return
	}
	d.body, d.End = d.body[:lines], d.body[lines].Start
	b.out.Cases = append(b.out.Cases, b.settle(d))
	b.addBlock(roles.Range{Start: d.End, End: c.End})
}

// beforeNewCase finds a three-line header that T does not count, among lines that are typed in a
// row after a valid case, and returns how many lines that case keeps. They start a case once they
// are a whole one, or once they fit a header and would be errors as walls.
func (b *builder) beforeNewCase(c *roles.Case) (lines int, ok bool) {
	t := b.now.Tokens
	valid, ok := roles.CaseByCounts(t, c.Start)
	lines = valid.Counts.Sum()
	if !ok || !b.inRow || c.ByLines || valid.Body != c.Body || c.End < valid.End+6 || c.Counts.UpTo(lines) != valid.Counts {
		return 0, false
	}
	next, fits := roles.CaseByCounts(t, valid.End)
	fitsHeader := c.End <= next.End && next.Counts[syntax.Relations] <= next.Counts[syntax.Beans]
	return lines, fitsHeader && (len(c.Edited) > 0 || fits && next.Verify(t)) && c.End == b.now.starts[b.is.End] && valid.Verify(t)
}
