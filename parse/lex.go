package parse

import (
	"slices"
	"strings"
	"unicode"
	"unsafe"
)

// maxDigits keeps every value, and a sum of a few, inside an int.
const maxDigits = 9 << (^uint(0) >> 63)

// tokens is a text as words that should be numbers, and marks for all else.
type tokens struct {
	text  string
	words []Number
	// lineEnds[i] is the index after the last word on the line of word i.
	lineEnds []int32
	marks    []mark
	lines    int    // that have words
	badWords int    // how many were met, even if lifted since
	seen     []byte // the odd word being read
}

func (t *tokens) lineEnd(i int) int { return int(t.lineEnds[i]) }

// atLineStart reports whether i is the first word of a line, or the end of the file.
func (t *tokens) atLineStart(i int) bool { return i == 0 || t.lineEnd(i-1) == i }

// span covers the words from start up to end.
func (t *tokens) span(start, end int) Span { return Span{t.words[start].Start, t.words[end-1].End} }

func (t *tokens) allValid(start, end int) bool {
	return t.badWords == 0 || !slices.ContainsFunc(t.words[start:end], func(w Number) bool { return !w.Valid })
}

// pairs returns the words from start up to end, two at a time. It shares their memory,
// which is most of a file's.
func (t *tokens) pairs(start, end int) []Pair {
	if end-start < 2 {
		return nil
	}
	return unsafe.Slice((*Pair)(t.words[start:]), (end-start)/2)
}

// estimate counts the runs of digits, and of what is neither digit nor blank. Growing the
// lists instead would double the memory that a large file needs.
func estimate(text string) (digitRuns, otherRuns int) {
	if len(text) < 1<<20 { // here a keystroke's time matters more, and blanks are quick to count
		return strings.Count(text, " ") + strings.Count(text, "\n") + 1, 0
	}
	const blank, digit, other = 0, 1, 2
	var runs [3]int
	last := blank
	for i := range len(text) {
		class := other
		if c := text[i]; isDigit(c) {
			class = digit
		} else if isBlank(c) {
			class = blank
		}
		if class != last {
			runs[class]++
		}
		last = class
	}
	return runs[digit], runs[other]
}

func lex(text string) *tokens {
	digitRuns, otherRuns := estimate(text)
	most := min(digitRuns+otherRuns, len(text)/2+1)
	t := &tokens{text: text, words: make([]Number, 0, most), lineEnds: make([]int32, 0, most), marks: make([]mark, 0, otherRuns)}
	output := sampleOutputAt(text)
	for at := 0; at < output; at++ {
		firstWord, firstMark, badWords := len(t.words), len(t.marks), t.badWords
		if at = t.lexLine(at); t.badWords > badWords {
			t.liftProse(firstWord, firstMark, at)
		}
		t.lines += min(len(t.words)-firstWord, 1)
		for range t.words[firstWord:] {
			t.lineEnds = append(t.lineEnds, int32(len(t.words)))
		}
	}
	if output < len(text) {
		t.marks = append(t.marks, mark{Span{output, len(strings.TrimRight(text, " \t\r\n"))}, sampleOutput})
	}
	return t
}

// lexLine reads up to the next line end and returns its offset.
func (t *tokens) lexLine(at int) int {
	text := t.text
	for at < len(text) {
		start, value := at, 0
		for ; at < len(text) && isDigit(text[at]); at++ {
			value = value*10 + int(text[at]-'0')
		}
		switch {
		case at < len(text) && !isBlank(text[at]) || at-start > maxDigits:
			at = t.lexOdd(start)
			continue
		case at > start:
			t.words = append(t.words, Number{Span{start, at}, value, true})
		}
		if at == len(text) || text[at] == '\n' || text[at] == '\r' {
			break
		}
		at++
	}
	return at
}

func (t *tokens) lexOdd(at int) int {
	m := markAt(t.text, at)
	if m.kind == nil || m.kind.digit {
		return t.lexOddWord(at)
	}
	t.addMark(m)
	return m.End
}

// lexOddWord reads a word that is more than plain digits, as the eye reads it.
func (t *tokens) lexOddWord(start int) int {
	seen := t.seen[:0]
	at, end := start, start
	for at < len(t.text) && !isBlank(t.text[at]) {
		m := markAt(t.text, at)
		if m.kind == nil || t.groupsDigits(at) {
			next := at + runeLen(t.text[at:])
			seen = append(seen, t.text[at:next]...)
			at, end = next, next
			continue
		}
		if !m.kind.inWord {
			break
		}
		t.addMark(m)
		at = m.End
		if m.kind.digit {
			seen, end = append(seen, narrowed(t.text[m.Start:m.End])...), m.End
		}
	}
	t.seen = seen
	value, valid := integer(string(seen))
	if !valid {
		t.badWords++
	}
	t.words = append(t.words, Number{Span{start, end}, value, valid})
	return at
}

// groupsDigits reports whether a comma is that of "1,000" after numbers that blanks separate.
func (t *tokens) groupsDigits(at int) bool {
	rest := t.text[at+1:]
	return t.text[at] == ',' && len(t.lineEnds) < len(t.words) && (len(t.marks) == 0 || t.marks[len(t.marks)-1].End <= t.words[len(t.lineEnds)].Start) &&
		len(rest)-len(strings.TrimLeft(rest, "0123456789")) == 3
}

// addMark joins a run of one kind, such as "),(", into one mark.
func (t *tokens) addMark(m mark) {
	if n := len(t.marks); n > 0 && t.marks[n-1].kind == m.kind && t.marks[n-1].End == m.Start {
		t.marks[n-1].End = m.End
		return
	}
	t.marks = append(t.marks, m)
}

// integer reads what scanf's %d reads, if that is the whole word.
func integer(word string) (value int, ok bool) {
	digits := unsigned(word)
	if !allDigits(digits) || len(strings.TrimLeft(digits, "0")) > maxDigits {
		return 0, false
	}
	for _, c := range []byte(digits) {
		value = value*10 + int(c-'0')
	}
	if word[0] == '-' {
		value = -value
	}
	return value, true
}

func unsigned(word string) string {
	if word != "" && (word[0] == '-' || word[0] == '+') {
		return word[1:]
	}
	return word
}

func allDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
func isDigit(c byte) bool     { return '0' <= c && c <= '9' }
func isBlank(c byte) bool     { return c == ' ' || '\t' <= c && c <= '\r' }
func isProse(r rune) bool     { return unicode.IsLetter(r) || strings.ContainsRune("-=*<>`", r) }
