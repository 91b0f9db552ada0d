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
func writeNotices(path string, packages ...contents) error {
	folders := map[string]string{} // by the name of what is in them
	for _, c := range packages {
		if err := c.addGoModules(folders); err != nil {
			return err
		}
		if err := c.addNodePackages(folders); err != nil {
			return err
		}
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicences(folders[name])
		if err != nil {
			return err
		}
		notices = fmt.Appendf(notices, "==== %s ====\n\n%s\n", name, licence)
	}
	return os.WriteFile(path, notices, 0o644)
}

func (c contents) addGoModules(folders map[string]string) error {
	const format = `{{with .Module}}{{.Path}} {{.Dir}}{{else}}Go {{.Root}}{{end}}`
	for _, p := range c.platforms {
		lines, err := output(p.goCommand("list", "-deps", "-f", format, c.program))
		if err != nil {
			return err
		}
		for line := range strings.SplitSeq(lines, "\n") {
			name, folder, _ := strings.Cut(line, " ")
			folders[name] = folder
		}
	}
	return nil
}

func (c contents) addNodePackages(folders map[string]string) error {
	found, err := npm("query", ".workspace#"+c.workspace+" .prod")
	if err != nil {
		return err
	}
	var packages []struct{ Name, Path string }
	if err := json.Unmarshal([]byte(found), &packages); err != nil {
		return err
	}
	for _, p := range packages {
		folders[p.Name] = p.Path
	}
	return nil
}

// readLicences also gives the notices of what a package has copied from others.
func readLicences(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && (strings.HasPrefix(name, "licen") || name == "thirdpartynotices.txt") {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			all = append(all, text...)
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s holds no licence", folder)
	}
	return all, nil
}
