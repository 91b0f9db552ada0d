package main

import (
	"context"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/report"
	"snakels/internal/testset/audit"
	"snakels/internal/text"
	"snakels/solve"
)

type auditor struct {
	opts solve.Options
	json bool
}

func auditCommand() *cobra.Command {
	var a auditor
	cmd := &cobra.Command{
		Use:   "audit [PATH...]",
		Short: "Say which classic mistakes a test set catches, and how to close its holes",
		Long: "Say which classic mistakes a test set catches and which it lets through, which\n" +
			"limits, kinds of -1 and kinds of level it lacks, and which cases it repeats. Each hole\n" +
			"comes with the gen command that closes it. A hole does not change the exit status.",
		RunE: func(cmd *cobra.Command, args []string) error { return a.run(cmd.Context(), orStdin(args)) },
	}
	searchFlags(cmd, &a.opts)
	cmd.Flags().BoolVar(&a.json, "json", false, "print one JSON object")
	return cmd
}

func (a *auditor) run(ctx context.Context, paths []string) error {
	var set []audit.File
	names, gravest := selection{mayBeEmpty: true}.expand(paths)
	if slices.ContainsFunc(paths, leadsToTests) {
		names = passOver(names, "no judge runs it", func(name string) bool { return name != stdinName && !detect.PlaceOf(name).IsJudged() })
	}
	gravest = graver(gravest, eachInput(names, func(in input) error {
		if in.requireValid() != nil {
			return fault("%s has errors, so it is left out", in.name)
		}
		results, err := in.search(ctx, a.opts, false)
		if err != nil {
			return err
		}
		set = append(set, audit.File{Name: in.name, Levels: in.levels(), Results: results})
		return in.noteGaveUp(results)
	}))
	if gravest == statusInterrupted || gravest != statusFine && len(set) == 0 {
		return gravest
	}
	ctx, stop := withProgress(ctx, func() string { return "trying the classic mistakes (Ctrl-C stops)" })
	r, err := audit.Run(ctx, set, a.opts)
	if stop(); err != nil {
		return err
	}
	if len(r.Undecided) > 0 {
		gravest = graver(gravest, gaveUp("a search gave up on %s", text.List(r.Undecided, "and")))
	}
	a.advise(r, paths[0], names)
	if a.json {
		err = emitJSON(r)
	} else {
		err = emit(r.Text())
	}
	return graver(gravest, statusOf(err)).err()
}

// advise gives the report its commands, which put new files where the set's judge will run them.
func (a *auditor) advise(r *audit.Report, folder string, tests []string) {
	if len(tests) > 0 && detect.PlaceOf(folder).Root == "" && detect.PlaceOf(tests[0]).Root != "" { // the package is further down
		folder = detect.PlaceOf(tests[0]).Root
	}
	if !files.IsFolder(folder) {
		folder = filepath.Dir(folder)
	}
	if report.Printable(folder) != folder { // a name that cannot be shown cannot be pasted
		folder = "."
	}
	newTest := detect.NewTests(folder)
	r.Advise(a.opts.Tail, func(stem string) string {
		path := newTest(stem)
		folder, tests = filepath.Dir(path), append(tests, path)
		return quoted(path)
	})
	if !files.IsFolder(folder) && len(r.Commands) > 0 {
		r.Commands = slices.Insert(r.Commands, 0, "mkdir -p "+quoted(folder))
	}
	if tests = slices.DeleteFunc(tests, func(path string) bool { return !detect.PlaceOf(path).IsUnlisted() }); len(tests) > 0 {
		note("problem.xml must list %s, and count it in test-count, before a judge runs it", firstAndRest(tests))
	}
}

var plainPath = regexp.MustCompile(`^[\w./:-]+$`)

// quoted makes a path one word for this system's shell.
func quoted(path string) string {
	switch {
	case plainPath.MatchString(filepath.ToSlash(path)):
		return filepath.ToSlash(path)
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
