// Package parse reads level files of the judge problem HDU 2605 "Snake".
//
// It never fails and does no I/O: any bytes give a [File] with a span for every
// number, a [Diagnostic] for everything wrong and a [Level] for every valid case.
// It knows byte offsets, but nothing of editors' positions or of searching.
//
// Text flows one way: lex finds the words, recovery or track decides what each line is,
// and diagnose says what is wrong. docs/recovery.md has the rules.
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

// What a text holds, under names that other modules can import.
type (
	// File is the likeliest reading of a text.
	File = syntax.File
	// Case is one level as it stands in the text.
	Case = syntax.Case
	// Level is one case, in the order of its lines.
	Level = level.Level
	// Cell is a place on the board. Rows and columns count from 1.
	Cell = level.Cell
	// Relation says that bean Key unlocks bean Bean. Beans count from 1.
	Relation = level.Relation
)

// Parse reads a level file.
//
// The judge reads integers and ignores line breaks, and a file that is free of
// errors when read so is read so. Any other has an error. Its lines are then
// evidence, and the reading with the fewest slips wins.
func Parse(src []byte) *File {
	if len(src) > level.MaxFileSize {
		return diagnose.TooLarge(string(src))
	}
	content, wasUTF16 := text.Decode(src)
	tokens, marks := lex.Split(content)
	return diagnose.File(tokens, marks, recovery.File(tokens), wasUTF16)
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
