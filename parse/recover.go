package parse

import (
	"cmp"
	"slices"

	"snakels/internal/base/limit"
)

// Recovery reads a text that the judge cannot. It lists readings, prices them, and keeps
// the cheapest; docs/recovery.md follows one file through it.
//
//	recover.go  the cheapest trail of steps through the words, each step a case
//	shapes.go   where a case's header and body may end
//	draft.go    a shape's words as a header and pairs
//	divide.go   the ways to share those pairs among the sections
//	memory.go   what an editor saw before the edit
//
// The price of a reading is the slips that it lays to the author. An error or a wrong
// count is one. The other prices are there for their order, which the tests pin.
const (
	costSlip = 100
	// Stopping early is what every file does while it is typed.
	costUnfinished = costSlip - 3*costHint
	// Without T's word for it, a short line after a case belongs to that case.
	costDoubtfulLine = costSlip + 10
	// A bad wall after the last is likelier than a new case that T does not count.
	costWrongT = costSlip + 20
	// But a pasted case is likelier than as many pasted walls.
	costManyLines = costSlip + 30
	// Past this, a reading has more than two slips, and is a poor explanation.
	costSeveral = 2 * costManyLines
	// A line break within a pair, or a header unlike the others, is legal but odd.
	costOddLayout = 60
	// Lines under a header that lacks counts go unchecked, and must not win by hiding errors.
	costUnchecked = costSlip / 2
	// A guess at a line's role is given up to save a slip, but not for less.
	costSecondGuess = 60
	// A role that was known is not given up.
	costForgetting = 100 * costSlip
	// A warning is evidence against a reading, but no slip. The first three count.
	costWarning = 5 * costHint
	// Lesser evidence only breaks ties.
	costHint = 1
)

// Past this much work for each word read, and a frame's worth to begin with, recovery
// weighs only the plainest shape. That keeps its time linear on any text.
const (
	workPerWord = 2
	workToBegin = 1 << 20
	// The unit is a line checked. These take about as long as so many.
	workPerDraft = 32
	workPerTrail = 16
	workPerCopy  = 8 // of a word, which costs memory too
)

// recovery is what a reader needs only for a text with errors.
type recovery struct {
	// lined says that most words stand on lines as the format has them.
	lined bool
	// oneLiners says that some header stands on one line.
	oneLiners bool
	starts    []int // the words where a case surely starts, in order
	work      int   // in lines checked
	scratch   []Pair
}

func (r *reader) patient(upTo int) bool { return r.work < workToBegin+workPerWord*upTo }

// recover is given the sound cases that the text starts with.
func (r *reader) recover(judged *trail) *trail {
	r.survey()
	unfinished := r.readAsUnfinished(judged)
	if unfinished != nil && !unfinished.miscounted() {
		return unfinished
	}
	best := r.cheapestTrail()
	if unfinished != nil && !best.hasCaseInBetween() {
		return unfinished
	}
	// Among many errors, some can always be hidden by starting cases elsewhere.
	if best.total() > costSeveral {
		return cmp.Or(r.readAsCounted(), best)
	}
	return best
}

// A stop is a word where a case may start, with the trails that reach it.
type stop struct {
	word   int
	trails []*trail // the cheapest first
}

// cheapestTrail is a shortest path from word to word, taken in the order of the text.
func (r *reader) cheapestTrail() *trail {
	var ahead []stop
	for _, o := range r.openings() {
		ahead = reach(ahead, newTrail(o))
	}
	for ahead[0].word < len(r.words) && ahead[0].trails[0].cases <= limit.Cases {
		here := ahead[0]
		if ahead = slices.Delete(ahead, 0, 1); r.isOvertaken(here, ahead) {
			continue
		}
		for _, s := range r.stepsAt(here.word) {
			for i, t := range here.trails {
				if i > 0 && !r.patient(here.word) {
					break
				}
				r.work += workPerTrail
				ahead = reach(ahead, r.extend(t, s))
			}
		}
	}
	return slices.MinFunc(ahead[0].trails, func(a, b *trail) int { return cmp.Compare(a.total(), b.total()) })
}

// reach records a trail at its stop. T has the last word, so a stop keeps the cheapest
// trails with a few different counts of cases.
func reach(stops []stop, t *trail) []stop {
	i, found := slices.BinarySearchFunc(stops, t.last.end, func(s stop, word int) int { return cmp.Compare(s.word, word) })
	if !found {
		stops = slices.Insert(stops, i, stop{word: t.last.end})
	}
	trails := stops[i].trails
	same := slices.IndexFunc(trails, func(o *trail) bool { return o.cases == t.cases && o.pasted == t.pasted && o.opening == t.opening })
	if same < 0 {
		trails = append(trails, t)
	} else if t.cost < trails[same].cost {
		trails[same] = t
	}
	slices.SortStableFunc(trails, func(a, b *trail) int { return cmp.Compare(a.cost, b.cost) })
	const mostTrails = 3
	stops[i].trails = trails[:min(len(trails), mostTrails)]
	return stops
}

// isOvertaken reports whether some trail has got further so cheaply that the trails to
// here cannot win, even if its T is wrong. Short of time, getting further is enough.
func (r *reader) isOvertaken(here stop, ahead []stop) bool {
	if !r.patient(here.word) {
		return len(ahead) > 0 && r.nextStart(here.word) != here.word
	}
	return r.nextStart(here.word) != here.word &&
		slices.ContainsFunc(ahead, func(s stop) bool { return s.trails[0].cost+costWrongT+costSlip < here.trails[0].cost })
}

// stepsAt lists the steps from a word that are worth weighing. There is at least one.
func (r *reader) stepsAt(start int) []step {
	if s, ok := r.soundCaseAt(start); ok && r.standsApart(s) {
		return []step{s}
	}
	steps := r.linesBetweenCases(start)
	for _, shape := range r.shapesAt(start) {
		steps = append(steps, r.weigh(shape))
	}
	return steps
}

// weigh returns the likeliest case of a shape.
func (r *reader) weigh(s shape) step {
	d := r.draft(s, weighing())
	v := r.divisions(&d, false)[0]
	return step{shape: s, lines: v.lines, open: v.open, cost: d.cost + v.cost}
}

// linesBetweenCases reads the line at start as a title, or as a pasted file's T.
func (r *reader) linesBetweenCases(start int) []step {
	word, end := r.words[start], r.lineEnd(start)
	line := shape{start: start, end: end}
	switch {
	case !r.atLineStart(start) || r.tag(start).known:
	case r.isTitle(start):
		return []step{{kind: titleStep, shape: line, cost: costHint}}
	case end > start+1 || end == len(r.words) || !caseBounds.admit(word) || word.Value == 0:
	case r.tag(end).known && r.tag(start).role != countRole: // typed above a case, not pasted with it
	case r.nextStart(end) != end && !r.mayStartCase(end):
	case word.Value == 1:
		return []step{{kind: pastedStep, shape: line, cost: costSlip - costHint}}
	default:
		return []step{{kind: pastedStep, shape: line, cost: costDoubtfulLine}}
	}
	return nil
}
