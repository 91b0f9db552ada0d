// Package parse reads level files of the judge problem HDU 2605 "Snake".
//
// It never fails and does no I/O: any bytes give a [File] with a span for every
// number, a [Diagnostic] for everything wrong and a [Level] for every valid case.
// It knows byte offsets, but nothing of editors' positions or of searching.
//
// Text flows one way: lex finds the words, recovery or track decides what each line is,
// and diagnose says what is wrong. docs/recovery.md follows a file and an edit through.
package parse

import (
	"slices"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/internal/diagnose"
	"snakels/parse/internal/lex"
	"snakels/parse/internal/recovery"
	"snakels/parse/syntax"
)

// The plain data of a level, under names that other modules can import.
type (
	// Level is one case, in the order of its lines.
	Level = level.Level
	// Cell is a place on the board. Rows and columns count from 1.
	Cell = level.Cell
	// Relation says that bean Key unlocks bean Bean. Beans count from 1.
	Relation = level.Relation
)

// A File is the likeliest reading of a text.
type File struct {
	// Text is what all spans refer to: the source, decoded if it was UTF-16.
	Text string
	// Count is T, the declared number of cases.
	Count       syntax.Number
	Cases       []Case
	Diagnostics []syntax.Diagnostic // in the order of the text
	// Omitted counts the diagnostics past the first 10,000 errors and 10,000 warnings.
	Omitted int
}

// HasErrors reports whether the file has an error anywhere.
func (f *File) HasErrors() bool {
	return slices.ContainsFunc(f.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code.Severity() == syntax.Error })
}

// A Case is one level as it stands in the text.
type Case struct {
	syntax.Span
	// Header is H, W, L, K, R and N.
	Header [6]syntax.Number
	// Lines holds each [Section] as the text has it, which in a case with
	// errors may be more or fewer lines than the header declares.
	Lines [4][]syntax.Pair
	// Level is nil if the case has an error.
	Level *level.Level
	// Rivals are the other ways to read the lines of a case whose counts are wrong, where
	// nothing shows which was meant.
	Rivals [][4][]syntax.Pair
}

// Count returns the header's count of a section.
func (c *Case) Count(s syntax.Section) syntax.Number { return c.Header[2+s] }

// HeaderSpan covers the six numbers of the header.
func (c *Case) HeaderSpan() syntax.Span { return syntax.Span{Start: c.Start, End: c.Header[5].End} }

// Parse reads a level file.
//
// The judge reads integers and ignores line breaks, and a file that is free of
// errors when read so is read so. Any other has an error. Its lines are then
// evidence, and the reading with the fewest slips wins.
func Parse(src []byte) *File {
	if len(src) > level.MaxFileSize {
		return newFile(string(src), diagnose.TooLarge())
	}
	content, wasUTF16 := text.Decode(src)
	tokens, marks := lex.Split(content)
	return newFile(content, diagnose.File(tokens, marks, recovery.File(tokens), wasUTF16))
}

func newFile(text string, r diagnose.Report) *File {
	f := &File{Text: text, Count: r.Count, Cases: make([]Case, len(r.Cases)), Diagnostics: r.Diagnostics, Omitted: r.Omitted}
	for i := range r.Cases {
		c := &r.Cases[i]
		f.Cases[i] = Case{Span: c.Span, Header: c.Header, Lines: c.Lines, Rivals: c.Rivals}
		if !c.HasError {
			f.Cases[i].Level = f.Cases[i].level()
		}
	}
	return f
}

func (c *Case) level() *level.Level {
	cells := func(s syntax.Section) []level.Cell {
		list := slices.Grow([]level.Cell(nil), len(c.Lines[s]))
		for i := range c.Lines[s] {
			p := &c.Lines[s][i]
			list = append(list, level.Cell{Row: p[0].Value, Col: p[1].Value})
		}
		return list
	}
	l := &level.Level{Height: c.Header[0].Value, Width: c.Header[1].Value, Snake: cells(syntax.Snake), Beans: cells(syntax.Beans), Walls: cells(syntax.Walls)}
	l.Relations = slices.Grow(l.Relations, len(c.Lines[syntax.Relations]))
	for _, p := range c.Lines[syntax.Relations] {
		l.Relations = append(l.Relations, level.Relation{Key: p[0].Value, Bean: p[1].Value})
	}
	return l
}

// Integers reads a file that should hold only integers, such as an answer file,
// as tolerantly as [Parse] reads a level. It reports whether that is all it holds.
func Integers(src []byte) (values []int, ok bool) {
	content, _ := text.Decode(src)
	t, marks := lex.Split(content)
	if !t.AllValid(0, len(t.Words)) || slices.ContainsFunc(marks, func(m lex.Mark) bool { return m.Kind.IsVisible() }) {
		return nil, false
	}
	values = slices.Grow(values, len(t.Words))
	for _, w := range t.Words {
		values = append(values, w.Value)
	}
	return values, true
}

// Apply returns the text with the edits made. They must be in order and not overlap.
func Apply(text string, edits []syntax.Edit) string {
	var b strings.Builder
	at := 0
	for _, e := range edits {
		b.WriteString(text[at:e.Start])
		b.WriteString(e.NewText)
		at = e.End
	}
	b.WriteString(text[at:])
	return b.String()
}
