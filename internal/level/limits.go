package level

// The judge's limits. Past them a file is over-limit, and still solved.
const (
	JudgeCases = 10
	JudgeSide  = 20
	JudgeSnake = 8
	JudgeBeans = 7
)

// Our limits. Past them a file is too-large, and refused.
const (
	MaxCases    = 100_000
	MaxSide     = 100
	MaxSnake    = 32
	MaxBeans    = 16
	MaxFileSize = 16 << 20
)
