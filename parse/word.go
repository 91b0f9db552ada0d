package parse

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// lookalikes maps the letters that get typed, or scanned, in place of digits.
var lookalikes = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1", "Z", "2", "S", "5", "B", "8")

// wholeDecimal matches an integer as a spreadsheet may write it.
var wholeDecimal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)\.0*$`) })

// checkWords reports the words that are not integers, but for those in titles. It calls
// spoil with the place of each.
func (r *reader) checkWords(spoil func(offset int)) {
	marks := r.marks
	for i := 0; r.badWords > 0 && i < len(r.words); i++ {
		w := &r.words[i]
		if w.Valid {
			continue
		}
		for len(marks) > 0 && marks[0].End <= w.Start {
			marks = marks[1:]
		}
		if len(marks) == 0 || marks[0].kind != title || marks[0].Start > w.Start {
			if spoil(w.Start); r.found.count(BadNumber) {
				reportWord(r.text[w.Start:w.End], w.Span, &r.found)
			}
		}
	}
}

func reportWord(word string, at Span, found *findings) {
	cause, meant := "is not an integer", ""
	if allDigits(unsigned(narrowed(word))) {
		cause = "is too long to be a number"
	} else if digits := lookalikes.Replace(word); allDigits(digits) {
		cause, meant = "is not an integer: it has a letter where a digit belongs", digits
	} else if digits := strings.ReplaceAll(word, ",", ""); allDigits(digits) {
		cause, meant = "is not an integer: it has a comma between its thousands", digits
	} else if match := wholeDecimal().FindStringSubmatch(word); match != nil {
		cause, meant = "is not an integer: it has a decimal point", match[1]
	}
	d := found.add(BadNumber, at, "%s %s", quote(word), cause)
	if _, ok := integer(meant); ok && len(meant) <= maxDigits {
		d.fix("Replace with "+meant, Edit{at, meant})
	}
}

// quote makes a piece of the file short and printable.
func quote(s string) string {
	const maxRunes = 24
	runes := 0
	for i := range s {
		if runes++; runes > maxRunes {
			return strconv.Quote(s[:i] + "…")
		}
	}
	return strconv.Quote(s)
}
