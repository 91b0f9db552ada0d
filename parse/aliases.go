package parse

import "snakels/parse/syntax"

// The plain types are declared and documented in package syntax, which the inner steps share.

type (
	// Span is some bytes of [File.Text].
	Span = syntax.Span
	// Number is an integer and its place.
	Number = syntax.Number
	// Cell is a place on the board.
	Cell = syntax.Cell
	// Pair is a data line.
	Pair = syntax.Pair
	// Section is one of the four lists of a case.
	Section = syntax.Section
	// Diagnostic is one thing that is wrong.
	Diagnostic = syntax.Diagnostic
	// Code names a kind of diagnostic.
	Code = syntax.Code
	// Severity says how much a diagnostic matters.
	Severity = syntax.Severity
	// Link is another place that a diagnostic involves.
	Link = syntax.Link
	// Fix is one way to correct what a diagnostic reports.
	Fix = syntax.Fix
	// Edit replaces a span.
	Edit = syntax.Edit
)

// The sections, in the order of the text.
const (
	Snake     = syntax.Snake
	Beans     = syntax.Beans
	Relations = syntax.Relations
	Walls     = syntax.Walls
)

// The severities.
const (
	Error       = syntax.Error
	Warning     = syntax.Warning
	Information = syntax.Information
)

// The codes of diagnostics. docs/diagnostics.md explains each.
const (
	BadNumber        = syntax.BadNumber
	MissingInput     = syntax.MissingInput
	ExtraInput       = syntax.ExtraInput
	CountMismatch    = syntax.CountMismatch
	BadSize          = syntax.BadSize
	TooLarge         = syntax.TooLarge
	OutOfRange       = syntax.OutOfRange
	SnakeOverlap     = syntax.SnakeOverlap
	SnakeGap         = syntax.SnakeGap
	SnakeOnWall      = syntax.SnakeOnWall
	BeanOverlap      = syntax.BeanOverlap
	UnknownBean      = syntax.UnknownBean
	SecondKey        = syntax.SecondKey
	KeyCycle         = syntax.KeyCycle
	BeanOnWall       = syntax.BeanOnWall
	BeanUnderSnake   = syntax.BeanUnderSnake
	RepeatedWall     = syntax.RepeatedWall
	RepeatedRelation = syntax.RepeatedRelation
	OverLimit        = syntax.OverLimit
	StrayCharacter   = syntax.StrayCharacter
	RoleChanged      = syntax.RoleChanged
	StaleAnswer      = syntax.StaleAnswer
	Unsolvable       = syntax.Unsolvable
	Layout           = syntax.Layout
)
