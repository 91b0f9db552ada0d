package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// verdicts holds the exit statuses that each system expects of an input validator.
var verdicts = map[string]struct{ valid, invalid status }{
	"kattis":  {42, 43},
	"testlib": {0, 3},
}

func validate(system string) error {
	verdict, known := verdicts[system]
	if !known {
		return fmt.Errorf("unknown validator %q: want kattis or testlib", system)
	}
	in, err := readInput(stdinName)
	if err != nil {
		return err
	}
	found := textDiagnostics(in.File, true)
	_ = showDiagnostics(os.Stderr, in.name, in.Text, found) // the verdict matters more
	if fails(found, true) {
		return verdict.invalid
	}
	return verdict.valid.err()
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
