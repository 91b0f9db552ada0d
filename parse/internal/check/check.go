// Package check finds what is wrong in one case, as plain data. It is told which line
// belongs to which section, and knows nothing of the text or of wording.
package check

import (
	"iter"
	"sync"

	"snakels/internal/level"
	"snakels/parse/syntax"
)

// A Case is a header, and lines divided among the sections. The header's counts may
// differ from the lines, which is not a fault of these rules.
type Case struct {
	Header [6]syntax.Number
	Lines  [4][]syntax.Pair
	// Edited lists the lines that the author has changed, the latest first. Where either
	// of two lines could be to blame, such a line is.
	Edited []Line
}

// A Line names a line by its section and its index there.
type Line struct {
	Section syntax.Section
	Index   int
}

// A Fault is one broken rule.
type Fault struct {
	Code      syntax.Code
	At, Other Line // the line to blame, and the one that it clashes with
	// Number is the index in the header of a number that is out of its bounds.
	Number int
	// Cycle lists the relations of a key cycle, by the beans that they lock.
	Cycle []Line
	// Fits lists the cells to which a misplaced segment could move.
	Fits []level.Cell
}

// Faults yields the faults of a case.
func Faults(c *Case) iter.Seq[Fault] {
	return func(yield func(Fault) bool) { run(c, yield, false) }
}

// Tally counts the faults of a case.
func Tally(c *Case) (errors, warnings int) { return run(c, nil, false) }

// Verify is like [Tally], but stops soon after the first error. Recovery tries it on every
// header, and stays linear only so: each may count most of the file as its walls.
func Verify(c *Case) (errors, warnings int) { return run(c, nil, true) }

type checker struct {
	Case
	yield            func(Fault) bool // nil when only counting
	untilError       bool
	errors, warnings int
	repeat           *syntax.Pair // a doubled line, which is left to the check of the counts
	scratch
}

// A scratch is the memory that one check passes on to the next.
type scratch struct {
	grid          []occupants
	taken         []*occupants // the cells in use: clearing only these keeps a large, empty board cheap
	height, width int
	segments      []segment
}

// checkers spares each check a new grid.
var checkers = sync.Pool{New: func() any { return new(checker) }}

func run(c *Case, yield func(Fault) bool, untilError bool) (errors, warnings int) {
	k := checkers.Get().(*checker)
	*k = checker{Case: *c, yield: yield, untilError: untilError, repeat: c.RepeatedLine(), scratch: k.scratch}
	for i, n := range k.Header {
		if code := HeaderBounds[i].Check(n); code != "" {
			k.report(Fault{Code: code, Number: i})
		}
	}
	k.clearGrid()
	if !k.done() {
		k.checkSnake()
		k.checkBeans()
		k.checkRelations()
		k.checkWalls()
	}
	errors, warnings = k.errors, k.warnings
	*k = checker{scratch: k.scratch} // or the pool would keep the text alive
	checkers.Put(k)
	return errors, warnings
}

func (k *checker) done() bool { return k.untilError && k.errors > 0 }

func (k *checker) report(f Fault) {
	if f.Code.Severity() == syntax.Error {
		k.errors++
	} else {
		k.warnings++
	}
	if k.yield != nil && !k.yield(f) {
		k.yield = nil
	}
}

// clash reports a line that conflicts with an earlier one. An error goes to whichever was
// edited last. A warning does not, so that a valid text reads the same with any history.
func (k *checker) clash(code syntax.Code, at, other Line) {
	for _, edited := range k.Edited {
		if edited == other && code.Severity() == syntax.Error {
			at, other = other, at
		}
		if edited == at {
			break
		}
	}
	k.report(Fault{Code: code, At: at, Other: other})
}

// Pair returns the numbers of a line.
func (c *Case) Pair(l Line) syntax.Pair { return c.Lines[l.Section][l.Index] }

// Count returns the header's count of a section.
func (c *Case) Count(s syntax.Section) syntax.Number { return c.Header[2+s] }

// HasCount reports whether the header's count of a section is a number within its bounds.
func (c *Case) HasCount(s syntax.Section) bool { return HeaderBounds[2+s].Admit(c.Count(s)) }

// RepeatedIn returns a line that repeats the one above it, if a section has a line too many.
func (c *Case) RepeatedIn(s syntax.Section) *syntax.Pair {
	lines := c.Lines[s]
	for i := 1; i < len(lines) && len(lines) == c.Count(s).Value+1; i++ {
		above, _ := lines[i-1].Cell()
		if cell, ok := lines[i].Cell(); ok && cell == above {
			return &lines[i]
		}
	}
	return nil
}

// RepeatedLine returns the first line that [Case.RepeatedIn] finds in any section.
func (c *Case) RepeatedLine() *syntax.Pair {
	for s := range syntax.Walls + 1 {
		if p := c.RepeatedIn(s); p != nil {
			return p
		}
	}
	return nil
}

// StopsInSnake reports whether the case ends before its snake does.
func (c *Case) StopsInSnake() bool {
	return len(c.Lines[syntax.Snake]) < c.Count(syntax.Snake).Value &&
		len(c.Lines[syntax.Beans])+len(c.Lines[syntax.Relations])+len(c.Lines[syntax.Walls]) == 0
}
