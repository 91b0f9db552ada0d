package parse

import (
	"slices"

	"snakels/internal/base/limit"
)

// What counts against a reading. The unit is a hundredth of a mistake, so that
// lesser evidence can break ties.
const (
	costMistake  = 100
	costBrokenUp = 60 // a line break inside a pair, or a header laid out unlike the others
	costHint     = 10 // a warning, two pairs on a line, each further line of one slip
)

// A reader weighs the ways to read the words of a text as cases.
type reader struct {
	*tokens
	checker  checker
	asJudged map[int]*reading // by first word
	// anchors lists the words where a case very likely starts.
	anchors []int
	// oneLiners lists the lines of about six words, which are the surest of them.
	oneLiners []int
	// work counts what has been checked, to bound the weighing of a hopeless text.
	work int
}

// A reading is one way to read some words as a case.
type reading struct {
	Case
	found  findings
	titles []mark
	end    int // the word after the case
	cost   int
	// addsUp says that the case has as many lines as it declares.
	addsUp bool
}

// A trail is one way to read a file up to some word.
type trail struct {
	opening *opening
	before  *trail
	last    *reading // nil before the first case
	cases   int
	cost    int
}

func (t *trail) then(c *reading) *trail {
	return &trail{t.opening, t, c, t.cases + 1, t.cost + c.cost}
}

func (t *trail) readings() []*reading {
	list := make([]*reading, 0, t.cases)
	for ; t.last != nil; t = t.before {
		list = append(list, t.last)
	}
	slices.Reverse(list)
	return list
}

// readAsJudge reads integers and ignores lines. It returns nil at any error, and stops
// past our limit of cases.
func (r *reader) readAsJudge() *trail {
	if len(r.words) == 0 || !r.allValid(0, len(r.words)) {
		return nil
	}
	t := &trail{opening: &opening{count: r.words[0], end: 1}}
	at := 1
	for at < len(r.words) {
		c := r.readCaseAsJudge(at)
		if c == nil || c.found.errors() > 0 {
			return nil
		}
		if t, at = t.then(c), c.end; t.cases > limit.Cases {
			return t
		}
	}
	if t.cases != t.opening.count.Value {
		return nil
	}
	return t
}

// readCaseAsJudge returns nil if the counts at start do not say where the case ends.
func (r *reader) readCaseAsJudge(start int) *reading {
	c, known := r.asJudged[start]
	if !known {
		if end, ok := r.declaredEnd(start); ok {
			h := r.plainHeader(start)
			c = r.readCase(h, r.bodyByPairs(h.end, end))
		}
		r.asJudged[start] = c
	}
	return c
}

// declaredEnd is the word after the case at start, by the case's own counts.
func (r *reader) declaredEnd(start int) (end int, ok bool) {
	if start+6 > len(r.words) {
		return 0, false
	}
	pairs, ok := r.declaredLines([6]Number(r.words[start:]))
	end = start + 6 + 2*pairs
	return end, ok && end <= len(r.words)
}

// declaredLines adds up a header's counts, if the file could hold that many lines.
func (r *reader) declaredLines(header [6]Number) (sum int, ok bool) {
	for _, n := range header[2:] {
		if !n.Valid || n.Value < 0 || n.Value > len(r.words) {
			return 0, false
		}
		sum += n.Value
	}
	return sum, true
}

// readCase joins a header and a body, and checks them.
func (r *reader) readCase(h header, b body) *reading {
	c := &reading{Case: Case{Header: h.numbers}, titles: b.titles, end: b.end}
	c.Span = r.span(h.start, b.ownEnd)
	found, cost := r.divide(c, b.pairs, r.isAnchor(h.start) && r.isAnchor(b.end))
	c.found = append(append(found, h.found...), b.found...)
	if len(h.found) > 0 {
		offerMissingCount(&c.found[len(found)], &c.Case)
	}
	c.cost = h.cost + b.cost + cost
	return c
}

func (r *reader) check(c *Case) findings {
	found := r.checker.check(r.text, c)
	const workPerDiagnostic = 30
	r.work += len(r.checker.grid)/16 + workPerDiagnostic*len(found)
	for _, section := range c.Lines {
		r.work += len(section)
	}
	return found
}

// patient says whether there is still time to weigh less likely readings. It
// keeps the cost of any text linear.
func (r *reader) patient() bool { return r.work < 8*len(r.words)+2_000_000 }

// cost keeps warnings a tie-break, however many there are.
func (f findings) cost() int {
	errors := f.errors()
	return costMistake*errors + costHint*min(len(f)-errors, 5)
}
