package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

const (
	oneStep      = "1\n1 2 1 1 0 0\n1 1\n1 2\n"
	messyOneStep = "1\r\n1  2 1 1 0 0\r\n1,1\r\n1 2"
	problemXML   = `<problem><judging>
<testset name="pretests"><test-count>1</test-count>
<input-path-pattern>pretests/%03d.in</input-path-pattern><answer-path-pattern>pretests/%03d.res</answer-path-pattern></testset>
<testset name="tests"><test-count>2</test-count>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern></testset>
</judging><assets><checker><testset><test-count>1</test-count><input-path-pattern>files/tests/checker-tests/%02d</input-path-pattern>
<answer-path-pattern>files/tests/checker-tests/%02d.a</answer-path-pattern></testset></checker></assets></problem>`
)

// goodPackages holds the files of a package for each system.
func goodPackages() map[string]map[string]string {
	kattis := map[string]string{
		"problem.yaml":     "name: Snake\n",
		"data/sample/1.in": oneStep, "data/sample/1.ans": "1\n",
		"data/secret/group/1.in": oneStep, "data/secret/group/1.ans": "1\n",
		"data/fuzz/1.in": oneStep, "input_visualizer/1.in": oneStep, "data/secret/group/1.files/map.in": oneStep, "draft.in": messyOneStep,
		"attachments/example.in": messyOneStep, "solution/example.in": oneStep,
		"input_validators/v/bad.in": messyOneStep, "submissions/accepted/jo/test.in": oneStep,
	}
	bapc := map[string]string{
		"problem.yaml":     "name: Snake\n",
		"data/sample/1.in": oneStep, "data/sample/1.ans": "1\n",
		"data/sample/1.in.statement": oneStep, "data/sample/1.ans.statement": "1\n",
		"data/sample/1.in.download": oneStep, "data/sample/1.ans.download": "1\n",
		"data/testing_tool_test/1.in": oneStep, "generators/manual/bad.in": messyOneStep,
	}
	for _, folder := range []string{"invalid_input", "invalid_answer", "invalid_output", "valid_output"} {
		kattis["data/"+folder+"/1.in"], kattis["data/"+folder+"/1.ans"] = messyOneStep, "7\n"
		bapc["data/"+folder+"s/1.in"], bapc["data/"+folder+"s/1.ans"] = messyOneStep, "7\n"
	}
	bapc["data/bad/1.in"], bapc["data/bad/1.ans"] = messyOneStep, "7\n"
	return map[string]map[string]string{"kattis": kattis, "bapctools": bapc, "polygon": {
		"problem.xml":     problemXML,
		"pretests/001.in": oneStep, "pretests/001.res": "1\n",
		"tests/01": oneStep, "tests/01.a": "1\n",
		"files/tests/validator-tests/01": messyOneStep, "files/template.in": messyOneStep,
		"files/tests/checker-tests/01": oneStep, "files/tests/checker-tests/01.a": "7\n", "files/tests/checker-tests/01.o": "7\n",
		"statements/english/example.01": messyOneStep, "statements/english/example.01.a": "1\r\n",
		"statement-sections/english/example.01": messyOneStep, "statement-sections/english/example.01.a": "1\r\n",
	}}
}

func folderWith(t *testing.T, contents map[string]string) string {
	t.Helper()
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, content := range contents {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func contentsOf(t *testing.T, folder string) map[string]string {
	t.Helper()
	contents := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(folder, name))
		contents[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func snakelsIn(t *testing.T, folder, args string) (string, error) {
	cmd := exec.CommandContext(t.Context(), "snakels", strings.Fields(args)...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestAGoodPackagePassesUnchanged(t *testing.T) {
	for system, contents := range goodPackages() {
		folder := folderWith(t, contents)
		for _, command := range []string{
			"check --strict .", "check --strict --fix .", "fmt --check .", "fmt --write .",
			"solve --write --force .", "audit .", "test --memory-limit 999 . -- snakels solve",
		} {
			if out, err := snakelsIn(t, folder, command); err != nil || strings.Contains(out, "disagrees") {
				t.Errorf("%s: %s: %v\n%s", system, command, err, out)
			}
			if diff := cmp.Diff(contents, contentsOf(t, folder)); diff != "" {
				t.Fatalf("%s: %s changes the package:\n%s", system, command, diff)
			}
		}
	}
}

func TestAWildcardRewritesNothingThatIsWrongOnPurpose(t *testing.T) {
	for paths, system := range map[string]string{
		"data/invalid_answer data/secret":           "kattis",
		"data/invalid_answer/1.in data/sample/1.in": "kattis",
		"statements/english":                        "polygon",
	} {
		contents := goodPackages()[system]
		folder := folderWith(t, contents)
		for _, command := range []string{"solve --write --force", "check --fix", "fmt --write"} {
			out, err := snakelsIn(t, folder, command+" "+paths)
			if diff := cmp.Diff(contents, contentsOf(t, folder)); (err == nil) != strings.Contains(paths, " ") || diff != "" || !strings.Contains(out, "passed over "+strings.Fields(paths)[0]) {
				t.Errorf("%s %s: %v\n%s%s", command, paths, err, out, diff)
			}
		}
	}
}

func TestFilesThatAreNoTestsAreRewrittenIfNamedAlone(t *testing.T) {
	folder := folderWith(t, goodPackages()["kattis"])
	out, err := snakelsIn(t, folder, "check --fix data/valid_output/1.in data/invalid_output/1.in")
	if now := contentsOf(t, folder); err != nil || now["data/valid_output/1.in"] == messyOneStep || now["data/invalid_output/1.in"] == messyOneStep {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestOnlyAPackagesOwnFoldersAreLeftOut(t *testing.T) {
	for name, path := range map[string]string{
		"files/tests/validator-tests/01": "files/tests/validator-tests/01",
		"data/invalid_answer/1.in":       "data/invalid_answer/1.in",
		"bad/1.in":                       ".",
		"statements/1.in":                ".",
		"generators/1.in":                ".",
	} {
		if out, err := snakelsIn(t, folderWith(t, map[string]string{name: oneStep + "\n"}), "check --strict "+path); err == nil || !strings.Contains(out, "[layout]") {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

func TestASamplesOverridesGetTheirOwnAnswerFiles(t *testing.T) {
	contents := map[string]string{"1.in": oneStep, "1.ans": "1\n", "1.in.statement": oneStep, "1.in.download": oneStep, "2.in.download": oneStep, "2.in.ans": "1\n"}
	folder := folderWith(t, contents)
	out, err := snakelsIn(t, folder, "solve --write .")
	contents["1.ans.statement"], contents["1.ans.download"], contents["2.ans.download"] = "1\n", "1\n", "1\n"
	if diff := cmp.Diff(contents, contentsOf(t, folder)); err != nil || diff != "" {
		t.Errorf("%v\n%s%s", err, out, diff)
	}
}

func TestAPackageGetsTheAnswerFilesThatItsJudgeNeeds(t *testing.T) {
	for _, c := range []struct{ from, has, gets string }{
		{".", "problem.xml tests/01 tests/100 pretests/001.in", "tests/01.a tests/100.a pretests/001.res"},
		{"tests", "problem.xml tests/01 tests/01.ans", "tests/01.a"},
		{".", "problem.yaml data/secret/1.in data/secret/1.out data/secret/2.in", "data/secret/1.ans data/secret/2.ans"},
		{"data/sample", "problem.yaml data/sample/1.in data/sample/1.out data/sample/2.in", "data/sample/1.ans data/sample/2.ans"},
		{".", "problem.yaml data/sample/1.in.statement data/fuzz/1.in input_visualizer/1.in data/secret/1.files/1.in", "data/sample/1.ans.statement"},
	} {
		contents := map[string]string{}
		for name := range strings.FieldsSeq(c.has) {
			contents[name] = map[string]string{".xml": problemXML, ".yaml": "name: Snake\n", ".out": "1\n", ".ans": "1\n"}[filepath.Ext(name)]
			if contents[name] == "" {
				contents[name] = oneStep
			}
		}
		folder := folderWith(t, contents)
		out, err := snakelsIn(t, filepath.Join(folder, c.from), "solve --write .")
		for name := range strings.FieldsSeq(c.gets) {
			contents[name] = "1\n"
		}
		if diff := cmp.Diff(contents, contentsOf(t, folder)); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s%s", c.has, err, out, diff)
		}
	}
}

func TestBothAnswersOfASampleAreChecked(t *testing.T) {
	for _, stale := range []string{"data/sample/1.ans", "data/sample/1.out"} {
		contents := goodPackages()["kattis"]
		contents["data/sample/1.out"], contents[stale] = "1\n", "7\n"
		folder := folderWith(t, contents)
		for _, command := range []string{"check --strict .", "solve --write .", "check --strict data/sample/1.ans data/sample/1.in data/sample/1.out"} {
			if out, err := snakelsIn(t, folder, command); err == nil || !strings.Contains(out, filepath.Base(stale)) || strings.Contains(out, "error") {
				t.Errorf("%s: %s: %v\n%s", stale, command, err, out)
			}
		}
		out, err := snakelsIn(t, folder, "solve --write --force .")
		contents[stale] = "1\n"
		if diff := cmp.Diff(contents, contentsOf(t, folder)); err != nil || diff != "" || strings.Count(out, "wrote") != 1 {
			t.Errorf("%s: %v\n%s%s", stale, err, out, diff)
		}
	}
}

func TestAWildcardWorksFromWithinAPackage(t *testing.T) {
	for system, from := range map[string]string{"kattis": "data/sample 1.ans 1.in", "polygon": "tests 01 01.a"} {
		from, names, _ := strings.Cut(from, " ")
		if out, err := snakelsIn(t, filepath.Join(folderWith(t, goodPackages()[system]), from), "check --strict "+names); err != nil {
			t.Errorf("%s: %v\n%s", system, err, out)
		}
	}
}

func TestAPackagesTestIsReadWhateverItHolds(t *testing.T) {
	for system, name := range map[string]string{"kattis": "data/secret/alone/1.in", "polygon": "pretests/001.in"} {
		contents := goodPackages()[system]
		contents[name] = "1\n8"
		if out, err := snakelsIn(t, folderWith(t, contents), "check ."); err == nil || !strings.Contains(out, filepath.FromSlash(name)+":") {
			t.Errorf("%s: %v\n%s", system, err, out)
		}
	}
}

func TestAuditCountsWhatAJudgeRunsAndSuggestsMoreOfIt(t *testing.T) {
	packages := goodPackages()
	packages["kattis"]["data/secret/group/draft.snake"] = oneStep
	packages["polygon"]["tests/no-keys.in"] = oneStep
	packages["contest"] = map[string]string{"snake/problem.xml": "<problem/>", "snake/tests/01": oneStep}
	for _, c := range []struct {
		system, path string
		files        int
		want         string
	}{
		{"kattis", ".", 2, " -o data/secret/group/no-keys.in"},
		{"kattis", "data/fuzz data/sample data/secret", 2, " -o data/secret/group/no-keys.in"},
		{"kattis", "data/sample/1.in", 1, " -o data/secret/group/no-keys.in"},
		{"kattis", "data/secret/group", 1, " -o data/secret/group/no-keys.in"},
		{"kattis", "input_visualizer", 1, " -o data/secret/group/no-keys.in"},
		{"bapctools", "data", 1, "holes:\n\n  mkdir -p data/secret\n"},
		{"polygon", ".", 2, "tail-frees -o tests/03\n  snakels gen --catch no-body -o tests/04\n"},
		{"polygon", "tests", 1, "problem.xml must list " + filepath.FromSlash("tests/03")},
		{"polygon", "pretests", 1, " -o pretests/002.in"},
		{"contest", ".", 1, " -o snake/tests/02\n"},
	} {
		out, err := snakelsIn(t, folderWith(t, packages[c.system]), "audit "+c.path)
		if err != nil || !strings.Contains(out, c.want) || !strings.Contains(out, fmt.Sprintf(" in %d file", c.files)) {
			t.Errorf("%+v: %v\n%s", c, err, out)
		}
	}
}
