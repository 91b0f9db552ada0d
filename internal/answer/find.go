package answer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/solve"
)

// ErrNameTaken says that a program, a level or the like stands where an answer file would go.
var ErrNameTaken = errors.New("is not an answer file, so it is left alone")

// largest bounds an answer file generously: the most cases, in UTF-16 with CR LF.
const largest = 20 * level.MaxCases

// Find returns the answer file of an input, or nil if it has none. It passes over a
// foreign file, as a.out usually is, unless that has a name that only answers have.
func Find(input string) (found *File, _ error) {
	for _, n := range names(input) {
		if found != nil && n.style != further || !files.Exists(n.path) || files.Same(n.path, input) || found.includes(n.path) {
			continue
		}
		f, err := read(n)
		switch {
		case err != nil:
			return nil, err
		case f.Foreign && n.style.word != ".ans":
		case found == nil:
			found = f
		default:
			found.Further, f.Further = f, found.Further
		}
	}
	return found, nil
}

var (
	letter = regexp.MustCompile(`[A-Za-z]`)
	// program matches a binary, a script, or source that calls or defines a function.
	program = regexp.MustCompile(`\x00|\A#!|\w\(`)
)

func read(n name) (*File, error) {
	f := &File{Path: n.path, style: n.style, malformed: true, Foreign: true}
	if info, err := os.Stat(n.path); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return f, nil //nolint:nilerr // it is a link that leads nowhere
	}
	content, err := files.Read(n.path, largest)
	start, _ := text.Decode(content[:min(len(content), detect.Prefix)])
	if !letter.MatchString(start) { // the editor asks at each keystroke, and a program may be large
		answers, ok := parse.Integers(content)
		f.answers, f.malformed = answers, !ok
	}
	isSolution := program.MatchString(start) || strings.EqualFold(filepath.Ext(n.path), ".sol")
	f.Foreign = f.malformed && isSolution || detect.IsLevel(picture.Converted(picture.Diagnose(parse.Parse(content))))
	f.malformed = f.malformed || f.Foreign
	return f, err
}

// Write replaces those of an input's answer files that are stale, given what [Find]
// returned, and makes the one that is missing. It returns the paths that it wrote.
func Write(input string, stored *File, results []solve.Result) ([]string, error) {
	paths := stored.Stale(results)
	if stored != nil && stored.Foreign {
		return nil, fmt.Errorf("%s %w", stored.Path, ErrNameTaken)
	}
	if stored == nil || stored.style == further {
		if paths = append(paths, newName(input)); files.Exists(paths[len(paths)-1]) {
			return nil, fmt.Errorf("%s %w", paths[len(paths)-1], ErrNameTaken)
		}
	}
	for i, path := range paths {
		_ = os.MkdirAll(filepath.Dir(path), 0o777) // if it fails, so does the write
		if err := files.Write(path, Text(results)); err != nil {
			return paths[:i], err
		}
	}
	return paths, nil
}

// newName names an answer file like that of the nearest neighbour that has one.
func newName(input string) string {
	choices := names(input)
	for _, neighbour := range neighbours(input) {
		theirs, _ := Find(neighbour) // one that cannot be read is no model
		if theirs == nil || theirs.style == further {
			continue
		}
		i := slices.IndexFunc(choices, func(n name) bool { return n.style == theirs.style })
		// The name may be taken, as a.out is by a program.
		if i >= 0 && !files.Exists(choices[i].path) {
			return choices[i].path
		}
	}
	return choices[0].path
}

// neighbours lists the files beside an input that have its extension, or like it a
// number for one, from the nearest by name.
func neighbours(input string) []string {
	folder, base := filepath.Split(input)
	entries, _ := os.ReadDir(filepath.Dir(input)) // a folder that cannot be listed gives no model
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
