package parse

import "snakels/parse/syntax"

// The plain types are declared and documented in package [syntax], so that the inner
// steps can share them.
type (
	Span       = syntax.Span       // bytes of [File.Text]
	Number     = syntax.Number     // an integer and its place
	Cell       = syntax.Cell       // a place on the board
	Pair       = syntax.Pair       // a data line
	Section    = syntax.Section    // one of the four lists of a case
	Diagnostic = syntax.Diagnostic // one thing that is wrong
	Code       = syntax.Code       // a kind of diagnostic
	Severity   = syntax.Severity   // how much a diagnostic matters
	Link       = syntax.Link       // another place that a diagnostic involves
	Fix        = syntax.Fix        // one way to correct a diagnostic
	Edit       = syntax.Edit       // the replacement of a span
)

// The sections, in the order of the text.
const Snake, Beans, Relations, Walls = syntax.Snake, syntax.Beans, syntax.Relations, syntax.Walls

// The severities.
const Error, Warning, Information = syntax.Error, syntax.Warning, syntax.Information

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
