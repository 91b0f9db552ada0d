package syntax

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
	RoleChanged      Code = "role-changed"
)

// The codes that the parser leaves to its callers: they need a search, another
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
	case KeyCycle, BeanOnWall, BeanUnderSnake, RepeatedWall, RepeatedRelation, OverLimit, StrayCharacter, RoleChanged, StaleAnswer, Layout:
		return Warning
	case Unsolvable:
		return Information
	}
	return Error
}

// A Diagnostic is one thing that is wrong. Where two lines clash, it sits on the one that
// was edited or is out of order, or else on the later, and links to the other.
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

// A Fix is one way to correct what a diagnostic reports.
type Fix struct {
	Title string
	Edits []Edit // in the order of the text, not overlapping
	// Safe says that the fix leaves the sequence of integers as it is.
	Safe bool
	// Guess says that the author may well have meant something else: the fix stands for one
	// of several readings, or changes a level that is valid.
	Guess bool
}

// An Edit replaces a span.
type Edit struct {
	Span
	NewText string
}
