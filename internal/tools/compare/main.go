// Command compare times snakels against the textbook C++ solution, whole
// process against whole process, and prints the figures of docs/performance.md.
// Run it from the top of the repository. It needs g++ and a few minutes.
//
//	go run ./internal/tools/compare [-seed N] [FILE…]
package main

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
)

var standardFiles = []string{
	"internal/testkit/cases/testdata/speed/full.in",
	"internal/testkit/cases/testdata/speed/traps.in",
	"internal/testkit/cases/testdata/speed/adversarial.in",
	"internal/testkit/cases/testdata/hunted/hardest.in",
}

func main() {
	seed := flag.Uint64("seed", 1, "seed of the fresh levels, which are added when no file is named")
	flag.Parse()
	if err := compare(os.Stdout, flag.Args(), *seed); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func compare(out io.Writer, files []string, seed uint64) error {
	dir, err := os.MkdirTemp("", "snakels-compare")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	programs, err := build(dir)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		fresh, err := writeFresh(dir, seed)
		if err != nil {
			return err
		}
		files = append(files, standardFiles...)
		files = append(files, fresh...)
	}
	fmt.Fprintln(out, "| File | Baseline | snakels | Ratio | On one core | Ratio | Peak memory | Baseline's |")
	fmt.Fprintln(out, "|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, file := range files {
		row, err := programs.race(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		fmt.Fprintf(out, "| `%s` | %s |\n", filepath.Base(file), row)
	}
	fmt.Fprintf(out, "\nMachine: %s, %d cores, %s/%s, %s.\n", processor(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	return nil
}

func build(dir string) (programs, error) {
	// Windows needs the suffix, and elsewhere it does no harm.
	p := programs{baseline: filepath.Join(dir, "bfs.exe"), snakels: filepath.Join(dir, "snakels.exe")}
	for _, command := range []*exec.Cmd{
		exec.Command("g++", "-O2", "-o", p.baseline, "internal/tools/compare/baseline/bfs.cpp"),
		exec.Command("go", "build", "-o", p.snakels, "./cmd/snakels"),
	} {
		if output, err := command.CombinedOutput(); err != nil {
			return p, fmt.Errorf("%v: %w\n%s", command, err, output)
		}
	}
	return p, nil
}

// writeFresh makes files like full.in and traps.in, which the solver was not tuned on.
func writeFresh(dir string, seed uint64) (files []string, err error) {
	for _, kind := range []struct {
		name string
		make func(*rand.Rand, randlevel.Size) level.Level
	}{{"full", randlevel.Open}, {"traps", randlevel.Traps}} {
		r := randlevel.Seeded(seed)
		levels := make([]level.Level, 10)
		for i := range levels {
			levels[i] = kind.make(r, randlevel.Judge)
		}
		file := filepath.Join(dir, fmt.Sprintf("fresh-%s-%d.in", kind.name, seed))
		if err := os.WriteFile(file, []byte(format.File(levels...)), 0o600); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	for line := range strings.Lines(string(info)) {
		if field, name, _ := strings.Cut(line, ":"); strings.TrimSpace(field) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return "unknown processor"
}
