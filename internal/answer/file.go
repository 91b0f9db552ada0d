package answer

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/base/english"
	"snakels/internal/base/limit"
	"snakels/internal/files"
	"snakels/parse"
	"snakels/solve"
)

// Extensions are those of answer files, in the order in which they are tried.
var Extensions = []string{".ans", ".a", ".out"}

// ErrNameTaken says that some other file stands where a new answer file would go.
var ErrNameTaken = errors.New("is not an answer file, so it is left alone")

// A File is an answer file as found on disk.
type File struct {
	Path    string
	Answers []int
}

func stem(input string) string { return strings.TrimSuffix(input, filepath.Ext(input)) }

// Find returns the answer file of an input, or nil if it has none. A file that
// holds more than integers is none: a.out is usually a program.
func Find(input string) (*File, error) {
	for _, extension := range Extensions {
		path := stem(input) + extension
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || info.Size() > limit.FileSize {
			continue
		}
		if self, err := os.Stat(input); err == nil && os.SameFile(self, info) {
			continue
		}
		content, err := files.Read(path, limit.FileSize)
		if err != nil {
			return nil, err
		}
		if answers, ok := parse.Integers(content); ok {
			return &File{path, answers}, nil
		}
	}
	return nil, nil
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

// Write replaces the answer file that [Find] returned for an input, or makes one if
// that was nil. It returns the file's path.
func Write(input string, stored *File, results []solve.Result) (string, error) {
	path := stem(input) + Extensions[0]
	if stored != nil {
		path = stored.Path
	} else if _, err := os.Lstat(path); err == nil {
		return "", fmt.Errorf("%s %w", path, ErrNameTaken)
	}
	return path, files.Write(path, Text(results))
}

// Complete reports whether a file has no error and every case has its answer.
func Complete(f *parse.File, results []solve.Result) bool {
	return !HasErrors(f) && !slices.ContainsFunc(results, func(r solve.Result) bool { return !Known(r) })
}

// HasErrors reports whether a file has an error anywhere, which withholds its answers.
func HasErrors(f *parse.File) bool {
	return slices.ContainsFunc(f.Diagnostics, func(d parse.Diagnostic) bool { return d.Code.Severity() == parse.Error })
}

func (a *File) stale(f *parse.File, results []solve.Result) []parse.Diagnostic {
	name := filepath.Base(a.Path)
	if len(a.Answers) != len(f.Cases) {
		// No answer can be paired with its case, so this is one mistake.
		if !Complete(f, results) {
			return nil
		}
		return []parse.Diagnostic{{Span: f.Count.Span, Code: parse.StaleAnswer, Message: fmt.Sprintf("%s has %s, but the file has %s",
			name, english.Count(len(a.Answers), "answer"), english.Count(len(f.Cases), "case"))}}
	}
	var found []parse.Diagnostic
	for i, r := range results {
		if Known(r) && a.Answers[i] != r.Steps {
			found = append(found, parse.Diagnostic{
				Span: f.Cases[i].HeaderSpan(), Code: parse.StaleAnswer, Case: i + 1,
				Message: fmt.Sprintf("%s says %d, but the answer is %d", name, a.Answers[i], r.Steps),
			})
		}
	}
	return found
}
