package parse

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

// decode returns the source as UTF-8. Windows PowerShell's > writes UTF-16.
func decode(src []byte) (string, findings) {
	order := utf16Order(src)
	if order == nil {
		return string(src), nil
	}
	units := make([]uint16, 0, len(src)/2+1)
	for ; len(src) >= 2; src = src[2:] {
		units = append(units, order.Uint16(src))
	}
	if len(src) == 1 { // as left by appending a byte, often a line end, with another tool
		units = append(units, uint16(src[0]))
	}
	if units[0] == byteOrderMark {
		units = units[1:]
	}
	text := string(utf16.Decode(units))

	var found findings
	_, first := utf8.DecodeRuneInString(text)
	d := found.add(StrayCharacter, Span{0, first}, "the file is UTF-16, which scanf cannot read")
	d.Fixes = []Fix{{Title: "Save as UTF-8", Safe: true}} // no edits: writing File.Text does it
	return text, found
}

// utf16Order returns nil unless src is UTF-16. With no byte order mark, the
// sign is a zero in every other byte.
func utf16Order(src []byte) binary.ByteOrder {
	zerosAt := func(i int) bool {
		return len(src) >= 4 && src[i] == 0 && src[i+2] == 0 && src[1-i] != 0 && src[3-i] != 0
	}
	switch {
	case bytes.HasPrefix(src, []byte{0xFF, 0xFE}), zerosAt(1):
		return binary.LittleEndian
	case bytes.HasPrefix(src, []byte{0xFE, 0xFF}), zerosAt(0):
		return binary.BigEndian
	}
	return nil
}
