package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
)

// measured is snakels, and ends by writing its peak memory to descriptor 3. What the
// system says of a finished child may be the peak of its parent.
func measured() {
	run(os.Args[1:])
	status, _ := os.ReadFile("/proc/self/status")
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	fmt.Fprint(os.NewFile(3, "peak"), peak)
}

func init() { programs["measured"] = measured }

type cost struct {
	cpu       time.Duration
	megabytes float64
}

func costOf(b *testing.B, command, text string) cost {
	folder := b.TempDir()
	path := filepath.Join(folder, "1.in")
	peak, err := os.Create(filepath.Join(folder, "peak"))
	if err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		b.Fatal("cannot write in", folder)
	}
	defer peak.Close()
	cmd := exec.CommandContext(b.Context(), "measured", append(strings.Fields(command), path)...)
	cmd.ExtraFiles = []*os.File{peak}
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	var kilobytes float64
	report, _ := os.ReadFile(peak.Name())
	if _, err := fmt.Sscan(string(report), &kilobytes); err != nil {
		b.Fatal(err)
	}
	return cost{cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), kilobytes / 1024}
}

// filled repeats a text up to the limit of a file's size.
func filled(text string) string { return strings.Repeat(text, level.MaxFileSize/len(text)) }

// manyCases repeats a case up to the limits of a file.
func manyCases(text string) string {
	n := min(level.MaxCases, (level.MaxFileSize-10)/len(text))
	return fmt.Sprintln(n) + strings.Repeat(text, n)
}

// walled is a case with so many walls, each written by a function of its cell.
func walled(side, walls int, wall func(row, col int) string) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d %d 1 1 0 %d\n1 1\n1 2\n", side, side, walls)
	for i := range walls {
		b.WriteString(wall(2+i/side%(side-1), 1+i%side))
	}
	return b.String()
}

func cell(format string) func(row, col int) string {
	return func(row, col int) string { return fmt.Sprintf(format, row, col) }
}

// valid is a file without errors, of four bytes a line as the others mostly are.
func valid() string { return manyCases(walled(9, 72, cell("%d %d\n"))) }

var awkwardTexts = []struct {
	name string
	text func() string
}{
	{"repeated-walls", func() string { return manyCases(walled(9, 100_000, cell("%d %d\n"))) }},
	{"repeated-walls-small-cases", func() string { return manyCases(walled(2, 38, cell("%d %d\n"))) }},
	{"walls-off-the-board", func() string { return manyCases(walled(9, 72, cell("%d0 %d\n"))) }},
	{"wrong-counts", func() string { return manyCases(walled(9, 71, cell("%d %d\n")) + "9 9\n") }},
	{"crlf", func() string { return manyCases(walled(9, 72, cell("%d %d\r\n"))) }},
	{"commas", func() string { return manyCases(walled(9, 72, cell("%d,%d\n"))) }},
	{"no-break-spaces", func() string { return manyCases(walled(9, 72, cell("%d\u00A0%d\n"))) }},
	{"no-solutions", func() string {
		return manyCases(strings.Replace(walled(9, 36, cell("%d %d\n")), "\n1 2\n", "\n9 9\n", 1))
	}},
	{"empty-boards", func() string { return manyCases("100 100 1 0 0 0\n1 1\n") }},
	{"one-line", func() string { return strings.ReplaceAll(valid(), "\n", " ") }},
	{"edges", func() string { return filled("1 2\n2 3\n7 4\n") }},
	{"ones", func() string { return filled("1\n") }},
	{"csv", func() string { return filled("1,2,3\n") }},
	{"words", func() string { return filled("x ") }},
	{"blank-lines", func() string { return filled("\n") }},
	{"at-signs", func() string { return filled("@") }},
	{"rows-of-at-signs", func() string { return filled(strings.Repeat(strings.Repeat("@", 100)+"\n", 100) + "\n") }},
	{"relations-in-a-picture", func() string { return "@12\n" + filled("1 unlocks 2\n")[12:] }},
	{"noise", func() string {
		noise, rng := make([]byte, level.MaxFileSize), randlevel.Seeded(1)
		for i := range noise {
			noise[i] = byte(rng.Uint32())
		}
		return string(noise)
	}},
	{"5MB-number", func() string { return "1\n3 3 1 0 0 0\n1 " + strings.Repeat("7", 5e6) + "\n" }},
}

// BenchmarkBlowUp runs each command on texts of 16 MiB. It reports the process's peak
// memory, and that and its CPU time as ratios to the same command on a valid file of
// that size; for import, to fmt. Run it with -benchtime 1x.
func BenchmarkBlowUp(b *testing.B) {
	for _, command := range []string{
		"check", "check --format json", "check --format github", "check --strict", "check --strict --fix", "fmt", "draw", "draw --svg", "solve", "solve --json", "import",
	} {
		b.Run(command, func(b *testing.B) {
			usual := costOf(b, strings.Replace(command, "import", "fmt", 1), valid())
			b.Run("valid", func(b *testing.B) {
				b.ReportMetric(float64(usual.cpu), "ns/op")
				b.ReportMetric(usual.megabytes, "MB")
				b.ReportMetric(usual.megabytes/(level.MaxFileSize>>20), "×size")
			})
			for _, awkward := range awkwardTexts {
				b.Run(awkward.name, func(b *testing.B) {
					c := costOf(b, command, awkward.text())
					b.ReportMetric(float64(c.cpu), "ns/op")
					b.ReportMetric(c.megabytes, "MB")
					b.ReportMetric(float64(c.cpu)/float64(usual.cpu), "×time")
					b.ReportMetric(c.megabytes/usual.megabytes, "×memory")
				})
			}
		})
	}
}
