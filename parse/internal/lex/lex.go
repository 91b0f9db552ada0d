package lex

import (
	"strconv"
	"strings"

	"snakels/parse/syntax"
)

// MaxDigits keeps every value, and a sum of a few, inside an int.
const MaxDigits = 9 << (^uint(0) >> 63)

type lexer struct {
	*Tokens
	marks []Mark
	word  []byte // the word being read, without its marks
}

// Split returns the words of a text, and its marks in order.
func Split(text string) (*Tokens, []Mark) {
	most := min(strings.Count(text, " ")+strings.Count(text, "\n"), len(text)/2) + 1 // growing would double a large file's memory
	t := &lexer{}
	t.Tokens = &Tokens{Text: text, Words: make([]syntax.Number, 0, most), lineEnds: make([]int32, 0, most)}
	output := sampleOutputAt(text)
	for at := 0; at < output; at++ {
		firstWord, firstMark, badWords := len(t.Words), len(t.marks), t.BadWords
		at = t.lexLine(at)
		if t.BadWords > badWords {
			t.markProse(firstWord, firstMark, at)
		}
		for range len(t.Words) - firstWord {
			t.lineEnds = append(t.lineEnds, int32(len(t.Words)))
		}
	}
	if output < len(text) {
		t.marks = append(t.marks, newMark(SampleOutput, output, len(strings.TrimRight(text, " \t\r\n"))))
	}
	return t.Tokens, t.marks
}

// lexLine reads up to the next line end and returns its offset.
func (t *lexer) lexLine(at int) int {
	text := t.Text
	for at < len(text) {
		start, value := at, 0
		for ; at < len(text) && isDigit(text[at]); at++ {
			value = value*10 + int(text[at]-'0')
		}
		switch {
		case at < len(text) && !IsBlank(text[at]) || at-start > MaxDigits:
			at = t.lexOdd(start)
			continue
		case at > start:
			t.Words = append(t.Words, syntax.Number{Span: syntax.Span{Start: start, End: at}, Value: value, Valid: true})
		}
		if at == len(text) || text[at] == '\n' || text[at] == '\r' {
			break
		}
		at++
	}
	return at
}

// lexOdd reads a mark, or a word that is more than plain digits, and returns its end.
func (t *lexer) lexOdd(at int) int {
	m := markAt(t.Text, at)
	if m.Kind == noMark || m.Kind == FullWidth {
		return t.lexOddWord(at)
	}
	t.addMark(m)
	return m.End
}

// lexOddWord reads a word as a person would: invisible characters do not end it.
func (t *lexer) lexOddWord(start int) int {
	word := t.word[:0]
	at, end := start, start
	for at < len(t.Text) && !IsBlank(t.Text[at]) {
		m := markAt(t.Text, at)
		if m.Kind == noMark {
			next := at + RuneLen(t.Text[at:])
			word = append(word, t.Text[at:next]...)
			at, end = next, next
			continue
		}
		if !m.Kind.InWord() {
			break
		}
		t.addMark(m)
		at = m.End
		if m.Kind == FullWidth {
			word, end = append(word, Narrow(t.Text[m.Start:m.End])...), m.End
		}
	}
	t.word = word
	value, valid := integer(string(word))
	if !valid {
		t.BadWords++
	}
	t.Words = append(t.Words, syntax.Number{Span: syntax.Span{Start: start, End: end}, Value: value, Valid: valid})
	return at
}

// addMark joins a run of one kind, such as "),(", into one mark.
func (t *lexer) addMark(m Mark) {
	if n := len(t.marks); n > 0 && t.marks[n-1].Kind == m.Kind && t.marks[n-1].End == m.Start {
		t.marks[n-1].End = m.End
		return
	}
	t.marks = append(t.marks, m)
}

// integer reads what scanf's %d reads, if that is the whole word.
func integer(word string) (value int, ok bool) {
	value, err := strconv.Atoi(word)
	if err != nil || len(strings.TrimLeft(word, "+-0")) > MaxDigits {
		return 0, false
	}
	return value, true
}

// AllDigits reports whether s is one or more ASCII digits.
func AllDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// IsBlank reports whether scanf skips a byte.
func IsBlank(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
