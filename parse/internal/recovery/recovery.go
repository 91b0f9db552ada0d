// Package recovery lays out text that has never had a layout: a file that is opened, or a
// block that is pasted. Where the judge cannot read it, the package lists readings, prices
// them and keeps the cheapest. It knows nothing of edits.
//
//	path.go      the cheapest path through the words, each step a case
//	bounds.go    where a case's header and body may end
//	readings.go  the ways to share a body's lines among the sections
//	prices.go    what each of those costs
//	foreign.go   whether the text is a level file at all
package recovery

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
)

// File returns the likeliest layout of a whole text.
func File(t *lex.Tokens) roles.Layout {
	counted, addsUp := roles.ByCounts(t)
	if addsUp && counted.Verify(t) {
		return counted
	}
	r := newReader(t)
	best := r.unfinished()
	if best == nil {
		best = r.cheapestPath(r.openings())
	}
	// With many errors, trust counts that add up. A cheaper path would only hide some errors.
	if best.total() > costPoorReading && addsUp && !slices.ContainsFunc(counted.Cases, r.isOdd) {
		best = r.begin(0, 1, 0)
		for _, c := range counted.Cases {
			best = r.extend(best, r.weigh(c.Bounds))
		}
	}
	if r.isForeign(best) {
		return roles.Layout{Foreign: true}
	}
	return r.layout(best)
}

// Block returns the likeliest layout of some lines, taken as cases with no T. It reports
// whether they read as whole cases: each has one slip at most, and about the lines that it counts.
func Block(t *lex.Tokens, lines roles.Range) (l roles.Layout, whole bool) {
	r := newReader(t.Slice(lines.Start, lines.End))
	best := r.cheapestPath([]*path{r.begin(0, 0, 0)})
	l, whole = r.layout(best), best.cost < costPastOneSlip*best.cases.All
	for i, c := range l.Cases {
		declared, complete := c.Declared(r.Tokens)
		off := declared.Sum() - c.Counts.Sum()
		whole = whole && complete && c.Counts.Sum() > 0 && -1 <= off && off <= 1
		l.Cases[i] = c.Moved(lines.Start)
	}
	return l, whole
}

type reader struct {
	*lex.Tokens
	lineOriented   bool              // most words stand on lines as the format has them
	oneLineHeaders bool              // some header stands on one line
	starts         []int             // the words where a case surely starts: lines of about six words
	judged         map[int]judgement // of the case at a word, as the judge reads it
	work           int
}

type judgement struct{ valid, clean bool }

func newReader(t *lex.Tokens) *reader {
	r, odd := &reader{Tokens: t, judged: map[int]judgement{}}, 0
	for i := 0; i < len(t.Words); i = t.LineEnd(i) {
		switch words := t.LineEnd(i) - i; {
		case 5 <= words && words <= 7:
			r.starts, r.oneLineHeaders = append(r.starts, i), true
		case words != 2 && (i > 0 || words > 2):
			odd += words
		}
	}
	r.lineOriented = 2*odd <= len(t.Words)
	return r
}

// Work is counted in lines checked. Past a budget that grows with the words read, only the
// plainest readings are tried, which keeps the time linear on any text.
const (
	workToBegin = 1 << 20
	workPerWord = 2
	workPerCase = 32
	workPerPath = 16
	workPerCopy = 8 // of a word, which costs memory too
)

func (r *reader) withinBudget(upTo int) bool { return r.work < workToBegin+workPerWord*upTo }

// validCaseAt returns the case at a word, and whether the judge reads it without an error.
func (r *reader) validCaseAt(start int) (roles.Case, bool) {
	c, fits := roles.CaseByCounts(r.Tokens, start)
	v, known := r.judged[start]
	if fits && !known {
		r.work += c.Counts.Sum()
		v.valid = c.Verify(r.Tokens)
		v.clean = c.Clean
		r.judged[start] = v
	}
	c.Clean = v.clean
	return c, v.valid
}

// unfinished returns nil unless the text is the start of a valid file, plainly laid out.
func (r *reader) unfinished() *path {
	if len(r.Words) == 0 || !check.CaseBounds.Admit(r.Words[0]) {
		return nil
	}
	p, declared := r.begin(0, 1, 0), r.Words[0].Value
	for p.end < len(r.Words) && p.cases.All < min(declared, level.MaxCases) {
		c, valid := r.validCaseAt(p.end)
		if !valid || c.End == len(r.Words) { // even a valid last case may end in half a number
			c = roles.Case{Bounds: roles.Bounds{Start: p.end, Body: min(p.end+6, len(r.Words)), End: len(r.Words)}}
			d := c.Read(r.Tokens)
			d.MoreDue, c.Counts = p.cases.All+1 < declared, d.Declared.UpTo(len(d.Pairs))
			// Among headers on one line, three pairs may also be a header cut short, and a snake.
			unlike := r.lineOriented && r.oneLineHeaders && r.LineEnd(c.Start) < c.Body
			if unlike || c.Counts.Sum() < len(d.Pairs) || d.Check(c.Counts).Errors > 0 || !r.AllValid(c.Start, c.End) {
				return nil
			}
		}
		if !r.isPlain(c.Bounds) {
			return nil
		}
		p = r.extend(p, step{Case: c})
	}
	if p.end < len(r.Words) {
		return nil
	}
	return p
}

// isOdd reports whether a case that the counts give is unlikely to be one.
func (r *reader) isOdd(c roles.Case) bool { return !r.admitsHeader(c.Start) || !r.isPlain(c.Bounds) }

// layout turns the winning path into a layout.
func (r *reader) layout(p *path) roles.Layout {
	const mostWithRivals = 10_000 // no more errors than this are shown
	l := roles.Layout{TLine: p.opening.line, TPending: p.miscounted(), Cases: make([]roles.Case, 0, p.cases.All)}
	guessed := 0
	for _, s := range p.steps() {
		if s.stray {
			continue
		}
		l.Cases = append(l.Cases, s.Case)
		c := &l.Cases[len(l.Cases)-1]
		if declared, _ := c.Declared(r.Tokens); declared == c.Counts {
			continue
		}
		d := c.Read(r.Tokens)
		guessed++
		if guessed <= mostWithRivals {
			c.Rivals = r.rivals(&d)
		}
		c.Guessed, c.Pending = true, d.Disputed()
	}
	return l
}
