package randlevel_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
)

func TestLevelsAreValidAndSurviveText(t *testing.T) {
	r := randlevel.Seeded(1)
	var levels []level.Level
	for _, kind := range []func(*rand.Rand, randlevel.Size) level.Level{randlevel.Open, randlevel.Traps, randlevel.Maze, randlevel.Tight} {
		l := kind(r, randlevel.Judge)
		for range 50 {
			if len(l.Snake) != randlevel.Judge.Length || len(l.Beans) != randlevel.Judge.Beans {
				t.Fatalf("not of the judge's size: %+v", l)
			}
			levels = append(levels, l)
			l = randlevel.Mutate(r, l)
		}
	}
	got, err := randlevel.Levels([]byte(format.File(levels...)))
	if diff := cmp.Diff(levels, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("error %v, (-written +read):\n%s", err, diff)
	}
}
