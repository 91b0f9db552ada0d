package lsp

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"go.lsp.dev/protocol"
)

// A contentChange with no range replaces the whole text.
type contentChange struct {
	Range *protocol.Range `json:"range"`
	Text  string          `json:"text"`
}

// applyChanges makes each change to the result of the one before. It also returns the offset
// in the old text at which they began, or -1 if that text was replaced whole.
func applyChanges(m mapper, changes []contentChange) (_ mapper, began int) {
	for i, change := range slices.Backward(changes) {
		if change.Range == nil {
			m, _ = applyChanges(newMapper(change.Text, m.utf8), changes[i+1:])
			return m, -1
		}
	}
	if len(changes) == 0 {
		return m, -1
	}
	first, room := m.span(*changes[0].Range), 0
	for _, change := range changes {
		room += len(change.Text)
	}
	b := gapBuffer{make([]byte, len(m.text)+room), first.Start, first.Start + room, m.position(first.Start), m.utf8}
	copy(b.bytes, m.text[:b.start])
	copy(b.bytes[b.end:], m.text[b.start:])
	for _, change := range changes {
		b.replace(*change.Range, change.Text)
	}
	// The beginning passes over what a change only sends again, as Neovim's do with a line break.
	began = first.Start
	for sent := changes[0].Text; began < first.End && sent != "" && sent[0] == m.text[began]; sent = sent[1:] {
		began++
	}
	return newMapper(string(b.bytes[:b.start])+string(b.bytes[b.end:]), m.utf8), began
}

// A gapBuffer is a text with a gap at the place of the last change. A change costs only the
// way from the last one. So formatting, which editors send as thousands of changes in the
// order of the text or its reverse, takes linear time. In any other order, each way is copied in bulk.
type gapBuffer struct {
	bytes      []byte
	start, end int               // of the gap
	at         protocol.Position // of the gap
	utf8       bool
}

func (b *gapBuffer) replace(r protocol.Range, text string) {
	if isAfter(r.Start, r.End) {
		r.Start, r.End = r.End, r.Start
	}
	b.seek(r.Start)
	start, at := b.start, b.at
	b.seek(r.End)
	b.start, b.at, b.end = start, at, b.end-len(text)
	copy(b.bytes[b.end:], text)
}

// seek moves the gap to the last place that is not after p, which clamps p as [mapper.offset] does.
func (b *gapBuffer) seek(p protocol.Position) {
	if b.at.Line != p.Line {
		for b.at.Line > p.Line || b.at.Line < p.Line && b.end < len(b.bytes) {
			// A line has at least a byte, so a byte for each line is never too far.
			b.move(int(min(int64(p.Line)-int64(b.at.Line), int64(len(b.bytes)-b.end))), 0)
		}
		b.move(bytes.LastIndexAny(b.bytes[:b.start], "\r\n")+1-b.start, 0)
	}
	for isAfter(b.at, p) {
		r, size := utf8.DecodeLastRune(b.bytes[:b.start])
		b.move(-size, b.at.Character-width(r, size, b.utf8))
	}
	for b.end < len(b.bytes) {
		r, size := utf8.DecodeRune(b.bytes[b.end:])
		next := b.at
		if r != '\n' || b.start == 0 || b.bytes[b.start-1] != '\r' { // else it is one line end with the CR
			if next.Character += width(r, size, b.utf8); r == '\n' || r == '\r' || isAfter(next, p) {
				return
			}
		}
		b.move(size, next.Character)
	}
}

// move shifts the gap by some bytes, to a column that the caller knows, and counts the lines that it passes.
func (b *gapBuffer) move(by int, column uint32) {
	from := max(0, b.start+min(by, 0)-1) // a byte earlier, which may be the CR of a CR LF
	b.at.Line -= lineEnds(b.bytes[from:b.start])
	if by < 0 {
		copy(b.bytes[b.end+by:], b.bytes[b.start+by:b.start])
	} else {
		copy(b.bytes[b.start:], b.bytes[b.end:b.end+by])
	}
	b.start, b.end = b.start+by, b.end+by
	b.at = protocol.Position{Line: b.at.Line + lineEnds(b.bytes[from:b.start]), Character: column}
}

func lineEnds(text []byte) uint32 {
	return uint32(bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n")))
}

func isAfter(a, b protocol.Position) bool {
	return a.Line > b.Line || a.Line == b.Line && a.Character > b.Character
}
