package main

import (
	"fmt"
	"io/fs"
	"os"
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
	doubtful  bool // also take what is only named as an input: it may be a level too broken to recognise
	rewriting bool // pass over what is none of a package's tests even if a wildcard names it
	natural   bool // take a folder's files in the order 1, 2, 10
}

// expand replaces each folder by the level files in it.
func (s selection) expand(paths []string) (names []string, gravest status) {
	if paths = withoutAnswerFiles(paths); s.rewriting {
		paths = withoutNonTests(paths)
	}
	for _, root := range paths {
		if root == stdinName || !isFolder(root) {
			names = append(names, root)
			continue
		}
		levels, others, walked := walk(root)
		gravest = graver(gravest, walked)
		doubtful := inputsAmong(others, levels)
		if s.doubtful {
			levels, doubtful = append(levels, doubtful...), nil
		}
		if s.natural {
			sortNaturally(levels)
		}
		names = append(names, levels...)
		if len(levels) == 0 {
			note("%s holds no level files", root)
		} else if len(doubtful) > 0 {
			note("passed over %s, as not recognisably a level; name a file to read it anyway", firstAndRest(doubtful))
		}
	}
	return names, gravest
}

// withoutAnswerFiles drops the answer files of the other paths, which tests/* names too.
func withoutAnswerFiles(paths []string) []string {
	isAnswers := map[string]bool{}
	for _, path := range paths {
		// A command that needs either file reports the error of reading it.
		stored, _ := answer.Find(files.Disk{}, path)
		if stored == nil || !files.IsRegular(path) {
			continue
		}
		isInput := answer.NamedAsInput(path)
		if !isInput {
			isInput, _ = isLevelFile(path)
		}
		if isInput {
			isAnswers[filepath.Clean(stored.Path)] = true
		}
	}
	return passOver(paths, "holding the answers of another file", func(path string) bool { return isAnswers[filepath.Clean(path)] })
}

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

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// walk sorts the files under a folder into level files and others. It leaves out
// what is hidden, and the folders of a package that hold no tests.
func walk(root string) (levels, others []string, gravest status) {
	// The separator makes the walk enter a root that is a symbolic link.
	start := root + string(filepath.Separator)
	_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error { // it returns no error of its own
		if err != nil || path == start {
			gravest = graver(gravest, statusOf(err))
			return nil
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || holdsNoTests(path)) {
			return filepath.SkipDir
		}
		if hidden || !files.IsRegular(path) {
			return nil
		}
		switch level, err := isLevelFile(path); {
		case err != nil:
			gravest = graver(gravest, statusOf(err))
		case level:
			levels = append(levels, path)
		default:
			others = append(others, path)
		}
		return nil
	})
	return levels, others, gravest
}

func isLevelFile(path string) (bool, error) {
	if detect.Named(path) {
		return true, nil
	}
	content, err := files.Read(path, detect.Prefix+1)
	return err == nil && detect.Recognise(content), err
}

var number = regexp.MustCompile(`\d+`)

// sortNaturally sorts paths with their numbers compared by value: 1, 2, 10.
func sortNaturally(paths []string) {
	padded := func(path string) string {
		return number.ReplaceAllStringFunc(path, func(digits string) string { return fmt.Sprintf("%020s", digits) })
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(padded(a), padded(b)) })
}

// inputsAmong returns the files that are named as inputs are, or as one of the
// levels is but for its number: 02 beside 01.
func inputsAmong(others, levels []string) []string {
	unnumbered := func(path string) string {
		return filepath.Join(filepath.Dir(path), number.ReplaceAllString(filepath.Base(path), "0"))
	}
	taken := map[string]bool{}
	for _, path := range levels {
		taken[unnumbered(path)] = true
	}
	return slices.DeleteFunc(others, func(path string) bool { return !answer.NamedAsInput(path) && !taken[unnumbered(path)] })
}
