package lex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"snakels/parse/syntax"
)

const byteOrderMark = 0xFEFF

// A Mark is text that is neither a number nor a blank, and that we can read past.
type Mark struct {
	syntax.Span
	Kind Kind
}

func newMark(kind Kind, start, end int) Mark { return Mark{syntax.Span{Start: start, End: end}, kind} }

// A Kind says what a mark is.
type Kind uint8

// The kinds of marks.
const (
	noMark Kind = iota
	LeadingBOM
	Invisible
	NUL
	FullWidth // digits or a sign
	OddSpace
	CtrlZ
	Separator
	Entity // such as "&nbsp;"
	Comment
	Title
	SampleOutput
	// The lexer leaves these two to its caller, who can tell that the fix of a Separator
	// or of an Invisible may change where a number ends.
	OddSeparator
	OddInvisible
)

// InWord reports whether a number goes on after such a mark.
func (k Kind) InWord() bool { return k <= FullWidth }

// IsVisible reports whether a text with such a mark looks different from one without.
func (k Kind) IsVisible() bool { return Separator <= k && k <= OddSeparator }

// IsProse reports whether such a mark is words, which may hold digits.
func (k Kind) IsProse() bool { return Comment <= k && k <= SampleOutput }

// SeparatorName names a separator, and is "" for any other character.
func SeparatorName(r rune) string {
	switch r {
	case ',', '，', '、':
		return "a comma"
	case ';', '；':
		return "a semicolon"
	case '|':
		return "a bar"
	case '(', ')', '[', ']', '{', '}':
		return "a bracket"
	case '"':
		return "a quotation mark"
	}
	return ""
}

// markAt returns the mark that starts at an offset. Its kind is noMark if none does.
func markAt(text string, at int) Mark {
	rest := text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	found := func(kind Kind, size int) Mark { return newMark(kind, at, at+size) }
	switch {
	case r == byteOrderMark && at == 0:
		return found(LeadingBOM, size)
	case r == 0:
		return found(NUL, size)
	case r == 0x1A:
		return found(CtrlZ, size)
	case SeparatorName(r) != "":
		return found(Separator, size)
	case r == '&':
		for _, name := range []string{"&nbsp;", "&nbsp", "&#160;", "&#xa0;", "&#xA0;"} {
			if strings.HasPrefix(rest, name) {
				return found(Entity, len(name))
			}
		}
	case r == '#', strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"):
		return found(Comment, commentLen(rest))
	case r < utf8.RuneSelf:
	case unicode.IsSpace(r), isLatin1Space(text, at):
		return found(OddSpace, size)
	case unicode.Is(unicode.Cf, r):
		return found(Invisible, size)
	case narrow(r) != r:
		return found(FullWidth, size)
	}
	return Mark{}
}

// isLatin1Space tells a no-break space from half a character of an encoding like GBK.
func isLatin1Space(text string, at int) bool {
	plain := func(i int) bool { return i < 0 || i == len(text) || text[i] < 'A' || text[i] == 0xA0 }
	return text[at] == 0xA0 && plain(at-1) && plain(at+1)
}

func commentLen(s string) int {
	block := strings.HasPrefix(s, "/*")
	end := 1
	for end < len(s) && s[end] != '\n' && s[end] != '\r' && (!block || !strings.HasSuffix(s[:end], "*/")) {
		end++
	}
	return len(strings.TrimRight(s[:end], " \t"))
}

func narrow(r rune) rune {
	switch {
	case '０' <= r && r <= '９', r == '－', r == '＋':
		return r - '０' + '0'
	case r == '−':
		return '-'
	}
	return r
}

// Narrow replaces full-width digits and signs by ASCII ones.
func Narrow(s string) string { return strings.Map(narrow, s) }

// RuneLen is the length in bytes of the first character of s.
func RuneLen(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	return size
}
