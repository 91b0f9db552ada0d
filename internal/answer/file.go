package answer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

// A File is an answer file as found on disk.
type File struct {
	Path    string
	Answers []int
	style   style
}

// Text is the judge's output.
func Text(results []solve.Result) string {
	var b strings.Builder
	for _, r := range results {
		fmt.Fprintln(&b, r.Steps)
	}
	return b.String()
}

// Matches reports whether the file holds just these answers.
func (a *File) Matches(results []solve.Result) bool {
	return slices.EqualFunc(a.Answers, results, func(stored int, r solve.Result) bool { return stored == r.Steps })
}

// Complete reports whether a file has no error and every case has its answer.
func Complete(f *parse.File, results []solve.Result) bool {
	return !HasErrors(f) && !slices.ContainsFunc(results, func(r solve.Result) bool { return !Known(r) })
}

// HasErrors reports whether a file has an error anywhere, which withholds its answers.
func HasErrors(f *parse.File) bool {
	return slices.ContainsFunc(f.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code.Severity() == syntax.Error })
}

func (a *File) stale(f *parse.File, results []solve.Result) []syntax.Diagnostic {
	name := filepath.Base(a.Path)
	if len(a.Answers) != len(f.Cases) {
		// No answer can be paired with its case, so this is one diagnostic.
		if !Complete(f, results) {
			return nil
		}
		return []syntax.Diagnostic{{Span: f.Count.Span, Code: syntax.StaleAnswer, Message: fmt.Sprintf("%s has %s, but the file has %s",
			name, text.Count(len(a.Answers), "answer"), text.Count(len(f.Cases), "case"))}}
	}
	var found []syntax.Diagnostic
	for i, r := range results {
		if Known(r) && a.Answers[i] != r.Steps {
			found = append(found, syntax.Diagnostic{
				Span: f.Cases[i].HeaderSpan(), Code: syntax.StaleAnswer, Case: i + 1,
				Message: fmt.Sprintf("%s says %d, but the answer is %d", name, a.Answers[i], r.Steps),
			})
		}
	}
	return found
}
