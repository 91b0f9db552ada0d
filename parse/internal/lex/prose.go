package lex

import (
	"regexp"
	"strings"
	"unicode"
)

// markProse turns a title line, or a remark after a line's numbers, from words
// into one mark. It leaves a short line such as "abc 5" or "Case 2": only the
// counts can tell whether that stands for a data line.
func (t *lexer) markProse(firstWord, firstMark, lineEnd int) {
	words := t.Words[firstWord:]
	numbers, leading := 0, 0
	for i, w := range words {
		if w.Valid {
			numbers++
			if leading == i {
				leading++
			}
		}
	}
	bad := words[leading]
	m := newMark(Comment, bad.Start, len(strings.TrimRight(t.Text[:lineEnd], " \t")))
	long := len(words) > 2 || len(t.marks) > firstMark && t.marks[len(t.marks)-1].Kind == Comment
	atTop := firstWord == 0 && len(words) == 2
	switch {
	case !strings.ContainsFunc(t.Text[bad.Start:bad.End], isProse) || strings.ContainsAny(t.Text[bad.Start:bad.End], "0123456789"):
		return
	case leading == 0 && 2*numbers <= len(words) && (long || atTop):
		m.Kind = Title
		t.Titles++
	case leading == 6 && numbers <= 7, leading == 2 && numbers <= 3:
		m.Kind = Comment
	default:
		return
	}
	t.Words = t.Words[:firstWord+leading]
	for len(t.marks) > firstMark && t.marks[len(t.marks)-1].Start >= m.Start {
		t.marks = t.marks[:len(t.marks)-1]
	}
	// A bracket that opens the remark is part of it.
	if n := len(t.marks); n > firstMark && t.marks[n-1].Kind == Separator && t.marks[n-1].Start >= t.lastWordEnd() {
		m.Start, t.marks = t.marks[n-1].Start, t.marks[:n-1]
	}
	t.marks = append(t.marks, m)
}

func isProse(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("-=*<>`", r) }

func (t *lexer) lastWordEnd() int {
	if len(t.Words) == 0 {
		return 0
	}
	return t.Words[len(t.Words)-1].End
}

var (
	outputHeading = regexp.MustCompile(`(?i)^\W*(sample |example |expected )?(output|样例输出|输出)`)
	dataLine      = regexp.MustCompile(`^\W*\d+[ \t,]+\d+\W*$`)
)

// sampleOutputAt returns where a heading such as "Sample Output" follows the last data
// line, or the end of the text.
func sampleOutputAt(text string) int {
	const mostAfter = 4 << 10 // the answers, and what else a judge's page has below them
	heading, from := len(text), max(0, len(text)-mostAfter)
	for end := len(text); end > from; {
		start := from + strings.LastIndexAny(text[from:end], "\r\n") + 1
		if dataLine.MatchString(text[start:end]) {
			return heading
		}
		if start > from && outputHeading.MatchString(text[start:end]) {
			heading = start
		}
		end = start - 1
	}
	return len(text)
}
