package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"snakels/internal/report"
	"snakels/parse"
)

func projectFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("..", "..", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestEveryCodeHasABadAndAFixedExample(t *testing.T) {
	page := projectFile(t, "docs/diagnostics.md")
	codes := regexp.MustCompile(`Code = "(.*)"`).FindAllStringSubmatch(projectFile(t, "parse/syntax/diagnostic.go"), -1)
	if sections := strings.Count(page, "\n### "); len(codes) != sections {
		t.Errorf("%d codes, but %d sections", len(codes), sections)
	}
	for _, match := range codes {
		code := match[1]
		t.Run(code, func(t *testing.T) {
			_, section, _ := strings.Cut(page, "\n### "+code+"\n")
			section, _, _ = strings.Cut(section, "\n### ")
			dir := t.TempDir()
			check := func(state string) (found []report.Entry) {
				for _, block := range regexp.MustCompile("(?s)```text "+state+` (\S+)\n(.*?)`+"```").FindAllStringSubmatch(section, -1) {
					if err := os.WriteFile(filepath.Join(dir, block[1]), []byte(block[2]), 0o600); err != nil {
						t.Fatal(err)
					}
				}
				out, _ := exec.CommandContext(t.Context(), "snakels", "check", "--strict", "--format", "json", filepath.Join(dir, "1.in")).Output()
				if err := json.Unmarshal(out, &found); err != nil {
					t.Fatal(err)
				}
				return found
			}
			bad := check("bad")
			// A code that needs a history has the text before the edits too.
			if before := regexp.MustCompile("(?s)```text before\n(.*?)```").FindStringSubmatch(section); before != nil && len(bad) == 0 {
				_, history := parse.History{}.Read(before[1], -1)
				text, _ := os.ReadFile(filepath.Join(dir, "1.in"))
				edited, _ := history.Read(string(text), -1)
				for _, d := range edited.Diagnostics {
					bad = append(bad, report.Entry{Code: d.Code, Severity: d.Code.Severity(), Message: d.Message})
				}
			}
			if len(bad) != 1 || string(bad[0].Code) != code || !strings.Contains(section, "\n> "+bad[0].Message+"\n") ||
				!strings.HasPrefix(strings.ToLower(section), "\n"+string(bad[0].Severity)) {
				t.Errorf("the bad example gives %+v", bad)
			}
			if fixed := check("fixed"); len(fixed) > 0 {
				t.Errorf("the fixed example gives %+v", fixed)
			}
		})
	}
}

// textAbout returns what a page says of a command: its section, its row in a table, and
// the opening paragraphs that name it, each with the table that follows.
func textAbout(page, command string) string {
	opening, _, _ := strings.Cut(page, "\n## ")
	_, section, _ := strings.Cut(page, "\n## "+command+"\n")
	text, _, _ := strings.Cut(section, "\n## ")
	name := regexp.MustCompile("`" + command + "(`| [A-Z[])")
	named := false
	for block := range strings.SplitSeq(opening, "\n\n") {
		isTable := strings.HasPrefix(block, "|")
		if !isTable {
			named = name.MatchString(block)
		}
		for line := range strings.Lines(block) {
			if firstCell, _, _ := strings.Cut(line, " | "); named || isTable && name.MatchString(firstCell) {
				text += line + "\n"
			}
		}
	}
	return text
}

func TestEveryFlagIsDocumentedForItsCommand(t *testing.T) {
	for _, cmd := range rootCommand().Commands() {
		text := textAbout(projectFile(t, "docs/cli.md"), cmd.Name()) + textAbout(projectFile(t, "docs/tools.md"), cmd.Name())
		if text == "" {
			t.Errorf("%s is not documented", cmd.Name())
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !regexp.MustCompile("`--" + flag.Name + "[` ]").MatchString(text) {
				t.Errorf("%s --%s is not documented", cmd.Name(), flag.Name)
			}
		})
	}
}

func TestExamples(t *testing.T) {
	for name, want := range map[string]string{"sample": "21\n", "four-rooms": "41\n", "no-solution": "-1\n-1\n-1\n-1\n"} {
		if got := outputOf(t, projectFile(t, "examples/"+name+".snake"), "solve"); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	if tail := projectFile(t, "examples/tail-rule.snake"); outputOf(t, tail, "solve") == outputOf(t, tail, "solve", "--tail", "frees") {
		t.Error("tail-rule does not tell the rules apart")
	}
	if outputOf(t, projectFile(t, "examples/four-rooms.txt"), "import") != projectFile(t, "examples/four-rooms.snake") {
		t.Error("four-rooms differs from its picture")
	}
}
