package format

import (
	"fmt"
	"strings"

	"snakels/parse"
	"snakels/parse/syntax"
)

// Check returns a layout diagnostic for each way in which a file departs from the
// plain layout with eol at each line's end, at the first place where it does.
// Their fix has no edits, since there may be millions: [Fixed] makes it.
func Check(f *parse.File, eol string) []syntax.Diagnostic {
	if Obstacle(f) != nil {
		return nil
	}
	var found []syntax.Diagnostic
	if len(f.Cases) == 0 {
		found = append(found, syntax.Diagnostic{Span: f.Count.Span, Code: syntax.Layout, Message: "T is 0, but a test has at least one case"})
	}
	split, counts := splitsHeaders(f), map[string]int{}
	for p := range pieces(f, eol, split) {
		message := fault(f.Text, p)
		if message == "" {
			continue
		}
		if p.inHeader && p.caseNumber > 1 && isSplit(f.Text, &f.Cases[p.caseNumber-1]) != split {
			message = "the file mixes headers of one line and of three"
		}
		if counts[message]++; counts[message] == 1 {
			found = append(found, syntax.Diagnostic{
				Span: p.Span, Code: syntax.Layout, Message: message, Case: p.caseNumber,
				Fixes: []syntax.Fix{{Title: "Use the plain layout", Safe: true}},
			})
		}
	}
	for i := range found {
		if more := counts[found[i].Message] - 1; more > 0 {
			found[i].Message += fmt.Sprintf(" (and %d more)", more)
		}
	}
	return found
}

// Fixed returns a file's text in the plain layout, with LF, and with each header
// laid out as the first is.
func Fixed(f *parse.File) string { return joined(f, splitsHeaders(f)) }

func splitsHeaders(f *parse.File) bool { return len(f.Cases) > 0 && isSplit(f.Text, &f.Cases[0]) }

func isSplit(text string, c *parse.Case) bool {
	return strings.ContainsAny(text[c.Header[1].End:c.Header[2].Start], "\r\n")
}

// fault says what is wrong with a piece, or "". It leaves what is not a digit, a
// sign or a blank to stray-character.
func fault(text string, p piece) string {
	have := text[p.Start:p.End]
	if have == p.NewText || strings.Trim(have, "0123456789+- \t\r\n\v\f") != "" {
		return ""
	}
	switch breaks := strings.ContainsAny(have, "\r\n"); {
	case p.isNumber:
		return "a number has a leading zero or a needless sign"
	case p.NewText == "":
		return "there is blank space before T"
	case p.NewText == " " && breaks:
		return "a record is spread over two lines"
	case p.NewText == " ":
		return "numbers are not separated by a single space"
	case !breaks && p.End == len(text):
		return "the file does not end with a newline"
	case !breaks:
		return "a record does not start a new line"
	case p.NewText == "\n" && strings.Contains(have, "\r"):
		return "a line ends with CR, where the judge has LF alone"
	case !strings.Contains(have, p.NewText):
		return "a line does not end with CR LF, as testlib wants on Windows"
	case strings.Count(have, "\n") > 1:
		return "there is a blank line"
	}
	return "a line starts or ends with blank space"
}
