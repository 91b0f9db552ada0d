package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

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
	var files []audit.File
	names, gravest := selection{}.expand(paths)
	gravest = graver(gravest, eachInput(names, func(in input) error {
		if err := in.requireValid(); err != nil {
			note("%s has errors, so it is left out", in.name)
			return err
		}
		results, err := in.search(ctx, a.opts, false)
		if err != nil {
			return err
		}
		files = append(files, audit.File{Name: in.name, Levels: in.levels(), Results: results})
		return in.noteGaveUp(results)
	}))
	if gravest == statusInterrupted || gravest != statusFine && len(files) == 0 {
		return gravest
	}
	r, err := a.audit(ctx, files)
	if err != nil {
		return err
	}
	if len(r.Undecided) > 0 {
		note("a search gave up on %s; a larger --timeout or --memory may help", text.List(r.Undecided, "and"))
		gravest = graver(gravest, statusGaveUp)
	}
	folder := testFolder(folderOf(paths[0]))
	r.Advise(a.opts.Tail, func(stem string) string { return quoted(unusedName(folder, stem)) })
	if !isFolder(folder) && len(r.Commands) > 0 {
		r.Commands = slices.Insert(r.Commands, 0, "mkdir -p "+quoted(folder))
	}
	if a.json {
		err = emitJSON(r)
	} else {
		err = emit(r.Text())
	}
	return graver(gravest, statusOf(err)).err()
}

func (a *auditor) audit(ctx context.Context, files []audit.File) (*audit.Report, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	var current atomic.Pointer[audit.Catch]
	current.Store(&audit.Catch{})
	defer showProgress(func() string {
		c := current.Load()
		return fmt.Sprintf("trying %s (Ctrl-C stops): case %d of %s", c.Mistake, c.Case, c.File)
	})()
	return audit.Run(ctx, files, a.opts, func(c audit.Catch) { current.Store(&c) })
}

// folderOf returns where to put new files. A name that cannot be shown cannot be pasted.
func folderOf(path string) string {
	if !isFolder(path) {
		path = filepath.Dir(path)
	}
	if !isFolder(path) || report.Printable(path) != path {
		return "."
	}
	return path
}

// unusedName keeps a pasted command from overwriting a test.
func unusedName(folder, stem string) string {
	path := filepath.Join(folder, stem+".in")
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.in", stem, n))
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
