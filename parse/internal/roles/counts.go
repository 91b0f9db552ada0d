package roles

import (
	"snakels/parse/internal/check"
	"snakels/parse/syntax"
)

// Sections lists the sections in the order of the text.
var Sections = [4]syntax.Section{syntax.Snake, syntax.Beans, syntax.Relations, syntax.Walls}

// Counts holds the number of lines in each section. That is one reading of a case.
type Counts [4]int

// Sum counts all the lines.
func (n Counts) Sum() int { return n[0] + n[1] + n[2] + n[3] }

// UpTo returns the counts of a case that stops after some lines.
func (n Counts) UpTo(lines int) Counts {
	for s := range n {
		n[s] = min(n[s], lines)
		lines -= n[s]
	}
	return n
}

// Line returns the section of data line i, and its index there.
func (n Counts) Line(i int) check.Line {
	s := syntax.Snake
	for ; s < syntax.Walls && i >= n[s]; s++ {
		i -= n[s]
	}
	return check.Line{Section: s, Index: i}
}

// Differing lists the sections in which two readings differ.
func (n Counts) Differing(other Counts) (sections []syntax.Section) {
	for _, s := range Sections {
		if n[s] != other[s] {
			sections = append(sections, s)
		}
	}
	return sections
}

// Divide shares pairs among the sections. Any that are left over belong to none.
func (n Counts) Divide(pairs []syntax.Pair) (lines [4][]syntax.Pair) {
	for s := range n {
		lines[s], pairs = pairs[:n[s]:n[s]], pairs[n[s]:]
	}
	return lines
}
