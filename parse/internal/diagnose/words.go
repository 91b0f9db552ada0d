package diagnose

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"snakels/parse/internal/lex"
	"snakels/parse/syntax"
)

// lookalikes maps the letters that get typed, or scanned, in place of digits.
var lookalikes = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1", "Z", "2", "S", "5", "B", "8")

var (
	integer      = regexp.MustCompile(`^[-+]?\d+$`)
	wholeDecimal = regexp.MustCompile(`^(\d+)\.0*$`) // an integer as a spreadsheet may write it
)

// reportWords reports the words that are not integers, but for those in titles.
func (r *reporter) reportWords() {
	marks := r.marks
	for i := 0; r.BadWords > 0 && i < len(r.Words); i++ {
		w := &r.Words[i]
		if w.Valid {
			continue
		}
		for len(marks) > 0 && marks[0].End <= w.Start {
			marks = marks[1:]
		}
		if len(marks) > 0 && marks[0].Kind == lex.Title && marks[0].Start <= w.Start {
			continue
		}
		r.invalidate(w.Start)
		if r.tally(syntax.BadNumber) {
			r.add(describeWord(r.Text[w.Start:w.End], w.Span))
		}
	}
}

func describeWord(word string, at syntax.Span) syntax.Diagnostic {
	cause, meant := "is not an integer", ""
	if integer.MatchString(lex.Narrow(word)) {
		cause = "is too long to be a number"
	} else if digits := lookalikes.Replace(word); lex.AllDigits(digits) {
		cause, meant = "is not an integer: it has a letter where a digit belongs", digits
	} else if match := wholeDecimal.FindStringSubmatch(word); match != nil {
		cause, meant = "is not an integer: it has a decimal point", match[1]
	}
	d := syntax.Diagnostic{Span: at, Code: syntax.BadNumber, Message: quote(word) + " " + cause}
	if meant != "" && len(meant) <= lex.MaxDigits {
		offer(&d, "Replace with "+meant, replace(at, meant))
	}
	return d
}

// quote makes a piece of the file short and printable.
func quote(s string) string {
	const maxRunes = 24
	short := fmt.Sprintf("%.*s", maxRunes, s)
	if short != s {
		short += "…"
	}
	return strconv.Quote(short)
}
