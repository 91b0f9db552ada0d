package parse

import (
	"regexp"
	"strings"
)

// liftProse turns a title line, or a remark after a line's numbers, from words
// into one mark. It leaves a short line such as "abc 5" or "Case 2": only the
// counts can tell whether that stands for a data line.
func (t *tokens) liftProse(firstWord, firstMark, lineEnd int) {
	words := t.words[firstWord:]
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
	m := mark{Span: Span{bad.Start, len(strings.TrimRight(t.text[:lineEnd], " \t"))}}
	long := len(words) > 2 || len(t.marks) > firstMark && t.marks[len(t.marks)-1].kind == comment
	atTop := firstWord == 0 && len(words) == 2
	switch {
	case !strings.ContainsFunc(t.text[bad.Start:bad.End], isProse) || strings.ContainsAny(t.text[bad.Start:bad.End], "0123456789"):
		return
	case leading == 0 && 2*numbers <= len(words) && (long || atTop):
		m.kind = title
	case leading == 6 && numbers <= 7, leading == 2 && numbers <= 3:
		m.kind = comment
	default:
		return
	}
	t.words = t.words[:firstWord+leading]
	for len(t.marks) > firstMark && t.marks[len(t.marks)-1].Start >= m.Start {
		t.marks = t.marks[:len(t.marks)-1]
	}
	// A bracket that opens the remark is part of it.
	if n := len(t.marks); n > firstMark && t.marks[n-1].kind == separator && t.marks[n-1].Start >= t.lastWordEnd() {
		m.Start, t.marks = t.marks[n-1].Start, t.marks[:n-1]
	}
	t.marks = append(t.marks, m)
}

func (t *tokens) lastWordEnd() int {
	if len(t.words) == 0 {
		return 0
	}
	return t.words[len(t.words)-1].End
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
