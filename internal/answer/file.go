package answer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/files"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

// A File is an answer file as found on disk.
type File struct {
	Path    string
	Foreign bool  // it is a solution, a level or no plain file, and is never replaced
	Further *File // in a package, another that must be right too, such as the .out that a statement prints

	answers   []int
	malformed bool // it holds more than integers
	style     style
}

// Text is the judge's output.
func Text(results []solve.Result) string {
	var b strings.Builder
	for _, r := range results {
		fmt.Fprintln(&b, r.Steps)
	}
	return b.String()
}

// Stale lists the answer files that do not hold just these answers. a may be nil.
func (a *File) Stale(results []solve.Result) (paths []string) {
	for ; a != nil; a = a.Further {
		if a.malformed || !slices.EqualFunc(a.answers, results, func(stored int, r solve.Result) bool { return stored == r.Steps }) {
			paths = append(paths, a.Path)
		}
	}
	return paths
}

func (a *File) includes(path string) bool {
	return a != nil && (files.Same(a.Path, path) || a.Further.includes(path))
}

// Complete reports whether a file has no error and every case has its answer.
func Complete(f *parse.File, results []solve.Result) bool {
	return !f.HasErrors() && !slices.ContainsFunc(results, func(r solve.Result) bool { return !Known(r) })
}

func (a *File) diagnose(f *parse.File, results []solve.Result) []syntax.Diagnostic {
	name := filepath.Base(a.Path)
	// Where no answer can be paired with its case, there is one diagnostic.
	atT := func(format string, args ...any) []syntax.Diagnostic {
		return []syntax.Diagnostic{{Span: f.Count.Span, Code: syntax.StaleAnswer, Message: name + fmt.Sprintf(format, args...)}}
	}
	switch {
	case a.malformed:
		return atT(" should hold only the answers, an integer for each case")
	case len(a.answers) != len(f.Cases) && Complete(f, results):
		return atT(" has %s, but the file has %s", text.Count(len(a.answers), "answer"), text.Count(len(f.Cases), "case"))
	case len(a.answers) != len(f.Cases):
		return nil
	}
	var found []syntax.Diagnostic
	for i, r := range results {
		if Known(r) && a.answers[i] != r.Steps {
			found = append(found, syntax.Diagnostic{
				Span: f.Cases[i].HeaderSpan(), Code: syntax.StaleAnswer, Case: i + 1,
				Message: fmt.Sprintf("%s says %d, but the answer is %d", name, a.answers[i], r.Steps),
			})
		}
	}
	return found
}
