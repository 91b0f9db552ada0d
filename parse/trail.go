package parse

import "slices"

// A step is one way to read the words from start up to end: as a case, or as a line
// that stands between two.
type step struct {
	kind  stepKind
	shape // of a line between cases, only start and end
	lines counts
	open  bool // the last line is still being typed
	clean bool // the judge reads the case so, and finds nothing
	cost  int
}

type stepKind uint8

const (
	caseStep   stepKind = iota
	titleStep           // "Case 2"
	pastedStep          // the T of another file
)

// A shape says which words are a case's header and which its body.
type shape struct {
	start, body, end int
	// odd is where a header of too few or too many words lacks them, or has them.
	odd int
	// byLines takes each line of the body for a pair. The judge takes two words at a time.
	byLines bool
}

// A trail is one way to read a file up to some word.
type trail struct {
	opening *opening
	before  *trail // nil before the first step
	last    step
	cost    int
	cases   int
	begun   int // cases that are no more than part of a header line, so T need not count them yet
	pasted  int // cases that the T of a pasted file counts
}

func newTrail(o *opening) *trail {
	return &trail{opening: o, last: step{shape: shape{end: o.end}}, cost: o.cost}
}

func (r *reader) extend(t *trail, s step) *trail {
	next := &trail{t.opening, t, s, t.cost + s.cost, t.cases, t.begun, t.pasted}
	switch s.kind {
	case pastedStep:
		next.pasted += r.words[s.start].Value
	case caseStep:
		next.cases++
		if words := s.end - s.start; 2 < words && words < 6 && r.lineEnd(s.start) == s.end {
			next.begun++
		}
	}
	return next
}

func (t *trail) steps() []*step {
	list := make([]*step, 0, t.cases)
	for ; t.before != nil; t = t.before {
		list = append(list, &t.last)
	}
	slices.Reverse(list)
	return list
}

// miscounted reports whether T is a sound number, but not that of the cases.
func (t *trail) miscounted() bool {
	count := t.opening.count
	return caseBounds.admit(count) && count.Value != t.cases && count.Value != t.cases-t.begun && count.Value != t.cases-t.pasted
}

func (t *trail) total() int {
	if t.miscounted() {
		return t.cost + costWrongT
	}
	return t.cost
}
