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

// writeNotices gathers the licences of all that the packages hold, as those licences ask.
func writeNotices(path string) error {
	folders := map[string]string{} // by the name of what is in them
	if err := addGoModules(folders); err != nil {
		return err
	}
	if err := addNodePackages(folders); err != nil {
		return err
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		licence, err := readLicence(folders[name])
		if err != nil {
			return err
		}
		notices = fmt.Appendf(notices, "==== %s ====\n\n%s\n", name, licence)
	}
	return os.WriteFile(path, notices, 0o644)
}

func addGoModules(folders map[string]string) error {
	const format = `{{with .Module}}{{.Path}} {{.Dir}}{{else}}Go {{.Root}}{{end}}`
	for _, p := range platforms {
		lines, err := output(p.goCommand("list", "-deps", "-f", format, serverPackage))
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

func addNodePackages(folders map[string]string) error {
	found, err := npm("query", ".workspace#snakels .prod")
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

func readLicence(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.IsDir() && strings.HasPrefix(strings.ToLower(entry.Name()), "licen") {
			return os.ReadFile(filepath.Join(folder, entry.Name()))
		}
	}
	return nil, fmt.Errorf("%s holds no licence", folder)
}
