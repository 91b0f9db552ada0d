package parse

import (
	"math"

	"snakels/internal/base/limit"
)

// bounds says which values a size or count may take.
type bounds struct {
	what               string
	least, judge, most int
}

var (
	caseBounds   = bounds{"T, the number of cases,", 0, limit.JudgeCases, limit.Cases}
	headerBounds = [6]bounds{
		{"H, the height,", 1, limit.JudgeSide, limit.Side},
		{"W, the width,", 1, limit.JudgeSide, limit.Side},
		{"L, the snake's length,", 1, limit.JudgeSnake, limit.Snake},
		{"K, the number of beans,", 0, limit.JudgeBeans, limit.Beans},
		{"R, the number of relations,", 0, math.MaxInt, math.MaxInt},
		{"N, the number of walls,", 0, math.MaxInt, math.MaxInt},
	}
)

func (b *bounds) admit(n Number) bool { return n.Valid && b.least <= n.Value && n.Value <= b.most }

func (b *bounds) check(n Number, found *findings) {
	switch {
	case !n.Valid:
	case n.Value < b.least:
		b.report(BadSize, n, "must be at least", b.least, found)
	case n.Value > b.most:
		b.report(TooLarge, n, "snakels takes at most", b.most, found)
	case n.Value > b.judge:
		b.report(OverLimit, n, "the judge allows at most", b.judge, found)
	}
}

func (b *bounds) report(code Code, n Number, rule string, bound int, found *findings) {
	if found.count(code) {
		found.add(code, n.Span, "%s is %d, but %s %d", b.what, n.Value, rule, bound)
	}
}

func (k *checker) checkHeader() {
	for i, n := range k.Header {
		headerBounds[i].check(n, k.found)
	}
}
