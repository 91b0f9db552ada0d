package parse

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const byteOrderMark = 0xFEFF

// A mark is text that is neither a number nor a blank, and that we can read past.
type mark struct {
	Span
	kind *markKind
}

type markKind struct {
	code    Code
	message string // a %s in it stands for the first offender
	fix     string
	inWord  bool // does not end a number
	digit   bool // is part of the number
	prose   bool // may hold digits, so removing it is not a safe fix
}

var (
	leadingBOM = &markKind{code: StrayCharacter, inWord: true,
		message: "the file starts with a byte order mark (BOM), where scanf stops", fix: "Remove the byte order mark"}
	invisible = &markKind{code: StrayCharacter, inWord: true,
		message: "%s is an invisible, zero-width character, where scanf stops", fix: "Remove the invisible characters"}
	oddSpace = &markKind{code: StrayCharacter,
		message: "%s looks like a space, but scanf stops at it", fix: "Use plain spaces"}
	fullWidth = &markKind{code: StrayCharacter, inWord: true, digit: true,
		message: "%s is a full-width or typographic character, where scanf stops", fix: "Use plain digits"}
	ctrlZ = &markKind{code: StrayCharacter,
		message: "Ctrl-Z is an old end-of-file mark, where scanf stops", fix: "Remove Ctrl-Z"}
	nul = &markKind{code: StrayCharacter, inWord: true,
		message: "the file has NUL bytes, as UTF-16 does, and scanf stops at them", fix: "Remove the NUL bytes"}
	separator = &markKind{code: BadNumber,
		message: "numbers are separated by spaces, but here is %s", fix: "Separate the numbers with spaces"}
	oddSeparator = &markKind{code: BadNumber,
		message: "numbers are separated by spaces, but here is %s, on a line that spaces alone would not mend", fix: "Replace with spaces all the same"}
	sampleOutput = &markKind{code: BadNumber, prose: true,
		message: "this is the sample's output, pasted with its input: a level file holds no answers", fix: "Remove the sample's output and headings"}
	entity = &markKind{code: BadNumber,
		message: "%s is a web page's way to write a space", fix: "Replace the HTML with spaces"}
	comment = &markKind{code: BadNumber, prose: true,
		message: "%s looks like a comment, and the format has none", fix: "Remove the comments"}
	title = &markKind{code: BadNumber, prose: true,
		message: "%s looks like a title, but the file holds only numbers", fix: "Remove the title lines"}
)

// separatorName is "" for any other character.
func separatorName(r rune) string {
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

// markAt returns the mark that starts at an offset. Its kind is nil if none does.
func markAt(text string, at int) mark {
	rest := text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	found := func(kind *markKind, size int) mark { return mark{Span{at, at + size}, kind} }
	switch {
	case r == byteOrderMark && at == 0:
		return found(leadingBOM, size)
	case r == 0:
		return found(nul, size)
	case r == 0x1A:
		return found(ctrlZ, size)
	case separatorName(r) != "":
		return found(separator, size)
	case r == '&':
		for _, name := range []string{"&nbsp;", "&nbsp", "&#160;", "&#xa0;", "&#xA0;"} {
			if strings.HasPrefix(rest, name) {
				return found(entity, len(name))
			}
		}
	case r == '#', strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"):
		return found(comment, commentLen(rest))
	case r < utf8.RuneSelf:
	case unicode.IsSpace(r), isLatin1Space(text, at):
		return found(oddSpace, size)
	case unicode.Is(unicode.Cf, r):
		return found(invisible, size)
	case narrow(r) != r:
		return found(fullWidth, size)
	}
	return mark{}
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

func narrowed(s string) string { return strings.Map(narrow, s) }

func runeLen(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	return size
}
