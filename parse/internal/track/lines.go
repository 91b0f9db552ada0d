package track

import (
	"slices"

	"snakels/parse/internal/roles"
)

// A role is what a line was before the edit.
type role uint8

const (
	fresh    role = iota // the edit added it
	replaced             // it is in a case that the edit replaced, so its role is void
	tLine
	stray
	header
	data
	wholeCase // not a line, but a case that the edit did not come near
)

// A line is a line of the text, with the role that it had.
type line struct {
	roles.Range
	role    role
	of      *roles.Case // the old case
	index   int         // of a data line in that case
	moved   bool        // the edit only moved it, so it is fresh, but has its old case and index
	changed bool        // the edit wrote it
}

func (l line) isReplaced() bool { return l.role == replaced }
func (l line) isNew() bool      { return l.role == fresh || l.role == replaced }
func (l line) isOfCase() bool   { return l.role == header || l.role == data || l.role == wholeCase }

// oldLines lists the lines of the old text. It returns nil if they say nothing of the cases,
// or if the edit is too large to be worth tracking.
func (e *edit) oldLines() (lines []line) {
	old, words := e.old, 0
	for _, h := range e.hunks {
		words += h.old.Len() + h.now.Len()
	}
	if len(old.Cases) == 0 || words > roles.MaxBody {
		return nil
	}
	_, added := e.size()
	_, mostOfFile := changes(e.hunks, 0, len(old.Words))
	at, hunks := 0, e.hunks
	upTo := func(end int) {
		for ; at < end; at = old.LineEnd(at) {
			lines = append(lines, line{Range: roles.Range{Start: at, End: old.LineEnd(at)}, role: stray})
			if at == old.TLine.Start && old.TLine.Len() > 0 {
				lines[len(lines)-1].role = tLine
			}
		}
	}
	for i := range old.Cases {
		c := &old.Cases[i]
		// A hunk just above a case concerns it only if it lacks some of its header.
		for len(hunks) > 0 && (hunks[0].old.End < c.Start || hunks[0].old.End == c.Start && c.Body-c.Start >= 6) {
			hunks = hunks[1:]
		}
		near := len(hunks) > 0 && hunks[0].old.Start <= c.End
		if !old.AtLineStart(c.Start) || near && c.End-c.Start > roles.MaxBody {
			return nil
		}
		if upTo(c.Start); near {
			touched, mostly := changes(hunks, c.Start, c.End)
			lines = append(lines, old.linesOf(c, added > 1 && (mostly || touched && mostOfFile))...)
		} else {
			lines = append(lines, line{Range: roles.Range{Start: c.Start, End: c.End}, role: wholeCase, of: c})
		}
		at = c.End
	}
	upTo(len(old.Words))
	return lines
}

// changes reports whether some hunks remove any of the old words from start up to end, and
// whether they change at least half of them.
func changes(hunks []hunk, start, end int) (some, most bool) {
	removed, added := 0, 0
	for _, h := range hunks {
		if h.old.Start >= end {
			break
		}
		if h.old.End > start {
			removed, added = removed+min(h.old.End, end)-max(h.old.Start, start), added+h.now.Len()
		}
	}
	return removed > 0, removed > 0 && removed+max(removed, added) >= 2*(end-start-removed)
}

// linesOf lists the lines of a case. They have no roles if its pairs are not its lines, or
// if its header is too short to have divided them.
func (v version) linesOf(c *roles.Case, isReplaced bool) []line {
	index, lines := 0, make([]line, 0, (c.End-c.Start)/2)
	for at := c.Start; at < c.End; at = v.LineEnd(at) {
		l := line{Range: roles.Range{Start: at, End: v.LineEnd(at)}, role: header, of: c}
		if c.Skips(at) {
			l.role = fresh
		} else if at >= c.Body {
			l.role, l.index = data, index
			index++
		}
		lines = append(lines, l)
	}
	if isReplaced || index != c.Counts.Sum() || !v.AtLineStart(c.Body) || !c.ByLines && v.BrokenPairs(c.Body, c.End) > 0 {
		for i := range lines {
			lines[i].role = replaced
		}
	}
	return lines
}

// lines applies the hunks to the old lines. Where a hunk has as many lines as it had,
// each was changed in place and keeps its role.
func (e *edit) lines() (lines []line) {
	old, shift := e.oldLines(), 0
	if old == nil {
		return nil
	}
	var moved line
	if from, ok := e.movedLine(); ok {
		moved = old[slices.IndexFunc(old, func(l line) bool { return l.Start == from })]
	}
	lines = make([]line, 0, len(old)+1)
	keep := func(upTo int) {
		for ; len(old) > 0 && old[0].Start < upTo; old = old[1:] {
			l := old[0]
			l.Range = l.Moved(shift)
			lines = append(lines, l)
		}
	}
	for _, h := range e.hunks {
		keep(h.old.Start)
		gone, firsts := e.old.CountLines(h.old.Start, h.old.End), e.now.Lines(h.now.Start, h.now.End)
		if above := len(lines) - 1; h.unsure && lines[above].role == data {
			lines[above].role = fresh
		}
		wasReplaced := slices.ContainsFunc(old[:gone], line.isReplaced)
		for j, at := range firsts {
			l := line{}
			switch {
			case wasReplaced:
				l.role = replaced
			case gone == len(firsts):
				l = old[j]
			case moved.role == data:
				l = line{of: moved.of, index: moved.index, moved: true}
			}
			l.Range, l.changed = roles.Range{Start: at, End: e.now.LineEnd(at)}, true
			if l.role == stray || l.role == data && l.Len() >= headerWords {
				l.role = fresh
			}
			lines = append(lines, l)
		}
		old, shift = old[gone:], h.now.End-h.old.End
	}
	keep(len(e.old.Words))
	return lines
}
