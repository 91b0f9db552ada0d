// Package cases hands the level files under testdata to the tests of every
// package. The .ans files come from baseline/bfs.cpp.
package cases

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"testing"
)

//go:embed testdata
var files embed.FS

// Names lists the files that match any of the patterns, such as "rules/*.in".
// A pattern that matches nothing fails the test.
func Names(tb testing.TB, patterns ...string) []string {
	tb.Helper()
	var names []string
	for _, pattern := range patterns {
		matches, err := fs.Glob(files, path.Join("testdata", pattern))
		if err != nil || len(matches) == 0 {
			tb.Fatalf("no test file matches %q (error: %v)", pattern, err)
		}
		for _, match := range matches {
			names = append(names, strings.TrimPrefix(match, "testdata/"))
		}
	}
	return names
}

// Read returns the content of a file, such as "sample.in".
func Read(tb testing.TB, name string) string {
	tb.Helper()
	content, err := files.ReadFile(path.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(content)
}
