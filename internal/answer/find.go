package answer

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/level"
	"snakels/parse"
	"snakels/solve"
)

// FS is the file system that holds the inputs and their answer files. files.Disk is the real one.
type FS interface {
	Stat(path string) (fs.FileInfo, error)
	Lstat(path string) (fs.FileInfo, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	Read(path string, limit int64) ([]byte, error)
	Write(path, content string) error
}

// ErrNameTaken says that some other file stands where a new answer file would go.
var ErrNameTaken = errors.New("is not an answer file, which holds only the answers, so it is left alone")

// largest bounds an answer file generously: the most cases, in UTF-16 with CR LF.
const largest = 20 * level.MaxCases

// Find returns the answer file of an input, or nil if it has none. A file that
// holds more than integers is none, as a.out is usually a program, and nor is a level.
func Find(fsys FS, input string) (*File, error) {
	own, _ := fsys.Stat(input) // nil if it is not saved yet
	for _, n := range names(fsys, input) {
		info, err := fsys.Stat(n.path)
		if err != nil || !info.Mode().IsRegular() || info.Size() > largest || n.path == input || os.SameFile(own, info) {
			continue
		}
		answers, ok, err := readAnswers(fsys, n.path)
		if err != nil {
			return nil, err
		}
		if ok {
			return &File{n.path, answers, n.style}, nil
		}
	}
	return nil, nil
}

// Malformed returns the path of a file that a Kattis or Polygon package would take for the
// answers of an input for which [Find] found none. It returns "" if there is no such file.
func Malformed(fsys FS, input string) string {
	for _, n := range names(fsys, input) {
		if (n.style.word == ".ans" || n.style.word == ".a") && n.path != input && exists(fsys, n.path) {
			return n.path
		}
	}
	return ""
}

func readAnswers(fsys FS, path string) (answers []int, ok bool, err error) {
	// A letter gives a program away at once. The editor asks at each keystroke.
	const head = 512
	content, err := fsys.Read(path, head)
	if err != nil || bytes.ContainsFunc(content, func(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }) {
		return nil, false, err
	}
	if len(content) == head {
		if content, err = fsys.Read(path, largest); err != nil {
			return nil, false, err
		}
	}
	answers, ok = parse.Integers(content)
	return answers, ok && !detect.IsLevel(parse.Parse(content)), nil
}

// Write replaces the answer file that [Find] returned for an input, or makes one if
// that was nil. It returns the file's path.
func Write(fsys FS, input string, stored *File, results []solve.Result) (string, error) {
	if stored != nil {
		return stored.Path, fsys.Write(stored.Path, Text(results))
	}
	path := newName(fsys, input)
	if exists(fsys, path) {
		return "", fmt.Errorf("%s %w", path, ErrNameTaken)
	}
	return path, fsys.Write(path, Text(results))
}

// newName names an answer file like that of the nearest neighbour that has one.
func newName(fsys FS, input string) string {
	choices := names(fsys, input)
	for _, neighbour := range neighbours(fsys, input) {
		theirs, _ := Find(fsys, neighbour) // one that cannot be read is no model
		if theirs == nil {
			continue
		}
		i := slices.IndexFunc(choices, func(n name) bool { return n.style == theirs.style })
		// The name may be taken, as a.out is by a program.
		if i >= 0 && !exists(fsys, choices[i].path) {
			return choices[i].path
		}
	}
	return choices[0].path
}

// neighbours lists the files beside an input that have its extension, or like it a
// number for one, from the nearest by name.
func neighbours(fsys FS, input string) []string {
	folder, base := filepath.Split(input)
	entries, _ := fsys.ReadDir(filepath.Dir(input)) // a folder that cannot be listed gives no model
	own, _ := slices.BinarySearchFunc(entries, base, func(e fs.DirEntry, base string) int { return strings.Compare(e.Name(), base) })
	kind := func(name string) string { return strings.ToLower(strings.TrimRight(filepath.Ext(name), "0123456789")) }
	var paths []string
	for distance := 1; distance <= len(entries); distance++ {
		for _, i := range []int{own - distance, own + distance} {
			if i >= 0 && i < len(entries) && kind(entries[i].Name()) == kind(base) {
				paths = append(paths, folder+entries[i].Name())
			}
		}
	}
	return paths
}

func exists(fsys FS, path string) bool {
	_, err := fsys.Lstat(path)
	return err == nil
}
