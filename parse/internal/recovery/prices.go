package recovery

import (
	"slices"
	"strings"

	"snakels/internal/level"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// The price of a reading is the slips that the author must have made if it is right.
// Prices add up, so their sizes matter and not only their order. markers.txtar and slip_test.go
// pin readings, not prices: change a price only together with an example that needs it.
const (
	costSlip         = 100 // an error, or a count that is off by one
	costUnfinished   = 97  // a case stops early: typing beats any slip
	costDoubtfulLine = 110 // a short line after a case starts another, so only where T asks for one
	costWrongT       = 120 // more than a slip, so a bad last wall is not a new case
	costManyLines    = 130 // a count is off by more than one: a pasted case is not a run of walls
	costOddLayout    = 60  // a line break within a pair, or a header unlike the others
	costUnchecked    = 50  // lines go unchecked under a header that lacks counts: hiding errors does not pay
	costWarning      = 5   // for each of the first three, so the reading with no key cycle wins
	costHint         = 1   // only breaks ties

	// Thresholds: one small slip with its warnings stays below the first, and any two
	// slips stay within the second.
	costPastOneSlip = 120
	costPoorReading = 2 * costManyLines
)

// A reading is one way to share a case's lines among the sections, with its price.
type reading struct {
	roles.Verdict
	cost int
}

func (r *reader) price(d *roles.Content, n roles.Counts) reading {
	r.work += n.Sum()
	v := reading{Verdict: d.Check(n)}
	v.cost = costSlip*v.Errors + costWarning*min(v.Warnings, 3)
	for s, stops := range d.WrongCounts(v.Verdict) {
		switch off := n[s] - d.Header[2+s].Value; {
		case stops:
			v.cost += costUnfinished
		case off == 1 || off == -1:
			v.cost += costSlip
		default:
			v.cost += costManyLines
		}
	}
	c := d.Written(n)
	if c.RepeatedLine() != nil { // it explains the line too many
		v.cost -= 2 * costHint
	}
	if n.Sum() < len(d.Pairs) {
		starts := 0
		for i := d.Body + 2*n.Sum(); !r.oneLineHeaders && i < d.End; i += 2 {
			r.work++
			if r.mayStartCase(i) {
				starts++
			}
		}
		// Walls may fake one start. More suggest cases, whose slips this header would hide.
		v.cost += costUnchecked + costSlip*max(0, starts-1)
	}
	isValid := d.Complete && n == d.Declared && v.Errors == 0 && !v.Open
	if walls := c.Lines[syntax.Walls]; !isValid && len(walls) > 2 && !inRowOrder(walls[:2]) && inRowOrder(walls[1:]) {
		v.cost += costHint // the first wall looks like a line of the section above
	}
	return v
}

func inRowOrder(walls []syntax.Pair) bool {
	return slices.IsSortedFunc(walls, func(a, b syntax.Pair) int { return level.RowOrder(a.Place(), b.Place()) })
}

// bodyCost is what the lines of a body cost, whatever their numbers are.
func (r *reader) bodyCost(d *roles.Content) (cost int) {
	for _, line := range d.OddLines {
		if line.Skipped && !r.Words[line.Start].Valid {
			cost += costHint // a title
		} else {
			cost += costSlip * max(1, (line.Len()-1)/2)
		}
	}
	for i := d.Body; r.lineOriented && !d.ByLines && i+1 < d.End; i += 2 {
		if r.LineEnd(i) == i+1 {
			cost += costOddLayout
		}
	}
	return cost
}

func (r *reader) headerCost(d *roles.Content) (cost int) {
	words := d.Body - d.Start
	switch {
	case words < 6 && d.Body == d.End && r.LineEnd(d.Start) <= d.Start+2:
		cost = costDoubtfulLine
	case words < 6 && d.Body == d.End:
		cost = costUnfinished
	case words != 6:
		cost = costSlip * max(1, words-6)
	}
	if !r.lineOriented || r.AtLineStart(d.Start) && r.LineEnd(d.Start) == d.Body {
		return cost
	}
	if r.oneLineHeaders || !r.AtLineStart(d.Start) || !r.AtLineStart(d.Body) {
		cost += costOddLayout
	}
	for i := 0; i < 6; i += 2 {
		if a, b := d.Header[i], d.Header[i+1]; a.Valid && b.Valid && strings.ContainsAny(r.Text[a.End:b.Start], "\r\n") {
			cost += costOddLayout
		}
	}
	return cost
}
