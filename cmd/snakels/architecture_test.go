package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// importsByPackage lists what the source of each package imports, on any system. Our own
// packages are named as the docs name them.
func importsByPackage(t *testing.T) map[string][]string {
	short := func(name string) string {
		return strings.Replace(strings.TrimPrefix(name, "snakels/"), "internal/", "", 1)
	}
	all, project := map[string][]string{}, os.DirFS("../..")
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "testdata" || entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, projectFile(t, name), parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports := all[short(path.Dir(name))]
		for _, spec := range file.Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); strings.HasPrefix(imported, "snakels/") {
				imports = append(imports, short(imported))
			} else if strings.HasPrefix(imported, "go.lsp.dev/") && path.Dir(name) != "lsp" {
				t.Errorf("%s knows the protocol", name)
			}
		}
		all[short(path.Dir(name))] = slices.Compact(slices.Sorted(slices.Values(imports)))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// The table in docs/architecture.md is the rule: it has every package and every import,
// and a package imports only from the rows below it.
func TestPackagesImportWhatTheDocsSay(t *testing.T) {
	_, page, _ := strings.Cut(projectFile(t, "docs/architecture.md"), "| Package | Job | Imports |")
	page, _, _ = strings.Cut(page, "\n\n")
	actual, above := importsByPackage(t), map[string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\|.*\\|(.*)\\|$").FindAllStringSubmatch(page, -1) {
		name, listed := row[1], strings.Fields(strings.ReplaceAll(row[2], ",", ""))
		imports, exists := actual[name]
		if slices.Sort(listed); !exists || !slices.Equal(listed, imports) {
			t.Errorf("%s imports %v, but the docs say %v", name, imports, listed)
		}
		above[name] = true
		for _, imported := range imports {
			if above[imported] {
				t.Errorf("%s imports %s, which stands above it", name, imported)
			}
		}
		delete(actual, name)
	}
	if len(actual) > 0 {
		t.Errorf("the docs leave out %v", slices.Sorted(maps.Keys(actual)))
	}
}
