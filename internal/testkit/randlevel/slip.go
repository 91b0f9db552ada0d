package randlevel

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/parse/syntax"
)

// A Slip is a valid file, and the same file after one line was added or removed
// without its count.
type Slip struct {
	Before, After string
	Lines         Script // of After
	At            int    // the line that was added or removed, from 0
	Line          Line
	Added         bool
	// Border says that the line could as well have been meant for the next section, or
	// the one before, by its place alone.
	Border bool
	Case   int         // from 1
	Meant  level.Level // with the change, and its relations naming the beans that they did
	Fix    string      // how the title of the fix that keeps the change starts
}

// RandomSlip slips in a file of several cases. It picks each section, and adding or
// removing, equally often. With spread, headers take three lines.
func RandomSlip(r *rand.Rand, spread bool) Slip {
	for {
		levels := Mixed(r, 2+r.IntN(9))
		at, section := r.IntN(len(levels)), syntax.Section(r.IntN(4))
		if size := len(format.Sections(levels[at])[section]); size > 0 {
			if slip, ok := newSlip(levels, spread, at, section, r.IntN(size), r.IntN(2) == 0); ok {
				return slip
			}
		}
	}
}

// EverySlip yields the removal and the addition of each data line of some levels.
func EverySlip(levels []level.Level, spread bool) iter.Seq[Slip] {
	return func(yield func(Slip) bool) {
		for _, line := range NewScript(levels, spread) {
			for _, added := range []bool{false, true} {
				if line.Section == Header {
					continue
				}
				if slip, ok := newSlip(levels, spread, line.Case-1, line.Section, line.Index, added); ok && !yield(slip) {
					return
				}
			}
		}
	}
}

// newSlip removes line i of a section of levels[at], or adds it to a file that lacked it.
// It fails if there is no valid file to start from, or no snake left.
func newSlip(levels []level.Level, spread bool, at int, section syntax.Section, i int, added bool) (Slip, bool) {
	full := levels[at]
	less := without(full, section, i)
	before, meant := full, less
	if added {
		if section == syntax.Beans { // a new bean has no relations yet
			full.Relations = slices.DeleteFunc(slices.Clone(full.Relations), func(r level.Relation) bool { return r.Key == i+1 || r.Bean == i+1 })
		}
		before, meant = less, full
	}
	if len(less.Snake) == 0 || before.Validate() != nil {
		return Slip{}, false
	}
	script := func(l level.Level) Script {
		return NewScript(slices.Replace(slices.Clone(levels), at, at+1, l), spread)
	}
	whole := script(full)
	s := Slip{
		Before: script(before).String(), Lines: script(before), Added: added, Case: at + 1, Meant: meant,
		At:  slices.IndexFunc(whole, func(l Line) bool { return l.Case == at+1 && l.Section == section && l.Index == i }),
		Fix: fmt.Sprintf("Set %c to %d", "LKRN"[section], len(format.Sections(meant)[section])),
	}
	s.Line = whole[s.At]
	differs := func(j int) bool { return j == len(whole) || whole[j].Section != section }
	equal := func(j int) bool { return j < len(whole) && whole[j].Text == s.Line.Text }
	if added {
		s.Lines = slices.Insert(s.Lines, s.At, s.Line)
		s.Border = section != syntax.Snake && differs(s.At-1) || section != syntax.Walls && differs(s.At+1)
	} else {
		s.Lines = slices.Delete(s.Lines, s.At, s.At+1)
		s.Border = equal(s.At-1) || equal(s.At+1)
	}
	s.After = s.Lines.String()
	return s, true
}

// without shares no code with the edits that the tests hold it against.
func without(l level.Level, s syntax.Section, i int) level.Level {
	cut := func(cells []level.Cell) []level.Cell { return slices.Concat(cells[:i], cells[i+1:]) }
	switch s {
	case syntax.Snake:
		l.Snake = cut(l.Snake)
	case syntax.Walls:
		l.Walls = cut(l.Walls)
	case syntax.Relations:
		l.Relations = slices.Concat(l.Relations[:i], l.Relations[i+1:])
	case syntax.Beans:
		old, relations := l.Beans, l.Relations
		l.Beans, l.Relations = cut(old), nil
		for _, r := range relations {
			if key, bean := slices.Index(l.Beans, old[r.Key-1]), slices.Index(l.Beans, old[r.Bean-1]); key >= 0 && bean >= 0 {
				l.Relations = append(l.Relations, level.Relation{Key: key + 1, Bean: bean + 1})
			}
		}
	}
	return l
}
