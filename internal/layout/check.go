package layout

import (
	"fmt"
	"strings"

	"snakels/parse"
)

// Check returns a layout diagnostic for each way in which a file departs from
// the plain layout, at the first place where it does.
func Check(f *parse.File) []parse.Diagnostic {
	if Obstacle(f) != nil {
		return nil
	}
	splitHeader := func(c *parse.Case) bool {
		return strings.ContainsAny(f.Text[c.Header[1].End:c.Header[2].Start], "\r\n")
	}
	var found []parse.Diagnostic
	byMessage := map[string]int{}
	for p := range pieces(f, "\n", splitHeader) {
		message := fault(f.Text, p)
		if message == "" {
			continue
		}
		if _, seen := byMessage[message]; !seen {
			byMessage[message] = len(found)
			found = append(found, parse.Diagnostic{
				Span: p.Span, Code: parse.Layout, Message: message, Case: p.caseNumber,
				Fixes: []parse.Fix{{Title: "Use the plain layout", Safe: true}},
			})
		}
		fix := &found[byMessage[message]].Fixes[0]
		fix.Edits = append(fix.Edits, p.Edit)
	}
	for i := range found {
		if more := len(found[i].Fixes[0].Edits) - 1; more > 0 {
			found[i].Message += fmt.Sprintf(" (and %d more)", more)
		}
	}
	return found
}

// fault says what is wrong with a piece, or "". It leaves what is not a digit, a
// sign or a blank to stray-character.
func fault(text string, p piece) string {
	have := text[p.Start:p.End]
	breaks := strings.ContainsAny(have, "\r\n")
	switch {
	case have == p.NewText || strings.Trim(have, "0123456789+- \t\r\n\v\f") != "":
		return ""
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
	case strings.Contains(have, "\r"):
		return "a line ends with CR, where the judge has LF alone"
	case strings.Count(have, "\n") > 1:
		return "there is a blank line"
	}
	return "a line starts or ends with blank space"
}
