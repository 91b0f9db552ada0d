package check

import (
	"math"

	"snakels/internal/level"
	"snakels/parse/syntax"
)

// Bounds says which values a size or count may take: the judge allows up to Judge, and we
// take up to Most.
type Bounds struct{ Least, Judge, Most int }

// The bounds of T, and of H, W, L, K, R and N.
var (
	CaseBounds   = Bounds{0, level.JudgeCases, level.MaxCases}
	HeaderBounds = [6]Bounds{
		{1, level.JudgeSide, level.MaxSide},
		{1, level.JudgeSide, level.MaxSide},
		{1, level.JudgeSnake, level.MaxSnake},
		{0, level.JudgeBeans, level.MaxBeans},
		{0, math.MaxInt, math.MaxInt},
		{0, math.MaxInt, math.MaxInt},
	}
)

// Admit reports whether n is a number that we take.
func (b *Bounds) Admit(n syntax.Number) bool {
	return n.Valid && b.Least <= n.Value && n.Value <= b.Most
}

// Check returns the code for a number that is out of bounds, or "".
func (b *Bounds) Check(n syntax.Number) syntax.Code {
	switch {
	case !n.Valid:
	case n.Value < b.Least:
		return syntax.BadSize
	case n.Value > b.Most:
		return syntax.TooLarge
	case n.Value > b.Judge:
		return syntax.OverLimit
	}
	return ""
}
