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

// badOnPurpose names the folders in which a Kattis package keeps what its validator must reject.
var badOnPurpose = []string{"invalid_input", "invalid_inputs"}

// expandFolders replaces each folder by the level files in it.
func expandFolders(paths []string) (names []string, gravest status) {
	return expand(paths, false)
}

// expand can also take the inputs that are not recognisably levels, since one
// may be a level too broken to recognise.
func expand(paths []string, takeDoubtful bool) (names []string, gravest status) {
	for _, root := range withoutAnswerFiles(paths) {
		if info, err := os.Stat(root); root == stdinName || err != nil || !info.IsDir() {
			names = append(names, root)
			continue
		}
		levels, others, walked := walk(root)
		gravest = graver(gravest, walked)
		doubtful := inputsAmong(others, levels)
		if takeDoubtful {
			levels, doubtful = append(levels, doubtful...), nil
		}
		names = append(names, levels...)
		if len(levels) == 0 {
			note("%s holds no level files", root)
		} else if len(doubtful) > 0 {
			notePassedOver(doubtful, "not recognisably a level; name a file to read it anyway")
		}
	}
	return names, gravest
}

// withoutAnswerFiles drops the answer files of the other paths, which tests/* names too.
func withoutAnswerFiles(paths []string) (kept []string) {
	isAnswers := map[string]bool{}
	for _, path := range paths {
		// A command that needs either file reports the error of reading it.
		stored, _ := answer.Find(path)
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
	var dropped []string
	for _, path := range paths {
		if isAnswers[filepath.Clean(path)] {
			dropped = append(dropped, path)
		} else {
			kept = append(kept, path)
		}
	}
	if len(dropped) > 0 {
		notePassedOver(dropped, "holding the answers of another file")
	}
	return kept
}

func notePassedOver(paths []string, as string) {
	which := paths[0]
	if len(paths) > 1 {
		which += fmt.Sprintf(" and %d more", len(paths)-1)
	}
	note("passed over %s, as %s", which, as)
}

// walk sorts the files under a folder into level files and others. It leaves out
// what is hidden, and what is bad on purpose.
func walk(root string) (levels, others []string, gravest status) {
	// The separator makes the walk enter a root that is a symbolic link.
	start := root + string(filepath.Separator)
	_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error { // it returns no error of its own
		if err != nil || path == start {
			gravest = graver(gravest, statusOf(err))
			return nil
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || slices.Contains(badOnPurpose, entry.Name())) {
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
