package ide

import (
	"sort"
	"strconv"
	"strings"

	"snakels/parse/syntax"
)

// A slot is the place of one number, whether or not it has been typed yet.
type slot struct {
	kind     slotKind
	caseAt   int            // the case's index; for a new case, the index that it would get
	section  syntax.Section // of a data line
	line     int            // the data line's index in its section
	number   int            // the index in the header or in the pair
	existing bool           // whether the header or the pair has a number already
}

type slotKind int

const (
	countSlot slotKind = iota // T
	headerSlot
	pairSlot
)

// slotAt returns the slot of the number at an offset, or else of the one that would be
// typed there. It fails past the end of a complete line, and after text that is no number.
func (f *File) slotAt(offset int) (slot, bool) {
	line := f.wholeLines(point(offset))
	// Blanks lead up to the next number of the line.
	if rest := strings.TrimLeft(f.Text[offset:max(offset, line.End)], " \t"); rest != "" && !f.followsWord(offset) {
		offset = line.End - len(rest)
	}
	last, at := f.slotBefore(offset)
	if at.Start < at.End && offset <= at.End {
		return last, true
	}
	// The parser leaves out a line that has only its first number, unless a count asks for it.
	_, begun := f.loneNumber(offset)
	begun = begun && at.End < line.Start
	end := offset
	if begun {
		end = line.Start
	}
	if strings.Trim(f.Text[min(at.End, end):end], " \t\r\n\uFEFF") != "" {
		return slot{}, false
	}
	next := slot{kind: headerSlot}
	switch {
	case at.Start == at.End:
		return slot{kind: countSlot}, true
	case last.kind == headerSlot && last.number < 5,
		last.kind == pairSlot && last.number == 0 && at.Start >= line.Start:
		last.number++
		return last, true
	case at.Start >= line.Start: // a third number makes a header of a line that its case does not count
		c := last.caseAt
		return slot{kind: headerSlot, caseAt: c + 1, number: 2}, last.kind == pairSlot && at.End == f.Cases[c].End && last.line >= f.Cases[c].Count(last.section).Value
	case last.kind == headerSlot:
		next = f.newLine(last.caseAt, syntax.Snake, 0)
	case last.kind == pairSlot:
		next = f.newLine(last.caseAt, last.section, last.line+1)
	}
	if begun && !f.followsWord(offset) {
		next.number = 1
	}
	return next, true
}

// loneNumber returns the number before an offset on its line, if that is all there is.
func (f *File) loneNumber(offset int) (int, bool) {
	value, err := strconv.Atoi(strings.TrimSpace(f.lineUpTo(offset)))
	return value, err == nil
}

// StartsLine reports whether only blanks come before an offset on its line.
func (f *File) StartsLine(offset int) bool { return strings.TrimSpace(f.lineUpTo(offset)) == "" }

func (f *File) lineUpTo(offset int) string {
	return f.Text[min(f.wholeLines(point(offset)).Start, offset):offset]
}

func (f *File) followsWord(offset int) bool {
	return offset > 0 && !strings.ContainsAny(f.Text[offset-1:offset], " \t\r\n") && f.Text[:offset] != "\uFEFF"
}

// slotBefore returns the last number that starts at or before an offset. Its span is
// empty if there is none.
func (f *File) slotBefore(offset int) (last slot, at syntax.Span) {
	see := func(s slot, n syntax.Number) {
		if n.Start < n.End && n.Start <= offset {
			s.existing = true
			last, at = s, n.Span
		}
	}
	see(slot{kind: countSlot}, f.Count)
	i := sort.Search(len(f.Cases), func(i int) bool { return f.Cases[i].Start > offset }) - 1
	if i < 0 {
		return last, at
	}
	for j, n := range f.Cases[i].Header {
		see(slot{kind: headerSlot, caseAt: i, number: j}, n)
	}
	for section, pairs := range f.Cases[i].Lines {
		for line, pair := range pairs {
			for j, n := range pair {
				see(slot{kind: pairSlot, caseAt: i, section: syntax.Section(section), line: line, number: j}, n)
			}
		}
	}
	return last, at
}

// newLine returns the first slot of a line typed after the first n lines of a section.
// Where sections meet, it belongs to the first that is short of lines. After a complete
// case it is a header, but after a line too many it is one more.
func (f *File) newLine(i int, section syntax.Section, n int) slot {
	c := &f.Cases[i]
	same := slot{kind: pairSlot, caseAt: i, section: section, line: n}
	for s := section; s <= syntax.Walls; s, n = s+1, 0 {
		switch have := len(c.Lines[s]); {
		case have < c.Count(s).Value:
			return slot{kind: pairSlot, caseAt: i, section: s, line: n}
		case n < have:
			return same
		}
	}
	if same.line > c.Count(section).Value {
		return same
	}
	return slot{kind: headerSlot, caseAt: i + 1}
}
