// Package charset reads text that was saved as UTF-16, as Windows PowerShell's > does.
package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
)

// Decode returns a file's text as UTF-8, and whether it was UTF-16.
func Decode(src []byte) (text string, wasUTF16 bool) {
	order := utf16Order(src)
	if order == nil {
		return string(src), false
	}
	units := make([]uint16, 0, len(src)/2+1)
	for ; len(src) >= 2; src = src[2:] {
		units = append(units, order.Uint16(src))
	}
	if len(src) == 1 { // as left by appending a byte, often a line end, with another tool
		units = append(units, uint16(src[0]))
	}
	if units[0] == 0xFEFF {
		units = units[1:]
	}
	return string(utf16.Decode(units)), true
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
