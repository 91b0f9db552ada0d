package lsp

import (
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A mapper converts between byte offsets and LSP positions. Nothing else does.
type mapper struct {
	text  string
	index text.Lines
	utf8  bool
}

func newMapper(src string, utf8 bool) mapper { return mapper{src, text.NewLines(src), utf8} }

func (m mapper) position(offset int) protocol.Position {
	line := m.index.At(offset)
	start, _ := m.index.Bounds(line)
	column := offset - start
	if !m.utf8 {
		_, column = m.index.Measure(start, offset)
	}
	return protocol.Position{Line: uint32(line), Character: uint32(column)}
}

// lineNumber counts from 1.
func (m mapper) lineNumber(offset int) int { return m.index.At(offset) + 1 }

func (m mapper) rangeOf(s syntax.Span) protocol.Range {
	return protocol.Range{Start: m.position(s.Start), End: m.position(s.End)}
}

// offset moves a position that is past its line's end, past the last line or inside
// a character back to the nearest real one.
func (m mapper) offset(p protocol.Position) int {
	if int64(p.Line) >= int64(m.index.Count()) {
		return len(m.text)
	}
	at, end := m.index.Bounds(int(p.Line))
	for left := int64(p.Character); at < end; {
		r, size := utf8.DecodeRuneInString(m.text[at:end])
		if left -= int64(width(r, size, m.utf8)); left < 0 {
			break
		}
		at += size
	}
	return at
}

// width is how many of the client's units a character of size bytes takes.
func width(r rune, size int, utf8 bool) uint32 {
	if utf8 {
		return uint32(size)
	}
	return uint32(utf16.RuneLen(r))
}

func (m mapper) span(r protocol.Range) syntax.Span {
	start, end := m.offset(r.Start), m.offset(r.End)
	return syntax.Span{Start: min(start, end), End: max(start, end)}
}

// maxEdits is more than a judge's file has numbers. Past it, edits are sent as one:
// each takes a hundred bytes of JSON, and editors apply them slowly.
const maxEdits = 10_000

// textEdits takes edits in the order of the text.
func (m mapper) textEdits(edits []syntax.Edit) []protocol.TextEdit {
	if len(edits) > maxEdits {
		all := syntax.Span{Start: edits[0].Start, End: edits[len(edits)-1].End}
		edits = []syntax.Edit{{Span: all, NewText: parse.Apply(m.text[:all.End], edits)[all.Start:]}}
	}
	return convert(edits, func(e syntax.Edit) protocol.TextEdit {
		return protocol.TextEdit{Range: m.rangeOf(e.Span), NewText: e.NewText}
	})
}

// convert maps a slice. It never returns nil, which would be sent as null.
func convert[A, B any](list []A, one func(A) B) []B {
	converted := make([]B, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}
