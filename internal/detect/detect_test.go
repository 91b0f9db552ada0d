package detect_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakels/internal/detect"
	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
)

var foreignFiles = flag.Int("foreign", 50, "how many files of each other kind to try")

func TestAcceptsOurFiles(t *testing.T) {
	for _, name := range cases.Names(t, "*.in", "*/*.in") {
		if !detect.Recognise([]byte(cases.Read(t, name))) {
			t.Errorf("missed %s", name)
		}
	}
	rng := randlevel.Seeded(1)
	long := make([]level.Level, 500)
	for i := range long {
		long[i] = randlevel.Clean(rng)
		slip := randlevel.RandomSlip(rng, false)
		for _, text := range []string{format.File(long[i]), slip.After} {
			if !detect.Recognise([]byte(text)) {
				t.Errorf("missed %q", text)
			}
		}
	}
	sample := cases.Read(t, "sample.in")
	for name, text := range map[string]string{
		"a long file": format.File(long...),
		"one line":    strings.ReplaceAll(sample, "\n", " "),
		"commas":      strings.ReplaceAll(sample, " ", ","),
		"a title":     "Sample Input\n" + sample,
		"no T":        sample[2:],
		"a slip":      sample + "1 1\n",
	} {
		if !detect.Recognise([]byte(text)) {
			t.Errorf("missed %s", name)
		}
	}
}

// A writer makes the inputs of other problems. Its numbers are small, like ours.
type writer struct {
	*rand.Rand
	strings.Builder
	size, base int
}

func (w *writer) row(n, least, most int) {
	row := make([]any, n)
	for i := range row {
		row[i] = least + w.IntN(most-least+1)
	}
	fmt.Fprintln(w, row...)
}

func (w *writer) rows(count, n, least, most int) {
	for range count {
		w.row(n, least, most)
	}
}

var otherProblems = map[string]func(w *writer, n, m int){
	"graph": func(w *writer, n, m int) { fmt.Fprintln(w, n, m); w.rows(m, 2, w.base, n-1+w.base) },
	"weighted graph": func(w *writer, n, m int) {
		fmt.Fprintln(w, n, m)
		w.rows(m, 3, 1, n)
	},
	"sorted edges": func(w *writer, n, m int) {
		edges := w.Perm(n * n)[:min(m, n*n)]
		slices.Sort(edges)
		fmt.Fprintln(w, n, len(edges))
		for _, e := range edges {
			fmt.Fprintln(w, w.base+e/n, w.base+e%n)
		}
	},
	"tree": func(w *writer, n, _ int) {
		fmt.Fprintln(w, n)
		for v := 1; v < n; v++ {
			fmt.Fprintln(w, w.base+w.IntN(v), w.base+v)
		}
	},
	"points":       func(w *writer, n, _ int) { fmt.Fprintln(w, n); w.rows(n, 2, w.base, w.size) },
	"matrix":       func(w *writer, n, m int) { fmt.Fprintln(w, n, m); w.rows(n, m, w.base, 9) },
	"0-1 matrix":   func(w *writer, n, _ int) { fmt.Fprintln(w, n); w.rows(n, n, 0, 1) },
	"array":        func(w *writer, n, m int) { fmt.Fprintln(w, n); w.row(n, w.base, m) },
	"six and some": func(w *writer, _, m int) { fmt.Fprintln(w, 6, m); w.row(6, w.base, 9); w.rows(m, 2, 1, 6) },
	"grid with obstacles": func(w *writer, n, m int) {
		fmt.Fprintln(w, n, n, 1+w.IntN(n), 1+w.IntN(n), 1+w.IntN(n), m)
		w.rows(m, 2, 1, n)
	},
}

func TestRejectsOtherProblems(t *testing.T) {
	for name, writeCase := range otherProblems {
		rng := randlevel.Seeded(2)
		for i := range *foreignFiles {
			w := &writer{Rand: rng, size: []int{5, 10, 20, 60}[rng.IntN(4)], base: min(1, rng.IntN(4))}
			count := 1
			if i%3 > 0 {
				count = 1 + rng.IntN(5)*rng.IntN(2)
				fmt.Fprintln(w, count)
			}
			for range count {
				writeCase(w, 2+rng.IntN(w.size), 1+rng.IntN(2*w.size))
			}
			if detect.Recognise([]byte(w.String())) {
				t.Errorf("claimed this %s: %q", name, w.String())
			}
		}
	}
	for _, text := range []string{
		"", "0\n", "21\n", "21\n-1\n7\n", "int main() {}\n", "\x7fELF\x00\x00\x01", "3 3\n...\n.#.\n...\n",
		"1\n6 15\n1 5\n1 6\n2 2\n2 6\n4 2\n4 3\n4 6\n5 1\n5 3\n5 4\n5 5\n5 6\n6 1\n6 4\n6 5\n", // edges that add up as a level
		"2\n5 9\n1 5 2\n2 3 2\n5 4 5\n3 1 4\n1 2 1\n5 1 4\n1 1 5\n1 3 5\n4 5 1\n2 4\n2 2 1\n1 2 2\n2 2 1\n1 1 2\n",
	} {
		if detect.Recognise([]byte(text)) {
			t.Errorf("claimed %q", text)
		}
	}
}

func TestALevelCutAnywhereAfterTIsKnown(t *testing.T) {
	for _, name := range []string{"sample.in", "random/medium-01.in"} {
		text := cases.Read(t, name)
		for end := strings.Index(text, "\n") + 2; end < min(len(text), 300); end++ {
			if !detect.CutShort([]byte(text[:end])) {
				t.Errorf("missed %q", text[:end])
			}
		}
	}
	for _, text := range []string{"5\n", "3 2\n1 2\n2 3\n", "5\n1 2 3 4 5\n", "4 4\n4 1\n4 4\n3 4\n2 4\n", "hello\n"} {
		if detect.CutShort([]byte(text)) {
			t.Errorf("claimed %q", text)
		}
	}
}
