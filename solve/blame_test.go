package solve

import (
	"math"
	"slices"
	"testing"

	"snakels/internal/testkit/randlevel"
)

// A slip in the rules of blame changes the answer of only a rare level, so this
// test checks the rules themselves, on all that a search leaves behind.
func TestRulesOfBlame(t *testing.T) {
	r := randlevel.Seeded(1)
	checked := 0
	for i := range 200 {
		level := randlevel.Tight(r, randlevel.Size{Height: 9, Width: 9, Length: 5 + i%12, Beans: 4})
		b, budget, err := prepare(t.Context(), level, Options{})
		if err != nil {
			t.Fatal(err)
		}
		s := newSearch(newTour(b, budget), budget, i%5 == 0)
		s.run(math.MaxInt)
		for id := nodeID(1); id <= s.last; id++ {
			n := s.node(id)
			if n.parent != 0 && !vouches(s, n.parent, n, n) {
				t.Fatalf("level %d: node %d has blame that its parent lacks", i, id)
			}
			for m := n.parked; m != 0; m = *s.link(m) {
				var arrival node
				if s.follow(m, &arrival); arrival.cell != n.cell || !s.ahead(n, &arrival) || !vouches(s, m.from(), &arrival, n) {
					t.Fatalf("level %d: move %d may not be parked on node %d", i, m, id)
				}
				if n.blamed > 3 && arrival.shape&15 != n.shape&15 {
					checked++
				}
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d moves were parked on a node of another shape with blame past the neck", checked)
	}
}

// vouches reports whether the arrival holds each of n's blamed cells for long
// enough, with a segment that was its parent's head or is blamed there.
func vouches(s *search, parent nodeID, arrival, n *node) bool {
	cells := func(n *node) []int {
		body := []int{int(n.cell)}
		for i := range s.blocking {
			body = append(body, body[i]+s.step[n.shape>>(2*i)&3])
		}
		return body
	}
	var vouched []int
	held, certain := cells(arrival), s.node(parent).blamed|1
	for i, cell := range cells(n) {
		if certain<<1>>i&1 != 0 {
			vouched = append(vouched, held[i])
		}
		if n.blamed>>i&1 != 0 && !slices.Contains(vouched, cell) {
			return false
		}
	}
	return true
}
