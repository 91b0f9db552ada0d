package main

import (
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/files"
)

// notTests lists the folders of a problem package whose levels are not its tests: they
// are wrong on purpose, test another program, or are copies. A name that anyone might
// use counts only beside the file that marks such a package.
var notTests = []struct{ beside, names string }{
	// Kattis and BAPCtools. The plurals and data/bad are the names of earlier versions.
	{"", "invalid_input invalid_answer invalid_output valid_output testing_tool_test"},
	{"", "invalid_inputs invalid_answers invalid_outputs valid_outputs data/bad"},
	{"problem.yaml", "attachments generators statement problem_statement solution submissions include"},
	{"problem.yaml", "input_validators input_format_validators answer_validators output_validator output_validators"},
	// Polygon
	{"", "validator-tests checker-tests statement-sections"},
	{"problem.xml", "statements files solutions"},
}

func holdsNoTests(folder string) bool {
	for _, rule := range notTests {
		for name := range strings.FieldsSeq(rule.names) {
			if endsIn(folder, name) {
				return rule.beside == "" || files.IsRegular(filepath.Join(folder, "..", rule.beside))
			}
		}
	}
	return false
}

// liesOutsideTests reports whether a path names a folder that holds no tests, or leads through one.
func liesOutsideTests(path string) bool {
	parent := filepath.Dir(path)
	return holdsNoTests(path) || parent != path && parent != "." && liesOutsideTests(parent)
}

// withoutNonTests drops what a wildcard names but must not rewrite: folders, as by data/*,
// and files that come along with tests, as by data/*/*.in.
func withoutNonTests(paths []string) []string {
	withTests := slices.ContainsFunc(paths, func(path string) bool { return !liesOutsideTests(path) })
	return passOver(paths, "holding none of its package's tests; to write there anyway, name the files themselves and no others", func(path string) bool {
		return liesOutsideTests(path) && (withTests || isFolder(path))
	})
}

// testFolder returns where new tests belong: tests for a Polygon package, data/secret for
// a Kattis package, its data or its samples, and otherwise the folder itself.
func testFolder(folder string) string {
	if files.IsRegular(filepath.Join(folder, "problem.xml")) {
		return filepath.Join(folder, "tests")
	}
	for _, way := range []string{"data/secret", "secret", "../secret"} {
		secret := filepath.Join(folder, way)
		if endsIn(secret, "data/secret") && (isFolder(secret) || files.IsRegular(filepath.Join(secret, "../../problem.yaml"))) {
			return secret
		}
	}
	return folder
}

// endsIn reports whether these names, with slashes between, end a path once it is absolute.
func endsIn(path, names string) bool {
	absolute, err := filepath.Abs(path)
	return err == nil && strings.HasSuffix(filepath.ToSlash(absolute), "/"+names)
}
