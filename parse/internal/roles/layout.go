// Package roles holds the one value that says what each line of a file is. Packages
// recovery and track make a Layout, and package diagnose reports on it. Every place in a
// Layout is the index of a word.
package roles

import (
	"sort"

	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/lex"
	"snakels/parse/syntax"
)

// A Layout says where each case is, and which of its lines belong to which section.
// Any other line is a stray: a title, or the T of a pasted file. It is not changed once it is made.
type Layout struct {
	// TLine is T, the number of cases, with any extra numbers on its line. It is empty if T is missing.
	TLine Range
	// TPending says that the author gave T, and the cases do not match it yet.
	TPending bool
	Cases    []Case
	// Foreign says that the text is no level file at all.
	Foreign bool
}

// CaseAt returns the last case that starts at or before a word, or nil.
func (l Layout) CaseAt(word int) *Case {
	if i := sort.Search(len(l.Cases), func(i int) bool { return l.Cases[i].Start > word }); i > 0 {
		return &l.Cases[i-1]
	}
	return nil
}

// Strays lists the lines that are neither T nor in a case.
func (l Layout) Strays(t *lex.Tokens) []int {
	lines, at := t.Lines(0, l.TLine.Start), l.TLine.End
	for _, c := range l.Cases {
		lines, at = append(lines, t.Lines(at, c.Start)...), c.End
	}
	return append(lines, t.Lines(at, len(t.Words))...)
}

// A Range is the words, or the lines, from Start up to End.
type Range struct{ Start, End int }

// Len counts the words.
func (r Range) Len() int { return r.End - r.Start }

// Moved returns the range as it is when the text before it has gained some words.
func (r Range) Moved(words int) Range { return Range{r.Start + words, r.End + words} }

// Bounds says which words are a case's header and which its body.
type Bounds struct {
	Start, Body, End int
	// AfterGap is for a header that is not six words. It counts the words after the place
	// where some are missing, or after the extra ones.
	AfterGap int
	// ByLines takes each line of the body for a pair. The judge takes two words at a time.
	ByLines bool
}

// A Case says what the lines of one case are. Its data lines are indexed from 0, across
// the sections.
type Case struct {
	Bounds
	// Skipped lists the lines of the body that are no data lines, by their distance from Body.
	Skipped []int
	// Counts is the likeliest reading. It need not be what the header says.
	Counts Counts
	// Rivals are other readings that may have been meant.
	Rivals []Counts
	// Guessed says that the reading was found by a search, not seen in edits.
	Guessed bool
	// Clean says that the case is known to have nothing to report.
	Clean bool

	// Pending says which counts the author gave that the lines do not match yet.
	Pending [4]bool
	// Named has, by data line, the cells of the beans that a relation names. A relation
	// that it lacks means what it says.
	Named map[int][2]level.Cell
	// Edited lists the data lines changed since the case last kept the rules, the latest first.
	Edited []int
	// Meant is set in a case that is shown as the judge reads it, if its author meant another.
	Meant *Case
}

// Readings lists Counts and its rivals.
func (c *Case) Readings() []Counts { return append([]Counts{c.Counts}, c.Rivals...) }

// Moved returns the case as it is when the text before it has gained some words.
func (c Case) Moved(words int) Case {
	c.Start, c.Body, c.End = c.Start+words, c.Body+words, c.End+words
	return c
}

// IsPartialHeader reports whether a case is only part of a header's line. T need not count it yet.
func (b Bounds) IsPartialHeader(t *lex.Tokens) bool {
	words := b.End - b.Start
	return 2 < words && words < 6 && t.LineEnd(b.Start) == b.End
}

// Gap counts the header's words before the missing or extra ones.
func (b Bounds) Gap() int { return min(b.Body-b.Start, 6) - b.AfterGap }

// T returns the declared number of cases.
func (l *Layout) T(t *lex.Tokens) syntax.Number {
	if l.TLine.Len() == 0 {
		return syntax.Number{}
	}
	return t.Words[l.TLine.Start]
}

// A CaseCount counts the cases of a file, and those among them that T may leave out.
type CaseCount struct {
	All     int
	Partial int // see [Bounds.IsPartialHeader]
	Pasted  int // counted by the T of a pasted file
}

// Contradicts reports whether T is a usable number, but not that of the cases.
func (n CaseCount) Contradicts(t syntax.Number) bool {
	return check.CaseBounds.Admit(t) && t.Value != n.All && t.Value != n.All-n.Partial && t.Value != n.All-n.Pasted
}
