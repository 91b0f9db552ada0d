package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
)

// notLevels holds the makers of files that may lie beside a test set, by extension.
var notLevels = map[string]func(*rand.Rand) string{
	"cpp": func(rng *rand.Rand) string {
		return fmt.Sprintf("#include <cstdio>\nint DR[4] = {-1, 0, 1, 0};\nint main() {\n  printf(\"%%d\", DR[%d]);\n}\n", rng.IntN(4))
	},
	"py": func(rng *rand.Rand) string {
		return "cells = [\n" + table(rng, 2, "    (", ", ", "),") + "]\nprint(len(cells))\n"
	},
	"sh":   func(rng *rand.Rand) string { return "#!/bin/sh\n" + table(rng, 2, "./gen ", " ", " | ./solve;") },
	"csv":  func(rng *rand.Rand) string { return table(rng, 2+rng.IntN(5), "", ",", "") },
	"rows": func(rng *rand.Rand) string { return "row,col\n" + table(rng, 2, "", ",", "") },
	"json": func(rng *rand.Rand) string {
		text, _ := json.MarshalIndent([][]int{rng.Perm(rng.IntN(4)), rng.Perm(rng.IntN(12))}, "", strings.Repeat(" ", rng.IntN(2)))
		return string(text)
	},
	"edges": func(rng *rand.Rand) string {
		edges := table(rng, 2, "", " ", "")
		return fmt.Sprintf("1\n9 %d\n%s", strings.Count(edges, "\n"), edges)
	},
	"matrix": func(rng *rand.Rand) string { return "1\n" + table(rng, 6, "", " ", " ") },
	"grid":   func(rng *rand.Rand) string { return "1\n3 4\n" + table(rng, 4, "", "", "#") },
	"ans":    func(rng *rand.Rand) string { return table(rng, 1, "", "", "") },
	"out":    func(rng *rand.Rand) string { return []string{"0\n", "0", "-1\n", ""}[rng.IntN(4)] },
	"png": func(rng *rand.Rand) string {
		noise := image.NewGray(image.Rect(0, 0, 16, 16))
		for i := range noise.Pix {
			noise.Pix[i] = byte(rng.Uint32())
		}
		var b bytes.Buffer
		_ = png.Encode(&b, noise) // a buffer takes it all
		return b.String()
	},
}

// table makes some lines of small numbers.
func table(rng *rand.Rand, columns int, before, between, after string) string {
	var b strings.Builder
	for range 1 + rng.IntN(12) {
		numbers := make([]string, columns)
		for i := range numbers {
			numbers[i] = fmt.Sprint(1 + rng.IntN(9))
		}
		b.WriteString(before + strings.Join(numbers, between) + after + "\n")
	}
	return b.String()
}

// asSaved are the ways of saving a file that a fix or fmt would undo in a level.
var asSaved = []func(string) string{
	func(text string) string { return text },
	func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
	func(text string) string { return strings.ReplaceAll(text, " ", "\u00A0") + "\n" },
	func(text string) string {
		var b []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
			b = append(b, byte(unit), byte(unit>>8))
		}
		return string(b)
	},
}

func mixedBag(t *testing.T) map[string]string {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	binary, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	bag := map[string]string{
		"a.out":          string(binary[:64<<10]),
		"README.md":      projectFile(t, "README.md"),
		"bfs.snake":      projectFile(t, "internal/testkit/cases/baseline/bfs.cpp"),
		"sample.py":      "import sys\nDATA = \"\"\"\n" + cases.Read(t, "sample.in") + "\"\"\"\nfor n in map(int, DATA.split()):\n    print(n, [1, 2])\n",
		"print.py":       "print(\"\"\"" + cases.Read(t, "sample.in") + "\"\"\")\n",
		"sample.sh":      "#!/bin/sh\n./a.out <<EOF\n" + cases.Read(t, "sample.in") + "EOF\n",
		"thousand.snake": "1\n5 5 1 1 0 1,000\n1 1\n2 2\n",
	}
	for kind, maker := range notLevels {
		rng := randlevel.Seeded(1)
		for i := range 24 {
			// Half have the name of an input, and the rest share their stems.
			name := fmt.Sprintf("%d.%s", i, kind)
			if i%8 >= 4 {
				name = fmt.Sprintf("%s%d.in", kind, i)
			}
			bag[name] = asSaved[i%len(asSaved)](maker(rng))
		}
	}
	return bag
}

func TestNoCommandChangesWhatIsNoLevel(t *testing.T) {
	bag, messy := mixedBag(t), "\uFEFF"+cases.Read(t, "sample.in")
	for _, command := range []string{"fmt --write", "check --fix", "check --fix --strict", "solve --write --force"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			folder, args := t.TempDir(), append(strings.Fields(command), ".", "a.in")
			write := func(name, content string) {
				if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			write("a.in", messy)
			for name, content := range bag {
				write(name, content)
				args = append(args, name)
			}
			cmd := exec.CommandContext(t.Context(), "snakels", args...)
			cmd.Dir = folder
			if err := cmd.Run(); cmd.ProcessState.ExitCode() != int(statusFault) {
				t.Errorf("got %v, want exit status 1", err)
			}
			now := func(name string) string {
				content, _ := fs.ReadFile(os.DirFS(folder), name)
				return string(content)
			}
			for name, content := range bag {
				if now(name) != content {
					t.Errorf("%s was %.200q, and is %.200q", name, content, now(name))
				}
			}
			if now("a.in") == messy && now("a.ans") != "21\n" {
				t.Error("the one level among them was passed over")
			}
		})
	}
}

// Only the start of such a file is read, so what it says must not be taken for the whole.
func TestTooLargeAFileIsRefused(t *testing.T) {
	for command, start := range map[string]string{"import": "@1\n", "fmt --write": "1\n1 1 1 0 0 0\n1 1\n", "check --fix --strict": "1\n1 1 1 0 0 0\n1 1\n"} {
		path, content := filepath.Join(t.TempDir(), "1.in"), start+strings.Repeat(" ", level.MaxFileSize)+start
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), "snakels", append(strings.Fields(command), path)...).CombinedOutput()
		if now, _ := os.ReadFile(path); err == nil || !strings.Contains(string(out), "larger than 16 MiB") || string(now) != content {
			t.Errorf("%s leaves %d bytes, and says %.200s (%v)", command, len(now), out, err)
		}
	}
}
