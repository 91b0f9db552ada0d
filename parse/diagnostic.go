package parse

import (
	"fmt"
	"strconv"
	"strings"

	"snakels/internal/base/lines"
)

// A Code names a kind of mistake. docs/diagnostics.md explains each.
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

// A Severity says how much a mistake matters. Only an Error costs a case its answer.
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

// A Diagnostic is one mistake. In a clash it sits on the later place and links
// to the earlier.
type Diagnostic struct {
	Span
	Code    Code
	Message string // the wording may change between releases
	Case    int    // from 1; 0 outside a case
	Related []Link
	Fixes   []Fix // the likeliest first
}

// A Link is another place that a mistake involves.
type Link struct {
	Span
	Message string
}

// A Fix is one way to mend a mistake.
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

type findings []Diagnostic

// add returns the new diagnostic, for links and fixes. The pointer holds until the next add.
func (f *findings) add(code Code, at Span, format string, args ...any) *Diagnostic {
	*f = append(*f, Diagnostic{Span: at, Code: code, Message: fmt.Sprintf(format, args...)})
	return &(*f)[len(*f)-1]
}

// full reports whether the list of one case takes no more of a code. Warnings stop
// first, so they can never crowd out the error that costs the case its answer.
func (f findings) full(code Code) bool {
	const flood = 100_000
	return len(f) >= 2*flood || len(f) >= flood && code.Severity() != Error
}

func (f findings) errors() int {
	n := 0
	for i := range f {
		if f[i].Code.Severity() == Error {
			n++
		}
	}
	return n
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
