// Package text holds what any text needs: its lines, UTF-16, and counts in words.
package text

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Lines finds the lines of a text by number and by byte offset. They count from 0, and end at
// LF, CRLF or a lone CR.
type Lines struct {
	text   string
	starts []int
	// wide lists the characters of more than one byte, so that a column costs a
	// search, not a walk along a line that may be megabytes long.
	wide []wideRune
}

// A wideRune holds how many bytes more than characters, and than UTF-16 units,
// the text has up to its end.
type wideRune struct{ end, overRunes, overUnits int32 }

// NewLines indexes a text.
func NewLines(text string) Lines {
	x := Lines{text: text, starts: make([]int, 1, strings.Count(text, "\n")+1)}
	var last wideRune
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' || c == '\r' && !strings.HasPrefix(text[i+1:], "\n"):
			x.starts = append(x.starts, i+1)
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(text[i:])
			if size == 1 {
				continue // not UTF-8, as most of a program or an image is
			}
			last = wideRune{int32(i + size), last.overRunes + int32(size-1), last.overUnits + int32(size-utf16.RuneLen(r))}
			x.wide = append(x.wide, last)
			i += size - 1
		}
	}
	return x
}

// Measure counts the characters, and the UTF-16 units, between two offsets.
func (x Lines) Measure(start, end int) (runes, units int) {
	upTo := func(offset int) wideRune {
		if i := sort.Search(len(x.wide), func(i int) bool { return int(x.wide[i].end) > offset }); i > 0 {
			return x.wide[i-1]
		}
		return wideRune{}
	}
	a, b := upTo(start), upTo(end)
	return end - start - int(b.overRunes-a.overRunes), end - start - int(b.overUnits-a.overUnits)
}

// Text returns what was indexed.
func (x Lines) Text() string { return x.text }

// Count is the number of lines. The last may be empty.
func (x Lines) Count() int { return len(x.starts) }

// At returns the line that holds an offset.
func (x Lines) At(offset int) int { return sort.SearchInts(x.starts, offset+1) - 1 }

// Bounds returns the offsets of a line, without its line end.
func (x Lines) Bounds(line int) (start, end int) {
	start, end = x.starts[line], len(x.text)
	if line+1 < len(x.starts) {
		end = x.starts[line+1]
	}
	return start, start + len(strings.TrimRight(x.text[start:end], "\r\n"))
}

// LineEnd returns the text's first line end, or LF if it has none.
func LineEnd(text string) string {
	i := strings.IndexAny(text, "\r\n")
	if i < 0 {
		return "\n"
	}
	return text[i : i+breakLen(text[i:])]
}

// breakLen is the length of the line end that s starts with, or 0.
func breakLen(s string) int {
	switch {
	case strings.HasPrefix(s, "\r\n"):
		return 2
	case s != "" && isBreak(s[0]):
		return 1
	}
	return 0
}

// Removal widens text[start:end] to what must go with it so that no hole is
// left: its whole line if it stands alone, or else the blanks on one side.
func Removal(text string, start, end int) (int, int) {
	before := len(strings.TrimRight(text[:start], " \t"))
	after := len(text) - len(strings.TrimLeft(text[end:], " \t"))
	switch {
	case before > 0 && !isBreak(text[before-1]):
		return before, end
	case after == len(text):
		return before, after
	case isBreak(text[after]):
		return before, after + breakLen(text[after:])
	}
	return start, after
}

func isBreak(c byte) bool { return c == '\n' || c == '\r' }
