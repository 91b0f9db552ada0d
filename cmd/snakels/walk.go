package main

import (
	"os"
	"path/filepath"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/parse"
)

// A walker collects the level files under folders. It follows links, and enters a folder once.
type walker struct {
	names       []string
	foreign     []string        // inputs in folders with no level: another problem's
	holdsLevels map[string]bool // by the resolved path of each folder entered
	gravest     status
}

func (w *walker) fail(err error) { w.gravest = graver(w.gravest, statusOf(err)) }

// walk reports whether there is a level file under a folder. ours says that a folder above holds one.
func (w *walker) walk(folder string, ours bool) (found bool) {
	own := files.Resolved(folder)
	if found, entered := w.holdsLevels[own]; entered {
		return found
	}
	w.holdsLevels[own] = false
	place := detect.PlaceOf(folder)
	paths, isLevel := w.list(folder, place)
	likeLevel, endings := map[string]bool{}, map[string]bool{}
	for path := range isLevel {
		likeLevel[unnumbered(path)], endings[filepath.Ext(path)], ours = true, true, true
	}
	for _, path := range paths {
		switch isTest := place.Join(filepath.Base(path)).Answer() != ""; {
		case files.IsFolder(path):
			// A link to a folder above is a loop, and would take in what the user did not name.
			if above := files.Resolved(path); filepath.Dir(above) != above && !strings.HasPrefix(own, above+string(filepath.Separator)) {
				found = w.walk(path, ours) || found
			}
		case isLevel[path]:
			w.names, found = append(w.names, path), true
		case isTest || answer.NamedAsInput(path) || likeLevel[unnumbered(path)],
			(endings[filepath.Ext(path)] || filepath.Ext(path) == "") && hasAnswerFile(path):
			found = w.takeInput(path, isTest || ours) || found
		}
	}
	w.holdsLevels[own] = found
	return found
}

// list leaves out what is hidden, and the parts of a package that hold no tests, unless the walk began there.
func (w *walker) list(folder string, place detect.Place) (paths []string, isLevel map[string]bool) {
	entries, err := os.ReadDir(folder)
	w.fail(err)
	isLevel = map[string]bool{}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case entry.Name()[0] == '.' || place.LeadsToTests() && !place.Join(entry.Name()).LeadsToTests():
		case files.IsFolder(path):
			paths = append(paths, path)
		case files.IsRegular(path):
			recognised, err := isLevelFile(path)
			if w.fail(err); recognised {
				isLevel[path] = true
			}
			if err == nil {
				paths = append(paths, path)
			}
		case entry.Type() == os.ModeSymlink && (answer.NamedAsInput(path) || detect.Named(path) || filepath.Ext(path) == ""):
			w.fail(fault("%s is a link that leads to no file or folder", path))
		}
	}
	return paths, isLevel
}

// takeInput takes a file that only its name shows to be an input, since it may be a level too
// broken to recognise. Unless its folder is known to be ours, it must look like the start of one.
func (w *walker) takeInput(path string, ours bool) bool {
	start, _ := files.Read(path, detect.Prefix) // list has read it
	if !ours && !detect.CutShort(start) {
		w.foreign = append(w.foreign, path)
		return false
	}
	if parse.Parse(start).HasErrors() {
		note("%s is read because it is named as an input; if it is another problem's, move it to another folder, or name only your own files", path)
	}
	w.names = append(w.names, path)
	return true
}

func hasAnswerFile(path string) bool {
	stored, _ := answer.Find(path) // a command that needs the file reports the error of reading it
	return stored != nil
}

func isLevelFile(path string) (bool, error) {
	if detect.Named(path) {
		return true, nil
	}
	content, err := files.Read(path, detect.Prefix+1)
	return err == nil && detect.Recognise(content), err
}

// isInput reports whether a file is a level, or is named as an input, as one too broken to recognise may be.
func isInput(path string) bool {
	if !files.IsRegular(path) {
		return false
	}
	isLevel, _ := isLevelFile(path) // a command that needs the file reports the error of reading it
	return isLevel || answer.NamedAsInput(path)
}

// unnumbered is the same for 01 and 02.
func unnumbered(path string) string { return number.ReplaceAllString(path, "0") }
