package solve

import (
	"cmp"
	"strconv"

	"snakels/internal/text"
)

// A Count is an exact number of routes, in decimal digits, since it can outgrow any
// machine word. Equal numbers are ==. The zero value means "not counted".
type Count string

// ManyRoutes is the most that words and JSON tell apart.
const ManyRoutes = 1_000_000

// Compare returns -1, 0 or 1 as c is less than, equal to or more than other.
func (c Count) Compare(other Count) int {
	return cmp.Or(cmp.Compare(len(c), len(other)), cmp.Compare(c, other))
}

// Capped returns the number, or ManyRoutes if it is larger. It is 0 when not counted.
func (c Count) Capped() int {
	n, _ := strconv.Atoi(string(c)) // the largest int when out of range
	return min(n, ManyRoutes)
}

// Words gives "1 route", "108 routes" or "over a million routes".
func (c Count) Words() string {
	if c.Compare(Count(strconv.Itoa(ManyRoutes))) > 0 {
		return "over a million routes"
	}
	return text.Count(c.Capped(), "route")
}
