// Package layout knows the judge's plain layout: it writes it, and finds where a
// file departs from it.
package layout

import (
	"fmt"
	"strings"

	"snakels/parse"
)

// File writes levels as a whole file.
func File(levels ...parse.Level) string {
	var b strings.Builder
	fmt.Fprintln(&b, len(levels))
	for _, l := range levels {
		b.WriteString(Case(l))
	}
	return b.String()
}

// Case writes one level, with its header on one line.
func Case(l parse.Level) string {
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
func Sections(l parse.Level) (all [4][][2]int) {
	for s, cells := range [4][]parse.Cell{parse.Snake: l.Snake, parse.Beans: l.Beans, parse.Walls: l.Walls} {
		for _, c := range cells {
			all[s] = append(all[s], [2]int{c.Row, c.Col})
		}
	}
	for _, r := range l.Relations {
		all[parse.Relations] = append(all[parse.Relations], [2]int{r.Key, r.Bean})
	}
	return all
}
