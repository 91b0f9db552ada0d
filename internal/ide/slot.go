package ide

import (
	"sort"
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
	if strings.Trim(f.Text[min(at.End, offset):offset], " \t\r\n\uFEFF") != "" {
		return slot{}, false
	}
	switch {
	case at.Start == at.End:
		return slot{kind: countSlot}, true
	case last.kind == headerSlot && last.number < 5,
		last.kind == pairSlot && last.number == 0 && at.Start >= line.Start:
		last.number++
		return last, true
	case at.Start >= line.Start:
		return slot{}, false
	case last.kind == countSlot:
		return slot{kind: headerSlot}, true
	case last.kind == headerSlot:
		return f.newLine(last.caseAt, syntax.Snake, 0), true
	}
	return f.newLine(last.caseAt, last.section, last.line+1), true
}

// startedHeader returns the slot after the first one or two numbers of a line that follows
// a complete case. Unless T counts another case, the parser sees a header only from the third.
func (f *File) startedHeader(offset int) (slot, bool) {
	typed := f.lineUpTo(offset)
	numbers := len(strings.Fields(typed))
	last, _ := f.slotBefore(offset)
	if last.kind != pairSlot || strings.Trim(typed, "0123456789 \t") != "" || numbers < 1 || numbers > 2 {
		return slot{}, false
	}
	if numbers == 2 && last.line < f.Cases[last.caseAt].Count(last.section).Value {
		return slot{}, false // the header counts this line
	}
	s := f.newLine(last.caseAt, last.section, last.line+1)
	if s.number = numbers; f.followsWord(offset) {
		s.number--
	}
	return s, s.kind == headerSlot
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
// case it is a header.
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
	return slot{kind: headerSlot, caseAt: i + 1}
}
