package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// contents says where to find all that a package holds.
type contents struct {
	program   string
	platforms []platform
	workspace string // npm's name for it
}

// writeNotices gathers the licences of all that the packages hold, as those licences ask.
func writeNotices(path string, packages ...contents) {
	folders := map[string]string{} // by the name of what is in them
	for _, c := range packages {
		c.addGoModules(folders)
		c.addNodePackages(folders)
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		notices = fmt.Appendf(notices, "==== %s ====\n\n%s\n", name, readLicences(folders[name]))
	}
	check(os.WriteFile(path, notices, 0o644))
}

func (c contents) addGoModules(folders map[string]string) {
	const format = `{{with .Module}}{{.Path}} {{.Dir}}{{else}}Go {{.Root}}{{end}}`
	for _, p := range c.platforms {
		for line := range strings.SplitSeq(run(p.goCommand("list", "-deps", "-f", format, c.program)), "\n") {
			name, folder, _ := strings.Cut(line, " ")
			folders[name] = folder
		}
	}
}

func (c contents) addNodePackages(folders map[string]string) {
	var packages []struct{ Name, Path string }
	check(json.Unmarshal([]byte(npm("query", ".workspace#"+c.workspace+" .prod")), &packages))
	for _, p := range packages {
		folders[p.Name] = p.Path
	}
}

// readLicences also gives the notices of what a package has copied from others.
func readLicences(folder string) (all []byte) {
	for _, entry := range must(os.ReadDir(folder)) {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && (strings.HasPrefix(name, "licen") || name == "thirdpartynotices.txt") {
			all = append(all, must(os.ReadFile(filepath.Join(folder, entry.Name())))...)
		}
	}
	if len(all) == 0 {
		check(fmt.Errorf("%s holds no licence", folder))
	}
	return all
}
