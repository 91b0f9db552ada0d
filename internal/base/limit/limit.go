// Package limit holds the sizes past which a file gets a diagnostic.
package limit

// The judge's limits. Past them a file is over-limit, and still solved.
const (
	JudgeCases = 10
	JudgeSide  = 20
	JudgeSnake = 8
	JudgeBeans = 7
)

// Our limits. Past them a file is too-large, and refused.
const (
	Cases    = 100_000
	Side     = 100
	Snake    = 32
	Beans    = 16
	FileSize = 16 << 20
)
