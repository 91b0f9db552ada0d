package lsp

import (
	"math/rand/v2"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
)

// applyChanges makes each change to the result of the one before. Only the first may
// lack a range. They may be many, in any order and on one line, so none may cost a pass
// over the text or over its line.
func applyChanges(m mapper, changes []contentChange) mapper {
	if len(changes) > 0 && changes[0].Range == nil {
		m, changes = newMapper(changes[0].Text, m.utf8), changes[1:]
	}
	switch len(changes) {
	case 0:
		return m
	case 1: // a keystroke
		at := m.span(*changes[0].Range)
		return newMapper(m.text[:at.Start]+changes[0].Text+m.text[at.End:], m.utf8)
	}
	ruler := ruler{m.utf8}
	text := ruler.rope(m.text)
	for _, change := range changes {
		start, end := change.Range.Start, change.Range.End
		if isAfter(start, end) {
			start, end = end, start
		}
		head, tail := ruler.cut(text, reach{}, end)
		head, _ = ruler.cut(head, reach{}, start)
		text = join(join(head, ruler.rope(change.Text)), tail)
	}
	var b strings.Builder
	text.writeTo(&b)
	return newMapper(b.String(), m.utf8)
}

// A rope is a text as a tree of short pieces, balanced by chance. nil is empty.
type rope struct {
	left, right *rope
	piece       string
	own, all    reach // of the piece, and of the whole tree
	pieces      int
}

const pieceSize = 256

// A reach is the position at the end of a text.
type reach struct {
	protocol.Position
	first, last byte // to see a CRLF that lies across two texts
	filled      bool
}

// then returns the reach of two texts in a row.
func (a reach) then(b reach) reach {
	switch {
	case !a.filled:
		return b
	case !b.filled:
		return a
	case b.Line == 0:
		b.Character += a.Character
	case a.last == '\r' && b.first == '\n':
		b.Line--
	}
	b.Line, b.first = a.Line+b.Line, a.first
	return b
}

func isAfter(a, b protocol.Position) bool {
	return a.Line > b.Line || a.Line == b.Line && a.Character > b.Character
}

// A ruler measures text in the client's units.
type ruler struct{ utf8 bool }

// step returns the reach and the bytes of a text's first character.
func (u ruler) step(text string) (reach, int) {
	r, size := utf8.DecodeRuneInString(text)
	one := reach{first: text[0], last: text[0], filled: true}
	switch {
	case r == '\r' || r == '\n':
		one.Line = 1
	case u.utf8:
		one.Character = uint32(size)
	default:
		one.Character = uint32(utf16.RuneLen(r))
	}
	return one, size
}

func (u ruler) rope(text string) (all *rope) {
	for text != "" {
		leaf, end := &rope{}, 0
		for end < min(len(text), pieceSize) {
			one, size := u.step(text[end:])
			leaf.own, end = leaf.own.then(one), end+size
		}
		leaf.piece, text = text[:end], text[end:]
		all = join(all, leaf.with(nil, nil))
	}
	return all
}

// cut uses up a rope that follows some text. It cuts at the last place that is not
// after a position, which clamps it as [mapper.offset] does.
func (u ruler) cut(r *rope, before reach, at protocol.Position) (head, tail *rope) {
	if r == nil {
		return nil, nil
	}
	start := before.then(r.left.reach())
	if isAfter(start.Position, at) {
		head, tail = u.cut(r.left, before, at)
		return head, r.with(tail, r.right)
	}
	if end := start.then(r.own); !isAfter(end.Position, at) {
		head, tail = u.cut(r.right, end, at)
		return r.with(r.left, head), tail
	}
	for i := 0; ; {
		one, size := u.step(r.piece[i:])
		if start = start.then(one); isAfter(start.Position, at) {
			return join(r.left, u.rope(r.piece[:i])), join(u.rope(r.piece[i:]), r.right)
		}
		i += size
	}
}

// join uses up two ropes. Each piece is as likely as any other to become the root.
func join(a, b *rope) *rope {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case rand.IntN(a.pieces+b.pieces) < a.pieces:
		return a.with(a.left, join(a.right, b))
	}
	return b.with(join(a, b.left), b.right)
}

func (r *rope) with(left, right *rope) *rope {
	r.left, r.right = left, right
	r.all, r.pieces = left.reach().then(r.own).then(right.reach()), left.count()+1+right.count()
	return r
}

func (r *rope) reach() reach {
	if r == nil {
		return reach{}
	}
	return r.all
}

func (r *rope) count() int {
	if r == nil {
		return 0
	}
	return r.pieces
}

func (r *rope) writeTo(b *strings.Builder) {
	if r != nil {
		r.left.writeTo(b)
		b.WriteString(r.piece)
		r.right.writeTo(b)
	}
}
