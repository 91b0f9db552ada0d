package parse

import (
	"fmt"
	"strconv"
	"strings"

	"snakels/internal/base/lines"
)

// A Code names a kind of diagnostic. docs/diagnostics.md explains each.
type Code string

// The codes of errors.
const (
	BadNumber     Code = "bad-number"
	MissingInput  Code = "missing-input"
	ExtraInput    Code = "extra-input"
	CountMismatch Code = "count-mismatch"
	BadSize       Code = "bad-size"
	TooLarge      Code = "too-large"
	OutOfRange    Code = "out-of-range"
	SnakeOverlap  Code = "snake-overlap"
	SnakeGap      Code = "snake-gap"
	SnakeOnWall   Code = "snake-on-wall"
	BeanOverlap   Code = "bean-overlap"
	UnknownBean   Code = "unknown-bean"
	SecondKey     Code = "second-key"
)

// The codes of warnings.
const (
	KeyCycle         Code = "key-cycle"
	BeanOnWall       Code = "bean-on-wall"
	BeanUnderSnake   Code = "bean-under-snake"
	RepeatedWall     Code = "repeated-wall"
	RepeatedRelation Code = "repeated-relation"
	OverLimit        Code = "over-limit"
	StrayCharacter   Code = "stray-character"
)

// The codes that [Parse] leaves to its callers: they need a search, another
// file or a flag.
const (
	StaleAnswer Code = "stale-answer"
	Unsolvable  Code = "unsolvable"
	Layout      Code = "layout"
)

// A Severity says how much a diagnostic matters. Only an Error costs a case its answer.
type Severity string

// The severities.
const (
	Error       Severity = "error"
	Warning     Severity = "warning"
	Information Severity = "information"
)

// Severity returns the severity of every diagnostic with this code.
func (c Code) Severity() Severity {
	switch c {
	case KeyCycle, BeanOnWall, BeanUnderSnake, RepeatedWall, RepeatedRelation, OverLimit, StrayCharacter, StaleAnswer, Layout:
		return Warning
	case Unsolvable:
		return Information
	}
	return Error
}

// A Diagnostic is one thing that is wrong. In a clash it sits on the place that is
// out of order, or else the later, and links to the other.
type Diagnostic struct {
	Span
	Code    Code
	Message string // the wording may change between releases
	Case    int    // from 1; 0 outside a case
	Related []Link
	Fixes   []Fix // the likeliest first
}

// A Link is another place that a diagnostic involves.
type Link struct {
	Span
	Message string
}

// A Fix is one way to mend what a diagnostic reports.
type Fix struct {
	Title string
	Edits []Edit // in the order of the text, not overlapping
	// Safe says that the fix leaves the sequence of integers as it is.
	Safe bool
	// Near is where the slip that this fix assumes was made, if the diagnostic
	// has rival fixes. An editor can rank them by the place of the last edit.
	Near Span
}

// An Edit replaces a span.
type Edit struct {
	Span
	NewText string
}

// mostListed bounds a file's errors, and apart from them its warnings, that are put into
// words. A board at our limits has as many cells.
const mostListed = 10_000

// findings counts diagnostics, and lists the first of them unless it is only weighing.
type findings struct {
	list             []Diagnostic
	errors, warnings int
	weighing         bool
	untilError       bool // one error settles it
	unsure           bool // warnings are dropped
}

func weighing() *findings { return &findings{weighing: true} }

// count counts a diagnostic, and reports whether to add it too.
func (f *findings) count(code Code) bool {
	n := &f.errors
	if code.Severity() != Error {
		if n = &f.warnings; f.unsure {
			return false
		}
	}
	*n++
	return !f.weighing && *n <= mostListed
}

func (f *findings) settled() bool { return f.untilError && f.errors > 0 }

// add returns the new diagnostic, for links and fixes. The pointer holds until the next add.
func (f *findings) add(code Code, at Span, format string, args ...any) *Diagnostic {
	f.list = append(f.list, Diagnostic{Span: at, Code: code, Message: fmt.Sprintf(format, args...)})
	return &f.list[len(f.list)-1]
}

// report counts and adds, where a diagnostic is too rare for its cost to matter.
func (f *findings) report(code Code, at Span, format string, args ...any) *Diagnostic {
	if !f.count(code) {
		return new(Diagnostic)
	}
	return f.add(code, at, format, args...)
}

func (d *Diagnostic) link(at Span, message string) *Diagnostic {
	d.Related = append(d.Related, Link{at, message})
	return d
}

func (d *Diagnostic) fix(title string, edits ...Edit) {
	d.Fixes = append(d.Fixes, Fix{Title: title, Edits: edits})
}

func setTo(n Number, value int) Edit { return Edit{n.Span, strconv.Itoa(value)} }

func removal(text string, at Span) Edit {
	start, end := lines.Removal(text, at.Start, at.End)
	return Edit{Span: Span{start, end}}
}

// Apply returns the text with the edits made. They must be in order and not overlap.
func Apply(text string, edits []Edit) string {
	var b strings.Builder
	at := 0
	for _, e := range edits {
		b.WriteString(text[at:e.Start])
		b.WriteString(e.NewText)
		at = e.End
	}
	b.WriteString(text[at:])
	return b.String()
}
