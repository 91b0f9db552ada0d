package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"snakels/internal/testkit/cases"
	"snakels/parse"
)

// facts are what a program may rely on, each worded as a line.
type facts map[string]bool

func (f facts) add(format string, args ...any) { f[fmt.Sprintf(format, args...)] = true }

// Lines are never taken out of released.facts. At a release, -update adds the new ones.
func TestWhatIsReleasedStays(t *testing.T) {
	const list = "testdata/released.facts"
	now := facts{}
	now.addGoPackages(t)
	now.addFlags()
	now.addRuns(t)
	now.addExtension(t)

	released := strings.Split(strings.TrimSpace(projectFile(t, "cmd/snakels/"+list)), "\n")
	for _, fact := range released {
		if !now[fact] {
			t.Errorf("no longer true: %s", fact)
		}
	}
	if *update {
		for fact := range now {
			released = append(released, fact)
		}
		slices.Sort(released)
		if err := os.WriteFile(list, []byte(strings.Join(slices.Compact(released), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func (f facts) addGoPackages(t *testing.T) {
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(file)))
	})
	declared, aliases := facts{}, map[string]string{}
	for _, path := range []string{"parse", "parse/syntax", "solve", "lsp"} {
		pkg, err := compiled.Import("snakels/" + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			object := pkg.Scope().Lookup(name)
			if !object.Exported() {
				continue
			}
			declared.addDeclaration(pkg.Name()+"."+name, object)
			if typeName, ok := object.(*types.TypeName); ok && typeName.IsAlias() {
				aliases[spell(types.Unalias(object.Type()))] = pkg.Name() + "." + name
			}
		}
	}
	// A type that has moved behind an alias is the same type, so it keeps its released name.
	qualified := regexp.MustCompile(`\w+\.\w+`)
	for fact := range declared {
		f[qualified.ReplaceAllStringFunc(fact, func(name string) string { return cmp.Or(aliases[name], name) })] = true
	}
}

func (f facts) addDeclaration(name string, object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		f.add("go const %s %s = %s", name, spell(object.Type()), object.Val())
		if strings.HasSuffix(spell(object.Type()), ".Code") {
			code := parse.Code(strings.Trim(object.Val().String(), `"`))
			f.add("code %s is of severity %s", code, code.Severity())
		}
	case *types.TypeName:
		f.addType(name, object.Type())
	default:
		f.add("go %s %s", name, spell(object.Type()))
	}
}

func (f facts) addType(name string, t types.Type) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		f.add("go type %s struct", name)
		for field := range fields.Fields() {
			if field.Exported() {
				f.add("go type %s has %s %s", name, field.Name(), spell(field.Type()))
			}
			if field.Exported() && field.Embedded() {
				f.add("go type %s embeds %s", name, field.Name())
			}
		}
	} else {
		f.add("go type %s %s", name, spell(t.Underlying()))
	}
	if types.Comparable(t) {
		f.add("go type %s is comparable", name)
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				f.add("go method (%s).%s %s", spell(receiver), method.Obj().Name(), spell(method.Type()))
			}
		}
	}
}

// spell leaves out the names of parameters, which may change.
func spell(t types.Type) string {
	if s, ok := t.(*types.Signature); ok {
		unnamed := func(list *types.Tuple) *types.Tuple {
			var all []*types.Var
			for v := range list.Variables() {
				all = append(all, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(all...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}

func (f facts) addFlags() {
	for _, cmd := range rootCommand().Commands() {
		f.add("command %s", cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			takes := "a value"
			if flag.NoOptDefVal != "" {
				takes = "no value"
			}
			f.add("flag %s --%s takes %s", cmd.Name(), flag.Name, takes)
			if flag.Shorthand != "" {
				f.add("flag %s -%s is --%s", cmd.Name(), flag.Shorthand, flag.Name)
			}
		})
	}
}

// addRuns gives every exit status, every value of a flag that is a word, and every JSON field.
func (f facts) addRuns(t *testing.T) {
	folder := t.TempDir()
	for name, source := range map[string]string{
		"sound": "sample.in", "hard": "past-the-budget.in", "broken": "broken/bean-overlap.in", "cycle": "rules/key-cycle.in",
		"walled": "rules/walled-off.in", "locked": "rules/locked-bean-blocks-corridor.in", "cramped": "rules/dead-end-first.in",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(cases.Read(t, source)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range []string{
		"--version", "version", "completion bash", "no-such-command", "solve absent",
		"solve sound", "solve broken", "solve --memory 1 --timeout 1ms hard", "solve --engine fast --tail blocks sound", "solve --engine bfs --tail frees sound",
		"solve --json --memory 1 --timeout 1ms hard", "solve --json sound broken cycle walled locked cramped",
		"check --format text sound", "check --format github broken", "check --format json broken cycle walled", "check --strict cycle",
		"check --validator kattis <sound", "check --validator kattis <broken", "check --validator testlib <sound", "check --validator testlib <broken",
		"fmt --check sound", "draw sound", "draw broken", "import sound", "detect <sound", "detect", "gen", "gen --cases 11",
		"audit --json sound sound walled", "audit broken",
		"stress --runs 1 -- snakels solve", "stress --runs 1 -- snakels version",
	} {
		command, stdin, redirected := strings.Cut(line, " <")
		cmd := exec.CommandContext(t.Context(), "snakels", strings.Fields(command)...)
		if cmd.Dir = folder; redirected {
			content, _ := os.ReadFile(filepath.Join(folder, stdin))
			cmd.Stdin = strings.NewReader(string(content))
		}
		var stderr strings.Builder
		cmd.Stderr = &stderr
		out, _ := cmd.Output()
		f.add("snakels %s exits %d", line, cmd.ProcessState.ExitCode())
		if strings.Contains(stderr.String(), "[bad-picture]") {
			f.add("code bad-picture")
		}
		var value any
		if strings.Contains(line, "json") && json.Unmarshal(out, &value) == nil {
			f.addJSON(cmd.Args[1]+" ", value)
		}
	}
	f.add("an interrupted command exits %d", int(statusInterrupted))
}

func (f facts) addJSON(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			f.addJSON(path+"."+name, field)
		}
	case []any:
		f.add("json %s is an array", path)
		for _, item := range value {
			f.addJSON(path+"[]", item)
		}
	case string:
		f.add("json %s is a string", path)
		if slices.Contains([]string{".status", ".code", ".severity", ".caught[]", ".missed[]", ".unreachedLimits[]", ".unseenReasons[]"}, filepath.Ext(path)) {
			f.add("json %s can be %q", path, value)
		}
	case float64:
		f.add("json %s is a number", path)
	}
}

func (f facts) addExtension(t *testing.T) {
	var manifest struct {
		Publisher, Name string
		Contributes     struct {
			Languages     []struct{ ID string }
			Commands      []struct{ Command string }
			Configuration struct {
				Properties map[string]struct {
					Type string
					Enum []string
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(projectFile(t, "editors/vscode/package.json")), &manifest); err != nil {
		t.Fatal(err)
	}
	f.add("vscode extension %s.%s", manifest.Publisher, manifest.Name)
	for _, language := range manifest.Contributes.Languages {
		f.add("vscode language %s", language.ID)
	}
	for _, c := range manifest.Contributes.Commands {
		f.add("vscode command %s", c.Command)
	}
	for name, setting := range manifest.Contributes.Configuration.Properties {
		f.add("vscode setting %s is of type %s", name, setting.Type)
		for _, value := range setting.Enum {
			f.add("vscode setting %s can be %q", name, value)
		}
	}
}
