package randlevel_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakels/internal/layout"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

func TestLevelsAreValidAndSurviveText(t *testing.T) {
	r := randlevel.Seeded(1)
	var levels []parse.Level
	for _, kind := range []func(*rand.Rand, randlevel.Size) parse.Level{randlevel.Open, randlevel.Traps, randlevel.Maze, randlevel.Tight} {
		level := kind(r, randlevel.Judge)
		for range 50 {
			if len(level.Snake) != randlevel.Judge.Length || len(level.Beans) != randlevel.Judge.Beans {
				t.Fatalf("not of the judge's size: %+v", level)
			}
			levels = append(levels, level)
			level = randlevel.Mutate(r, level)
		}
	}
	got, err := randlevel.Levels([]byte(layout.File(levels...)))
	if diff := cmp.Diff(levels, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("error %v, (-written +read):\n%s", err, diff)
	}
}
