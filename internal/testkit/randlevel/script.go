package randlevel

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/parse/syntax"
)

// Header stands for the section of a [Line] that is T, or part of a header.
const Header syntax.Section = -1

// A Line is a line of a file, and what its author means by it.
type Line struct {
	Text    string // with its line end
	Case    int    // from 1; 0 for T
	Section syntax.Section
	Index   int // in its section, from 0
}

// A Script is a file as its lines.
type Script []Line

// Mixed returns some clean levels, a third of them crowded.
func Mixed(r *rand.Rand, count int) []level.Level {
	levels := make([]level.Level, count)
	for i := range levels {
		if levels[i] = Clean(r); r.IntN(3) == 0 {
			levels[i] = Crowded(r)
		}
	}
	return levels
}

// NewScript lays levels out plainly. With spread, headers take three lines.
func NewScript(levels []level.Level, spread bool) Script {
	s := Script{{Text: fmt.Sprintln(len(levels)), Section: Header}}
	header := "%d %d %d %d %d %d\n"
	if spread {
		header = "%d %d\n%d %d\n%d %d\n"
	}
	for i, l := range levels {
		for text := range strings.Lines(fmt.Sprintf(header, l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls))) {
			s = append(s, Line{Text: text, Case: i + 1, Section: Header})
		}
		for section, pairs := range format.Sections(l) {
			for j, pair := range pairs {
				s = append(s, Line{fmt.Sprintln(pair[0], pair[1]), i + 1, syntax.Section(section), j})
			}
		}
	}
	return s
}

func (s Script) String() string {
	var b strings.Builder
	for _, line := range s {
		b.WriteString(line.Text)
	}
	return b.String()
}
