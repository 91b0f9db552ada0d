package randlevel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"snakels/internal/layout"
	"snakels/parse"
)

// A Slip is a sound file of several cases, and the same file after one line was
// added or removed without its count.
type Slip struct {
	Before, After string
	Case          int    // from 1
	HeaderLine    int    // of that case, from 0
	Fix           string // the title of the fix that keeps the change
}

// RandomSlip picks each section, and adding or removing, equally often. An added
// line breaks no rule. With spread, headers take three lines.
func RandomSlip(rng *rand.Rand, spread bool) Slip {
	for {
		levels := make([]parse.Level, 2+rng.IntN(9))
		for i := range levels {
			if levels[i] = Clean(rng); rng.IntN(3) == 0 {
				levels[i] = Crowded(rng)
			}
		}
		at, section, added := rng.IntN(len(levels)), parse.Section(rng.IntN(4)), rng.IntN(2) == 0
		full := layout.Sections(levels[at])
		size := len(full[section])
		if size == 0 || section == parse.Snake && size == 1 {
			continue
		}
		line := rng.IntN(size)
		if added && section == parse.Snake {
			line = (size - 1) * rng.IntN(2) // a snake can only grow at an end
		}
		less := full
		less[section] = slices.Delete(slices.Clone(full[section]), line, line+1)
		before, after := full, less
		if added {
			before, after = less, full
		}
		slip := Slip{
			Before: write(levels, at, before, before, spread),
			After:  write(levels, at, before, after, spread),
			Case:   at + 1,
			Fix:    fmt.Sprintf("Set %c to %d", "LKRN"[section], len(after[section])),
		}
		if f := parse.Parse([]byte(slip.Before)); len(f.Diagnostics) == 0 {
			slip.HeaderLine = strings.Count(f.Text[:f.Cases[at].Start], "\n")
			return slip
		}
	}
}

// write gives case at the counts of one set of lines and the lines of another.
func write(levels []parse.Level, at int, counted, listed [4][][2]int, spread bool) string {
	header := "%d %d %d %d %d %d\n"
	if spread {
		header = "%d %d\n%d %d\n%d %d\n"
	}
	var b strings.Builder
	fmt.Fprintln(&b, len(levels))
	for i, l := range levels {
		counts, lines := counted, listed
		if i != at {
			counts = layout.Sections(l)
			lines = counts
		}
		fmt.Fprintf(&b, header, l.Height, l.Width, len(counts[0]), len(counts[1]), len(counts[2]), len(counts[3]))
		for _, pair := range slices.Concat(lines[:]...) {
			fmt.Fprintln(&b, pair[0], pair[1])
		}
	}
	return b.String()
}
