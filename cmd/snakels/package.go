package main

import (
	"path/filepath"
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
	{"problem.yaml", "attachments generators statement problem_statement"},
	// Polygon
	{"", "validator-tests checker-tests statement-sections"},
	{"problem.xml", "statements"},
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

// secretOr returns data/secret for a Kattis package, its data or its samples. Any other
// folder is returned as it is.
func secretOr(folder string) string {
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
