package solve

import (
	"math/bits"

	"snakels/internal/level"
)

// A snake of eight has 2,172 shapes, and on most cells it makes no difference
// which one it has. So the search assumes that the body does not matter, and
// takes that back only where it is shown wrong, by pinning the segment that matters.
//
// A node stands in for a later arrival on its cell, with the same beans eaten,
// if the arrival's body also holds each of the node's pinned cells, for at
// least as long. The move that brings the arrival is parked on the node. A node
// starts with no pins. A segment is pinned when
//
//   - it blocks a move that no node stands in for,
//   - it is pinned in a child, or
//   - a parked move needs it in order to match its stand-in.
//
// When a node gains pins, the moves that no longer match are queued again.
//
// Why this cannot change the answer: take a shortest route, and a node that
// stands in for one of its states, as the start does for itself. Make the
// route's next step from the node. It was not dropped as blocked, or the segment
// would be pinned and block the route too. If it led to a child or was parked,
// the last two rules make that child or stand-in stand in for the route's next
// state. So, step by step, we reach a node that has eaten everything, or a move
// still queued at a rank no higher than the route's length.

// A segmentSet has bit i set for segment i. The head, segment 0, is never in it.
type segmentSet uint32

const anyPins = ^segmentSet(0)

// stepEarlier names the same cells as they were numbered one step before.
func (s segmentSet) stepEarlier() segmentSet { return s >> 1 &^ 1 }

// ahead reports whether n is at least as well off as the arrival, bodies aside.
func (s *search) ahead(n, arrival *node) bool {
	if s.scouting { // a scout's hash chain holds only nodes of one cell
		return n.eaten&arrival.eaten == arrival.eaten
	}
	return n.eaten == arrival.eaten && n.cell == arrival.cell && n.steps <= arrival.steps
}

// match finds the segments of a body that lie on n's pinned cells and leave
// them no sooner. It reports whether there is one for each.
func (s *search) match(n *node, body shape) (matched segmentSet, ok bool) {
	alike := bits.TrailingZeros64(uint64(n.shape^body)) / 2 // segments in the same place
	rest := n.pinned >> alike >> 1
	if rest == 0 {
		return n.pinned, true
	}
	// Where they part, the bodies differ for one segment at least.
	if rest&1 != 0 {
		return 0, false
	}
	matched = n.pinned ^ rest<<1<<alike
	own, body := n.shape>>(2*alike), body>>(2*alike)
	var cells [level.MaxSnake]int16 // of the body, measured from where they part
	var ownCell, cell int
	for i := 0; rest != 0; i, rest, own, body = i+1, rest>>1, own>>2, body>>2 {
		ownCell += s.step[own&3]
		cell += s.step[body&3]
		cells[i] = int16(cell)
		if rest&1 == 0 {
			continue
		}
		j := i
		for j >= 0 && cells[j] != int16(ownCell) {
			j -= 2 // as on a chessboard, the others are on the wrong colour
		}
		if j < 0 {
			return 0, false
		}
		matched |= 2 << (alike + j)
	}
	return matched, true
}

// park looks for a stand-in for the arrival that m brings, at a cost in new
// pins of no more than most, and reports whether there is one.
func (s *search) park(m move, arrival *node, most segmentSet) bool {
	pinned := s.node(m.from()).pinned
	for id := *s.chain(arrival); id != 0; {
		n := s.node(id)
		id = n.next
		s.budget.work++
		if !s.ahead(n, arrival) {
			continue
		}
		matched, ok := s.match(n, arrival.shape)
		cost := matched.stepEarlier() &^ pinned
		if !ok || cost > most || cost != 0 && s.deservesNode(arrival, n) {
			continue
		}
		*s.link(m), n.parked = n.parked, m
		s.pin(m.from(), cost)
		return true
	}
	return false
}

// deservesNode reports whether to try an arrival afresh rather than spread
// pins to park it on n. Each pin leads to more pins, and by the time of a later
// arrival the moves that caused n's pins often have stand-ins. The same body is never
// tried again later, so the search ends.
func (s *search) deservesNode(arrival, n *node) bool {
	return !s.scouting && arrival.steps > n.steps && (arrival.shape^n.shape)&(1<<(2*s.blocking)-1) != 0
}

// parkAtOnce parks a move without queueing it, which works for most. It tries only the
// newest node, and only if that has no pins: a move may add pins only when it is dequeued.
func (s *search) parkAtOnce(m move, arrival *node) bool {
	id := *s.chain(arrival)
	if id == 0 {
		return false
	}
	n := s.node(id)
	if n.pinned != 0 || !s.ahead(n, arrival) {
		return false
	}
	*s.link(m), n.parked = n.parked, m
	return true
}

// pin adds segments to a node's pins, and to those of its ancestors.
func (s *search) pin(id nodeID, segments segmentSet) {
	for id != 0 {
		n := s.node(id)
		if segments &^= n.pinned; segments == 0 {
			return
		}
		n.pinned |= segments
		s.unpark(n)
		id, segments = n.parent, segments.stepEarlier()
	}
}

// unpark queues again the moves parked on n, but for those that still match
// it at no cost in pins.
func (s *search) unpark(n *node) {
	var arrival node
	for list := &n.parked; *list != 0; {
		m := *list
		s.budget.work++
		s.follow(m, &arrival)
		if matched, ok := s.match(n, arrival.shape); ok && matched.stepEarlier()&^s.node(m.from()).pinned == 0 {
			list = s.link(m)
			continue
		}
		*list = *s.link(m)
		s.enqueue(m, &arrival)
	}
}
