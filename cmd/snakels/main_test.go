package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"snakels/internal/testkit/cases"
)

var update = flag.Bool("update", false, "rewrite the expected output in the scripts")

// programs are put on the PATH of the tests.
var programs = map[string]func(){"snakels": main}

func TestMain(m *testing.M) { testscript.Main(m, programs) }

// Each script is a transcript of the command line. It starts with two inputs, and
// `status N PROGRAM ARGS...` runs a program that must exit with N.
func TestScripts(t *testing.T) {
	scripts, _ := filepath.Glob("testdata/*.txtar") // it fails below if there are none
	testscript.Run(t, testscript.Params{
		Files:               scripts,
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"sample.in", "past-the-budget.in"} {
				if err := os.WriteFile(filepath.Join(env.WorkDir, name), []byte(cases.Read(t, name)), 0o644); err != nil {
					return err
				}
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := 0
				if err := ts.Exec(args[1], args[2:]...); err != nil {
					exit, ok := errors.AsType[*exec.ExitError](err)
					if !ok {
						ts.Fatalf("%v", err)
					}
					got = exit.ExitCode()
				}
				if strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d, want %s", got, args[0])
				}
			},
			// `link FILE NAME` makes a hard link.
			"link": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.Link(ts.MkAbs(args[0]), ts.MkAbs(args[1])))
			},
			// `unescape FILE` turns Go escapes into the bytes that a script cannot hold.
			"unescape": func(ts *testscript.TestScript, _ bool, args []string) {
				text, err := strconv.Unquote(`"` + strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "") + `"`)
				ts.Check(err)
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
			},
		},
	})
}
