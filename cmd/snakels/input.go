package main

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/base/english"
	"snakels/internal/base/limit"
	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/parse"
)

const stdinName = "-"

// An input is a file named on the command line, or standard input.
type input struct {
	name   string
	source []byte
	*parse.File
}

// readSource reads one byte past the limit, which is enough to tell too-large.
func readSource(name string) ([]byte, error) {
	if name == stdinName {
		return io.ReadAll(io.LimitReader(os.Stdin, limit.FileSize+1))
	}
	return files.Read(name, limit.FileSize+1)
}

func readInput(name string) (input, error) {
	source, err := readSource(name)
	if err != nil {
		return input{}, err
	}
	return input{name, source, parse.Parse(source)}, nil
}

func orStdin(names []string) []string {
	if len(names) == 0 {
		return []string{stdinName}
	}
	return names
}

// eachInput goes on after a file that fails, and returns the gravest status.
func eachInput(names []string, do func(input) error) status {
	gravest := statusFine
	for _, name := range names {
		in, err := readInput(name)
		if err == nil {
			err = do(in)
		}
		if gravest = graver(gravest, statusOf(err)); gravest == statusInterrupted {
			break
		}
	}
	return gravest
}

// requireSound shows a file's diagnostics on stderr if any is an error.
func (in input) requireSound() error {
	if !answer.HasErrors(in.File) {
		return nil
	}
	_ = showDiagnostics(os.Stderr, in.name, in.Text, in.Diagnostics) // there is nowhere else to say it
	return statusFault
}

// levels lists the levels of the cases without errors.
func (in input) levels() []parse.Level {
	var levels []parse.Level
	for _, c := range in.Cases {
		if c.Level != nil {
			levels = append(levels, *c.Level)
		}
	}
	return levels
}

// expandFolders replaces each folder by the level files in it. Hidden files and
// folders are passed over.
func expandFolders(paths []string) (names []string, gravest status) {
	for _, root := range paths {
		if info, err := os.Stat(root); root == stdinName || err != nil || !info.IsDir() {
			names = append(names, root)
			continue
		}
		before, passedOver := len(names), 0
		// The separator makes the walk enter a root that is a symbolic link.
		start := root + string(filepath.Separator)
		_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error { // it returns no error of its own
			hidden, level := err == nil && path != start && strings.HasPrefix(entry.Name(), "."), false
			if hidden && entry.IsDir() {
				return filepath.SkipDir
			}
			if err == nil && !hidden {
				level, err = isLevelFile(path)
			}
			if level {
				names = append(names, path)
			} else if err == nil && !hidden && filepath.Ext(path) == ".in" {
				passedOver++
			}
			gravest = graver(gravest, statusOf(err))
			return nil
		})
		if len(names) == before {
			note("%s holds no level files", root)
		} else if passedOver > 0 { // one may be a level too broken to recognise
			note("passed over %s in %s: not recognisably level files; name one to read it anyway", english.Count(passedOver, ".in file"), root)
		}
	}
	return names, gravest
}

func isLevelFile(path string) (bool, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false, nil //nolint:nilerr // a dangling link is no level file
	}
	if detect.Named(path) {
		return true, nil
	}
	content, err := files.Read(path, detect.Prefix+1)
	return err == nil && detect.Recognise(content), err
}
