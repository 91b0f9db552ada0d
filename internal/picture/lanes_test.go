package picture_test

import (
	"math"
	"testing"

	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/testkit/randlevel"
)

func TestStrokesOfOneStretchLieSideBySide(t *testing.T) {
	r, shared := randlevel.Seeded(1), 0
	for range 200 {
		walk := []level.Cell{{Row: 50, Col: 50}}
		for range 40 {
			walk = append(walk, level.Moved(walk[len(walk)-1], level.Steps[r.IntN(4)]))
		}
		strokes := picture.Strokes(walk[0], walk[1:])
		lanes := map[level.Cell][]float64{} // by the sum of a stretch's two cells
		for i, s := range strokes {
			for end, p := range s {
				if c := walk[i+end]; max(math.Abs(p.Row-float64(c.Row)), math.Abs(p.Col-float64(c.Col))) > 0.301 {
					t.Fatalf("%v: step %d strays to %v", walk, i+1, p)
				}
			}
			lane, straight := s[0].Col, s[0].Col == s[1].Col
			if walk[i].Row == walk[i+1].Row {
				lane, straight = s[0].Row, s[0].Row == s[1].Row
			}
			if !straight || i > 0 && walk[i-1] != walk[i+1] && strokes[i-1][1] != s[0] {
				t.Fatalf("%v: step %d is askew, or apart from the one before: %v", walk, i+1, s)
			}
			stretch := level.Moved(walk[i], walk[i+1])
			for _, other := range lanes[stretch] {
				if shared++; math.Abs(lane-other) < 0.02 {
					t.Fatalf("%v: step %d lies on an earlier one", walk, i+1)
				}
			}
			lanes[stretch] = append(lanes[stretch], lane)
		}
	}
	if shared < 1000 {
		t.Errorf("only %d steps shared a stretch", shared)
	}
}

func TestARouteThereAndBackDoesNotCrossItself(t *testing.T) {
	// Right along row 1, round a loop below it, and back; then down.
	path := []level.Cell{{Row: 1, Col: 2}, {Row: 1, Col: 3}, {Row: 2, Col: 3}, {Row: 2, Col: 2}, {Row: 1, Col: 2}, {Row: 1, Col: 1}, {Row: 2, Col: 1}}
	strokes := picture.Strokes(level.Cell{Row: 1, Col: 1}, path)
	if there, back, alone := strokes[0][0].Row, strokes[5][0].Row, strokes[3][0].Row; there != 0.85 || back != 1.15 || alone != 2 {
		t.Errorf("got %v", strokes)
	}
}
