package detect

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/files"
)

// A Place is a path as seen from its problem package, in Kattis's format or in Polygon's.
// Much of a package is no test: it is wrong on purpose, tests another program, or is a copy.
type Place struct {
	Root string    // the package's folder; "" outside a package
	name string    // as it was given
	path string    // from the root, with slashes
	sets []testSet // nil unless the package is Polygon's
}

// A testSet is one of a problem.xml. Its paths are patterns, such as tests/%02d.
type testSet struct {
	count         int
	input, answer string
}

// PlaceOf finds the nearest package round a path, or else round what its folder links to.
func PlaceOf(name string) (p Place) {
	absolute, _ := filepath.Abs(name) // without it there is no package
	for folder, root := absolute, name; folder != filepath.Dir(folder); folder, root = filepath.Dir(folder), filepath.Join(root, "..") {
		inside := path.Clean("." + filepath.ToSlash(absolute[len(folder):]))
		if files.IsRegular(filepath.Join(folder, "problem.yaml")) && files.IsFolder(filepath.Join(folder, "data")) {
			return Place{root, name, inside, nil}
		}
		if xml, err := os.ReadFile(filepath.Join(folder, "problem.xml")); err == nil {
			return Place{root, name, inside, testSets(string(xml))}
		}
	}
	folder, base := absolute, ""
	if !files.IsFolder(name) {
		folder, base = filepath.Split(absolute)
	}
	if target := files.Resolved(folder); target != filepath.Clean(folder) {
		p = PlaceOf(filepath.Join(target, base))
	}
	p.name = name
	return p
}

var testSetXML = regexp.MustCompile(`<(test-count|input-path-pattern|answer-path-pattern)>\s*(\d+|[^<%]*%\d?\d?d[^<%\s]*)\s*<`)

// testSets reads only <judging>, since the validator and the checker have test sets too.
func testSets(xml string) (sets []testSet) {
	_, xml, _ = strings.Cut(xml, "<judging")
	xml, _, _ = strings.Cut(xml, "</judging>")
	for element := range strings.SplitSeq(xml, "</testset>") {
		values := map[string]string{}
		for _, match := range testSetXML.FindAllStringSubmatch(element, -1) {
			values[match[1]] = match[2]
		}
		count, _ := strconv.Atoi(values["test-count"]) // 0 if there is none
		if set := (testSet{count, values["input-path-pattern"], values["answer-path-pattern"]}); filepath.IsLocal(set.input) && filepath.IsLocal(set.answer) {
			sets = append(sets, set)
		}
	}
	if sets == nil {
		return []testSet{{0, "tests/%02d", "tests/%02d.a"}}
	}
	return sets
}

// Join returns the place of an entry in this folder.
func (p Place) Join(entry string) Place {
	return Place{p.Root, filepath.Join(p.name, entry), path.Join(p.path, entry), p.sets}
}

// LeadsToTests reports whether the place is in a folder of tests, or above one.
func (p Place) LeadsToTests() bool {
	folders := []string{"data/sample", "data/secret"}
	if p.sets != nil {
		folders = nil
	}
	for _, set := range p.sets {
		folders = append(folders, path.Dir(set.input))
	}
	// In Kattis's format, 1.files holds what a solution finds beside it when it runs on 1.in.
	return p.Root == "" || !strings.Contains(p.path+"/", ".files/") &&
		slices.ContainsFunc(folders, func(folder string) bool { return within(p.path, folder) || within(folder, p.path) })
}

func within(name, folder string) bool {
	return folder == "." || strings.HasPrefix(name+"/", folder+"/")
}

// Answer returns the answer file that the judge needs for a package's test, and "" for any other place.
func (p Place) Answer() string {
	if set, n := p.numbered(); n > 0 {
		way, _ := filepath.Rel(path.Dir(p.path), fmt.Sprintf(set.answer, n)) // both start at the root
		return filepath.Join(filepath.Dir(p.name), way)
	}
	if stem, isInput := strings.CutSuffix(p.name, ".in"); isInput && p.Root != "" && p.sets == nil && p.LeadsToTests() {
		return stem + ".ans"
	}
	return ""
}

// IsJudged reports whether a judge would run a solution on the level at this place.
func (p Place) IsJudged() bool {
	return p.Answer() != "" || p.Root == "" && !slices.Contains([]string{".statement", ".download"}, path.Ext(p.name))
}

// IsUnlisted reports whether a Polygon test's number is past its set's test-count.
func (p Place) IsUnlisted() bool {
	set, n := p.numbered()
	return 0 < set.count && set.count < n
}

// numbered returns a Polygon test's set and number, and 0 for any other place.
func (p Place) numbered() (_ testSet, n int) {
	for _, set := range p.sets {
		prefix, _, _ := strings.Cut(set.input, "%")
		if _, err := fmt.Sscanf(strings.TrimPrefix(p.path, prefix), "%d", &n); err == nil && fmt.Sprintf(set.input, n) == p.path {
			return set, n
		}
	}
	return testSet{}, 0
}

// NewTests returns a function that gives each new test a free path: in the folder or, if that
// is part of a package, where the package takes one.
func NewTests(folder string) func(stem string) string {
	p := PlaceOf(folder)
	if p.sets != nil {
		in := func(folder string) int {
			return slices.IndexFunc(p.sets, func(set testSet) bool { return path.Dir(set.input) == folder })
		}
		set := p.sets[max(in("tests"), 0)]
		if i := in(p.path); i >= 0 {
			set = p.sets[i]
		}
		return func(string) string {
			for {
				set.count++
				if name := filepath.Join(p.Root, fmt.Sprintf(set.input, set.count)); !files.Exists(name) {
					return name
				}
			}
		}
	}
	if p.Root != "" {
		if !within(p.path, "data/secret") || !p.LeadsToTests() {
			folder = filepath.Join(p.Root, "data", "secret")
		}
		folder = lastGroup(folder)
	}
	return func(stem string) string {
		name := filepath.Join(folder, stem)
		for n := 2; files.Exists(name+".in") || files.Exists(name+".ans") || files.Exists(name); n++ {
			name = filepath.Join(folder, fmt.Sprint(stem, "-", n))
		}
		return name + ".in"
	}
}

// lastGroup goes into a folder's last test group, since Kattis allows no test beside one.
func lastGroup(folder string) string {
	entries, _ := os.ReadDir(folder) // it may not exist yet
	for _, entry := range slices.Backward(entries) {
		if group := filepath.Join(folder, entry.Name()); files.IsFolder(group) && entry.Name()[0] != '.' && !strings.HasSuffix(group, ".files") {
			return group
		}
	}
	return folder
}
