// Package format is the formatter. It knows the judge's plain layout: it writes it, and finds where a
// file departs from it.
package format

import (
	"fmt"
	"strings"

	"snakels/internal/level"
	"snakels/parse/syntax"
)

// File writes levels as a whole file.
func File(levels ...level.Level) string {
	var b strings.Builder
	fmt.Fprintln(&b, len(levels))
	for _, l := range levels {
		b.WriteString(Case(l))
	}
	return b.String()
}

// Case writes one level, with its header on one line.
func Case(l level.Level) string {
	var b strings.Builder
	fmt.Fprintln(&b, l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls))
	for _, section := range Sections(l) {
		for _, pair := range section {
			fmt.Fprintln(&b, pair[0], pair[1])
		}
	}
	return b.String()
}

// Sections returns the numbers of a level's lines, by [parse.Section].
func Sections(l level.Level) (all [4][][2]int) {
	for s, cells := range [4][]level.Cell{syntax.Snake: l.Snake, syntax.Beans: l.Beans, syntax.Walls: l.Walls} {
		for _, c := range cells {
			all[s] = append(all[s], [2]int{c.Row, c.Col})
		}
	}
	for _, r := range l.Relations {
		all[syntax.Relations] = append(all[syntax.Relations], [2]int{r.Key, r.Bean})
	}
	return all
}
