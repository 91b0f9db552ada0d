package solve

import (
	"math"
	"slices"
	"testing"

	"snakels/internal/testkit/randlevel"
)

// A slip in the rules of pins changes the answer of only a rare level, so this
// test checks the rules themselves, on all that a search leaves behind.
func TestRulesOfPins(t *testing.T) {
	r := randlevel.Seeded(1)
	checked := 0
	for i := range 200 {
		level := randlevel.Tight(r, randlevel.Size{Height: 9, Width: 9, Length: 5 + i%12, Beans: 4})
		board, budget := layOut(t.Context(), level, Options{Timeout: DefaultTimeout, Memory: DefaultMemory})
		s := newSearch(board, newTour(board, budget).bound, budget, i%5 == 0)
		s.run(math.MaxInt)
		for id := nodeID(1); id <= s.last; id++ {
			n := s.node(id)
			if n.parent != 0 && !vouches(s, n.parent, n, n) {
				t.Fatalf("level %d: node %d has a pin that its parent lacks", i, id)
			}
			for m := n.parked; m != 0; m = *s.link(m) {
				var arrival node
				if s.follow(m, &arrival); arrival.cell != n.cell || !s.ahead(n, &arrival) || !vouches(s, m.from(), &arrival, n) {
					t.Fatalf("level %d: move %d may not be parked on node %d", i, m, id)
				}
				if n.pinned > 3 && arrival.shape&15 != n.shape&15 {
					checked++
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d moves were parked on a node of another shape with a pin past the neck", checked)
	}
}

// vouches reports whether the arrival holds each of n's pinned cells for long
// enough, with a segment that was its parent's head or is pinned there.
func vouches(s *search, parent nodeID, arrival, n *node) bool {
	cells := func(n *node) []int {
		body := []int{int(n.cell)}
		for i := range s.blocking {
			body = append(body, body[i]+s.step[n.shape>>(2*i)&3])
		}
		return body
	}
	var vouched []int
	held, certain := cells(arrival), s.node(parent).pinned|1
	for i, cell := range cells(n) {
		if certain<<1>>i&1 != 0 {
			vouched = append(vouched, held[i])
		}
		if n.pinned>>i&1 != 0 && !slices.Contains(vouched, cell) {
			return false
		}
	}
	return true
}
