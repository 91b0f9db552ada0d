package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/internal/files"
)

// A selection says how a command turns its paths into files.
type selection struct {
	rewriting  bool // pass over what is none of a package's tests even if a wildcard names it
	natural    bool // take a folder's files in the order 1, 2, 10
	mayBeEmpty bool // a folder with no level is no fault
}

// each does something with every file that the paths name, and returns the gravest status.
func (s selection) each(paths []string, do func(input) error) status {
	names, gravest := s.expand(paths)
	return graver(gravest, eachInput(names, do))
}

// expand replaces each folder by the level files in it.
func (s selection) expand(paths []string) ([]string, status) {
	if s.rewriting && slices.Contains(paths, stdinName) {
		return nil, statusOf(errors.New("--write and --fix need files, not standard input"))
	}
	if paths = withoutAnswerFiles(paths); s.rewriting {
		paths = withoutNonTests(paths)
	}
	w := walker{holdsLevels: map[string]bool{}}
	for _, root := range paths {
		start := len(w.names)
		if root == stdinName || !files.IsFolder(root) {
			w.names = append(w.names, root)
		} else if !w.walk(root, false) && !s.mayBeEmpty {
			w.fail(fault("%s holds no level files", root))
		}
		if s.natural {
			sortNaturally(w.names[start:])
		}
	}
	if len(paths) == 0 {
		return nil, statusFault
	}
	if len(w.foreign) > 0 {
		note("passed over %s, as its folder holds no level; name a file to read it anyway", firstAndRest(w.foreign))
	}
	return w.names, w.gravest
}

// withoutAnswerFiles drops the answer files of the other paths, which tests/* names too.
func withoutAnswerFiles(paths []string) []string {
	isAnswers := map[string]bool{}
	for _, path := range paths {
		stored, _ := answer.Find(path) // a command that needs it reports the error of reading it
		if stored != nil && !stored.Foreign && isInput(path) {
			for ; stored != nil; stored = stored.Further {
				isAnswers[filepath.Clean(stored.Path)] = true
			}
		}
	}
	return passOver(paths, "holding the answers of another file", func(path string) bool { return isAnswers[filepath.Clean(path)] })
}

// withoutNonTests drops what a wildcard names but must not rewrite: folders, as by data/*,
// and files that come along with tests, as by data/*/*.in.
func withoutNonTests(paths []string) []string {
	withTests := slices.ContainsFunc(paths, leadsToTests)
	return passOver(paths, "holding none of its package's tests; to write there anyway, name the files themselves and no others", func(path string) bool {
		return !leadsToTests(path) && (withTests || files.IsFolder(path))
	})
}

func leadsToTests(path string) bool { return detect.PlaceOf(path).LeadsToTests() }

// passOver drops some paths, with one note.
func passOver(paths []string, why string, drop func(path string) bool) (kept []string) {
	var dropped []string
	for _, path := range paths {
		if drop(path) {
			dropped = append(dropped, path)
		} else {
			kept = append(kept, path)
		}
	}
	if len(dropped) > 0 {
		note("passed over %s, as %s", firstAndRest(dropped), why)
	}
	return kept
}

// firstAndRest names the first of some paths, and counts the others.
func firstAndRest(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return fmt.Sprintf("%s and %d more", paths[0], len(paths)-1)
}

var number = regexp.MustCompile(`\d+`)

// sortNaturally sorts paths with their numbers compared by value: 1, 2, 10.
func sortNaturally(paths []string) {
	padded := func(path string) string {
		return number.ReplaceAllStringFunc(path, func(digits string) string { return fmt.Sprintf("%020s", digits) })
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(padded(a), padded(b)) })
}
