package answer

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

const oneLevel = "1\n1 2 1 1 0 0\n1 1\n1 2\n"

// inFolder moves to a new folder with these files, given as names and contents in turn.
func inFolder(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for file := range slices.Chunk(files, 2) {
		if err := os.MkdirAll(filepath.Dir(file[0]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file[0], []byte(file[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func found(t *testing.T, input string) string {
	t.Helper()
	stored, err := Find(input)
	if err != nil {
		t.Fatal(err)
	}
	if stored == nil {
		return ""
	}
	return filepath.ToSlash(stored.Path)
}

func written(t *testing.T, input string) string {
	t.Helper()
	paths, err := Write(input, nil, []solve.Result{{Status: solve.Solved, Steps: 1}})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.ToSlash(paths[0])
	if found(t, input) != path {
		t.Errorf("wrote %s, but found %q", path, found(t, input))
	}
	return path
}

func watched(path string) bool {
	asRegexp := strings.NewReplacer("**/", "(.*/)?", "*", "[^/]*", ".", `\.`, "{", "(", ",", "|", "}", ")")
	return slices.ContainsFunc(Globs(), func(glob string) bool {
		return regexp.MustCompile("^" + asRegexp.Replace(glob) + "$").MatchString(path)
	})
}

// A # stands for the number of a test.
func TestAPairIsFoundWatchedAndImitated(t *testing.T) {
	for _, pair := range []string{
		"#.in #.ans", "#.in #.out", "#.in #.a", "#.in #.sol", "#.in #.ok", "#.in #.in.out", "#.IN #.OUT", "#.dat #.ans",
		"SNAKE#.INP SNAKE#.OUT", "SNAKE#.INP SNAKE#.out", "snake#.inp snake#.ans",
		"0# 0#.a", "0# 0#.ans", "example.0# example.0#.a",
		"input#.txt output#.txt", "Input#.txt Output#.txt", "input#.txt answer#.txt", "input#.txt input#.ans",
		"input.# output.#", "#.input #.output", "#_input.txt #_output.txt",
		"snake.in.# snake.out.#", "snake.in.#a snake.out.#a", "snake.in# snake.out#", "in#.txt ans#.txt", "#.in.txt #.out.txt",
		"in/0#.txt out/0#.txt", "in/#.in out/#.out", "set/input/input0#.txt set/output/output0#.txt", "in/#.in in/#.out",
	} {
		t.Run(pair, func(t *testing.T) {
			test := func(number string) (input, answer string) {
				input, answer, _ = strings.Cut(strings.ReplaceAll(pair, "#", number), " ")
				return input, answer
			}
			input, answer := test("5")
			before, answerBefore := test("2")
			after, answerAfter := test("7")
			inFolder(t, input, oneLevel, answer, "1\n", before, oneLevel, after, oneLevel)
			got := []string{found(t, input), written(t, before), written(t, after)}
			// Some file systems do not tell the cases apart.
			if want := []string{answer, answerBefore, answerAfter}; !slices.EqualFunc(got, want, strings.EqualFold) || found(t, answer) != "" {
				t.Errorf("got %q, want %q", got, want)
			}
			if _, err := os.Stat(answerAfter); err != nil || !watched(answer) {
				t.Errorf("watched: %v; %v", watched(answer), err)
			}
		})
	}
}

func TestTheFirstAnswerFileOfAFolder(t *testing.T) {
	for input, want := range map[string]string{
		"1.in": "1.ans", "01": "01.ans", "a.snake": "a.ans", "level.txt": "level.ans", "in/1.txt": "in/1.ans",
		"bean-in-corner.in": "bean-in-corner.ans", "bean-in-corner.txt": "bean-in-corner.ans", "input.snake": "input.ans", "main.txt": "main.ans",
		"SNAKE.INP": "SNAKE.OUT", "example.01": "example.01.a", "input7.txt": "output7.txt", "INPUT.TXT": "OUTPUT.TXT", "snake.in.3": "snake.out.3",
	} {
		inFolder(t, input, oneLevel)
		if got := written(t, input); got != want {
			t.Errorf("%s: got %s, want %s", input, got, want)
		}
	}
}

func TestAProgramOrALevelIsNoAnswerFile(t *testing.T) {
	brokenLevel := "1\n3 3 3 1 0 0\n1 1\n1 2\n1 3\n9 9\n"
	for _, content := range []string{"\x7fELF\x02\x01\x00", "#!/bin/sh\necho 1\n", "int main() {}\n", strings.Repeat("1\n", largest), oneLevel, "1 1 1 1 0 0 0 1 1", brokenLevel} {
		inFolder(t, "a.in", oneLevel, "a.out", content, "b.in", oneLevel, "b.out", "1\n")
		if got := found(t, "a.in"); got != "" {
			t.Errorf("took %.20q for an answer file", content)
		}
		if got := written(t, "a.in"); got != "a.ans" {
			t.Errorf("wrote %s", got)
		}
	}
}

func TestTheFolderBesideIsFoundFromWithin(t *testing.T) {
	inFolder(t, "in/1.txt", oneLevel, "out/1.txt", "1\n")
	t.Chdir("in")
	if got := found(t, "1.txt"); got != "../out/1.txt" {
		t.Errorf("got %q", got)
	}
}

func TestAMalformedFileIsFoundAndReplacedUnderAnyName(t *testing.T) {
	results := []solve.Result{{Status: solve.Solved, Steps: 1}}
	for _, pair := range []string{"1.in 1.ans", "1.in 1.out", "01 01.a", "SNAKE.INP SNAKE.OUT", "input7.txt output7.txt", "in/1.txt out/1.txt"} {
		for _, content := range []string{
			"<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> theirs\n", "Case 1: 1\n", "Case #1: 1\n", "1.0\n", "1,\n",
			"\xFF\xFEC\x00 \x001\x00", strings.Repeat("1\n", 9000) + "end\n",
		} {
			input, name, _ := strings.Cut(pair, " ")
			inFolder(t, input, oneLevel, name, content)
			stored, _ := Find(input)
			if got := Diagnose(parse.Parse([]byte(oneLevel)), results, stored); len(got) != 1 || got[0].Code != syntax.StaleAnswer {
				t.Fatalf("%s with %.20q: %v", name, content, got)
			}
			paths, err := Write(input, stored, results)
			if now, _ := os.ReadFile(name); err != nil || len(paths) != 1 || string(now) != "1\n" {
				t.Errorf("%s with %.20q: wrote %v (%v), and it holds %.20q", name, content, paths, err, now)
			}
		}
	}
}

func TestAForeignFileNamedAsAnswersIsReportedAndKept(t *testing.T) {
	results := []solve.Result{{Status: solve.Solved, Steps: 1}}
	for _, content := range []string{"\x7fELF\x02\x01\x00", oneLevel} {
		inFolder(t, "1.in", oneLevel, "1.ans", content)
		stored, _ := Find("1.in")
		_, err := Write("1.in", stored, results)
		if now, _ := os.ReadFile("1.ans"); !errors.Is(err, ErrNameTaken) || string(now) != content || len(stored.Stale(results)) != 1 {
			t.Errorf("%q became %q (%v)", content, now, err)
		}
	}
}
