package stress

import (
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/contestant"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

var seeds = flag.Uint64("seeds", 1, "how many seeds to try the wrong solutions on")

// firstCatches returns the run that catches each fault, if one of the first 100 does.
func firstCatches(t *testing.T, test *Test, faults map[string]contestant.Fault) map[string]int {
	t.Helper()
	caught := map[string]int{}
	for run := 1; run <= 100 && len(caught) < len(faults); run++ {
		levels, err := test.file(t.Context(), run)
		if err != nil {
			t.Fatalf("seed %d, run %d: %v", test.Seed, run, err)
		}
		var want []int
		for _, l := range levels {
			want = append(want, rightUnder(t, l, test.Options))
		}
		for name, fault := range faults {
			if caught[name] == 0 {
				if got, _ := contestant.Answers(levels, fault, test.Options.Tail); !slices.Equal(got, want) {
					caught[name] = run
				}
			}
		}
	}
	return caught
}

func checkAllCaught(t *testing.T, opts solve.Options, within int, faults map[string]contestant.Fault) {
	t.Helper()
	latest := map[string]int{}
	for seed := range *seeds {
		caught := firstCatches(t, &Test{Seed: seed, Options: opts}, faults)
		for name := range faults {
			if latest[name] = max(latest[name], caught[name]); caught[name] == 0 || caught[name] > within {
				t.Errorf("%s passes %d files of seed %d", name, within, seed)
			}
		}
	}
	t.Logf("%d wrong solutions, and the latest run to catch each: %v", len(faults), latest)
}

func TestTheFirstHundredFilesCatchEachFault(t *testing.T) {
	t.Parallel()
	checkAllCaught(t, noTimeLimit, 100, contestant.Faults)
}

// Which snake a short visited set keeps depends on the order of the directions.
func TestOneRoundCatchesAShortVisitedSetInEveryOrder(t *testing.T) {
	t.Parallel()
	faults := map[string]contestant.Fault{}
	for n := range 256 {
		order := [4]int{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}
		for cells := 5; cells <= 7 && len(slices.Compact(slices.Sorted(slices.Values(order[:])))) == 4; cells++ {
			faults[fmt.Sprint("visits", cells, order)] = contestant.Remembering(cells, order)
		}
	}
	checkAllCaught(t, noTimeLimit, len(round), faults)
}

func TestTheOtherTailRuleHasFilesOfItsOwn(t *testing.T) {
	t.Parallel()
	opts := noTimeLimit
	opts.Tail = solve.TailFrees
	checkAllCaught(t, opts, len(round), map[string]contestant.Fault{"visits-five": contestant.Faults["visits-five"], "far-segments": contestant.Faults["far-segments"]})
}

func TestFilesAreStrictlyValidAndCheapForAPlainSearch(t *testing.T) {
	t.Parallel()
	for seed := range *seeds {
		test, total := &Test{Seed: seed, Options: noTimeLimit}, 0
		for run := 1; run <= len(round); run++ {
			levels, err := test.file(t.Context(), run)
			if err != nil {
				t.Fatal(err)
			}
			for _, d := range parse.Parse([]byte(format.File(levels...))).Diagnostics {
				if d.Code != syntax.KeyCycle {
					t.Errorf("seed %d, run %d: %s", seed, run, d.Message)
				}
			}
			answers, states := contestant.Answers(levels, nil, solve.TailBlocks)
			if !slices.EqualFunc(levels, answers, func(l level.Level, steps int) bool { return right(t, l) == steps }) || states > 150_000 {
				t.Errorf("seed %d, run %d: the plain search answers %v after %d states", seed, run, answers, states)
			}
			total += states
		}
		if mean := total / len(round); mean > 40_000 {
			t.Errorf("seed %d: %d states a file", seed, mean)
		}
	}
}

func TestAFileDependsOnTheSeedAndNotOnTheRuns(t *testing.T) {
	third := func(seed uint64, runs int) []level.Level {
		levels, err := (&Test{Seed: seed, Runs: runs, Options: noTimeLimit}).file(t.Context(), 3)
		if err != nil {
			t.Fatal(err)
		}
		return levels
	}
	if !reflect.DeepEqual(third(1, 3), third(1, 1000)) || reflect.DeepEqual(third(1, 3), third(2, 3)) {
		t.Error("the third file changes with the runs, or does not with the seed")
	}
}

func TestADefaultRunEndsWithAnOpenLevelAtTheLimits(t *testing.T) {
	levels, err := (&Test{Options: noTimeLimit}).file(t.Context(), 300)
	if err != nil {
		t.Fatal(err)
	}
	if l := levels[0]; l.Height*l.Width != 400 || len(l.Snake) != 8 || len(l.Beans) != 7 || len(l.Walls) > 100 {
		t.Errorf("got %v", l)
	}
}
