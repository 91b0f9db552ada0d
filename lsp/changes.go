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
	b := newGapBuffer(m, first.Start, room)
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
// order of the text or its reverse, takes linear time.
type gapBuffer struct {
	bytes      []byte
	start, end int               // of the gap
	at         protocol.Position // of the gap
	utf8       bool
}

func newGapBuffer(m mapper, offset, room int) *gapBuffer {
	b := &gapBuffer{make([]byte, len(m.text)+room), offset, offset + room, m.position(offset), m.utf8}
	copy(b.bytes, m.text[:offset])
	copy(b.bytes[b.end:], m.text[offset:])
	return b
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
	lineStart := func(text []byte) int { return bytes.LastIndexAny(text, "\r\n") + 1 }
	for b.at.Line > p.Line {
		above := b.bytes[:lineStart(b.bytes[:b.start])]
		above = bytes.TrimSuffix(bytes.TrimSuffix(above, []byte("\n")), []byte("\r"))
		b.move(lineStart(above), protocol.Position{Line: b.at.Line - 1})
	}
	for isAfter(b.at, p) {
		r, size := utf8.DecodeLastRune(b.bytes[:b.start])
		b.move(b.start-size, protocol.Position{Line: b.at.Line, Character: b.at.Character - width(r, size, b.utf8)})
	}
	for b.end < len(b.bytes) {
		r, size := utf8.DecodeRune(b.bytes[b.end:])
		next := b.at
		switch {
		case r == '\n' && b.start > 0 && b.bytes[b.start-1] == '\r': // one line end with the CR
		case r == '\n' || r == '\r':
			next = protocol.Position{Line: next.Line + 1}
		default:
			next.Character += width(r, size, b.utf8)
		}
		if isAfter(next, p) {
			return
		}
		b.move(b.start+size, next)
	}
}

// move puts the gap at an offset of the text, whose position is at.
func (b *gapBuffer) move(offset int, at protocol.Position) {
	end := b.end + offset - b.start
	if offset < b.start {
		copy(b.bytes[end:], b.bytes[offset:b.start])
	} else {
		copy(b.bytes[b.start:], b.bytes[b.end:end])
	}
	b.start, b.end, b.at = offset, end, at
}

func isAfter(a, b protocol.Position) bool {
	return a.Line > b.Line || a.Line == b.Line && a.Character > b.Character
}
