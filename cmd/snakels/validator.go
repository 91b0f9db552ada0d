package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"snakels/internal/format"
	"snakels/internal/report"
)

// validators holds what each system expects of an input validator, and of an input.
var validators = map[string]struct {
	valid, invalid status
	eolOnWindows   string
}{
	"kattis":  {42, 43, "\n"},
	"testlib": {0, 3, "\r\n"},
}

func validate(system string) error {
	v, known := validators[system]
	if !known {
		return fmt.Errorf("unknown validator %q: want kattis or testlib", system)
	}
	in, err := readInput(stdinName)
	if err != nil {
		return err
	}
	eol := "\n"
	if runtime.GOOS == "windows" {
		eol = v.eolOnWindows
	}
	found := report.Merge(in.Diagnostics, format.Check(in.File, eol))
	_ = showDiagnostics(os.Stderr, in.name, in.File, found) // the verdict matters more
	if fails(found, true) {
		return v.invalid
	}
	return v.valid.err()
}

// withoutValidatorExtras drops the arguments that a contest system gives its
// validators, such as --testset and --group, which may look like any flag.
func withoutValidatorExtras(args []string) []string {
	i := slices.IndexFunc(args, func(arg string) bool { return arg == "--validator" || strings.HasPrefix(arg, "--validator=") })
	if i < 1 || args[0] != "check" || slices.Contains(args[:i], "--") {
		return args
	}
	end := i + 1
	if args[i] == "--validator" {
		end = min(i+2, len(args))
	}
	return slices.Concat(args[:1], args[i:end])
}
