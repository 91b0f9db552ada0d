package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// importsByFolder lists what the source of each package imports, on any system.
func importsByFolder(t *testing.T) map[string][]string {
	all := map[string][]string{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, entry fs.DirEntry, err error) error {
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
		imports := all[path.Dir(name)]
		for _, spec := range file.Imports {
			imports = append(imports, strings.Trim(spec.Path.Value, `"`))
		}
		all[path.Dir(name)] = imports
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// The table of layers in docs/architecture.md is the rule.
func TestNoPackageImportsFromAHigherLayer(t *testing.T) {
	_, table, _ := strings.Cut(projectFile(t, "docs/architecture.md"), "| Layer | Packages |")
	table, _, _ = strings.Cut(table, "\n\n")
	depths := map[string]int{}
	for depth, row := range strings.Split(table, "\n") {
		for _, name := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(row, -1) {
			depths[name[1]] = depth
		}
	}
	depthOf := func(folder string) int {
		top, _, _ := strings.Cut(strings.TrimPrefix(folder, "internal/"), "/")
		if depths[top] == 0 {
			t.Fatalf("%s is in no layer", folder)
		}
		return depths[top]
	}
	for folder, imports := range importsByFolder(t) {
		depth := depthOf(folder)
		for _, imported := range imports {
			if other, ours := strings.CutPrefix(imported, "snakels/"); ours && depthOf(other) < depth {
				t.Errorf("%s imports %s, which stands above it", folder, other)
			}
			if strings.HasPrefix(imported, "go.lsp.dev/") && folder != "lsp" {
				t.Errorf("%s knows the protocol", folder)
			}
		}
	}
}
