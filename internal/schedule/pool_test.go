package schedule

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snakels/internal/level"
	"snakels/solve"
)

var config = Config{Timeout: 10 * time.Second, Memory: 256 << 20}

// rig runs a pool on fake time, with an engine that needs as many seconds as the
// level is high, less one, and a megabyte for each segment.
type rig struct {
	*Pool
	mu                      sync.Mutex
	memory, peak            int64
	runs, faults, onResults int
	ends                    []int // the widths of the levels, as they were solved
}

func newRig(t *testing.T, cores int) *rig {
	r := &rig{}
	r.Pool = New(t.Context(), Engine{Solve: r.solve}, Hooks{
		OnResult: func() { r.locked(func() { r.onResults++ }) },
		Slow:     func(context.Context, string, *Search) {},
		Failed:   func(error) { r.locked(func() { r.faults++ }) },
	})
	r.cores, r.shares = cores, cores+1
	t.Cleanup(func() {
		if r.Wait(); r.peak > config.Memory {
			t.Errorf("the searches held %d of %d bytes at once", r.peak, config.Memory)
		}
	})
	return r
}

func (r *rig) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

func (r *rig) solve(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
	r.locked(func() { r.runs++; r.memory += opts.Memory; r.peak = max(r.peak, r.memory) })
	defer r.locked(func() { r.memory -= opts.Memory })
	if l.Height == 0 {
		panic("a fault")
	}
	needs, result := time.Duration(l.Height-1)*time.Second, solve.Result{Status: solve.Solved, Steps: l.Width}
	if int64(len(l.Snake))<<20 > opts.Memory {
		needs, result = needs/2, solve.Result{Status: solve.GaveUp, AtLeast: 1, OutOfMemory: true}
	}
	select {
	case <-ctx.Done():
		time.Sleep(stopTime)
		return solve.Result{}, ctx.Err()
	case <-time.After(opts.Timeout):
		return solve.Result{Status: solve.GaveUp, AtLeast: 1}, nil
	case <-time.After(needs):
		if result.Status == solve.Solved {
			r.locked(func() { r.ends = append(r.ends, l.Width) })
		}
		return result, nil
	}
}

const stopTime = time.Millisecond

func (r *rig) open(levels []*level.Level) []*Search {
	searches := r.Want("a", levels, config)
	r.Release(nil)
	return searches
}

// timeTo returns how long the searches take from now.
func (r *rig) timeTo(t *testing.T, searches []*Search) time.Duration {
	start := time.Now()
	r.finish(t, searches)
	return time.Since(start)
}

func needing(megabytes int, list []*level.Level) []*level.Level {
	for _, l := range list {
		l.Snake = make([]level.Cell, megabytes)
	}
	return list
}

func onEachMachine(t *testing.T, test func(*testing.T, *rig)) {
	for _, cores := range []int{1, 2, 4} {
		t.Run(fmt.Sprint(cores, " cores"), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { test(t, newRig(t, cores)) })
		})
	}
}

func levels(height int, widths ...int) (list []*level.Level) {
	for _, width := range widths {
		list = append(list, &level.Level{Height: height, Width: width})
	}
	return list
}

func (r *rig) finish(t *testing.T, searches []*Search) []solve.Result {
	if err := r.Await(t.Context(), searches, Explained); err != nil {
		t.Fatal(err)
	}
	return r.Results(searches)
}

func TestTheEditedCaseGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 2)
		others := r.Want("a", levels(9, 1, 2, 3, 4, 5), config)
		r.Release(nil)
		time.Sleep(2 * time.Second)
		edited := r.Want("b", levels(3, 6), config)
		r.Select(edited[0])
		r.finish(t, slices.Concat(edited, others))
		if r.ends[0] != 6 || len(r.ends) != 6 {
			t.Errorf("solved in the order %v", r.ends)
		}
	})
}

func TestViewsThatKeepAskingDoNotKeepStoppingEachOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 1)
		searches := r.open(levels(3, 1, 2, 3, 4, 5))
		r.Hasten(searches[1:])
		for range 110 { // as two boards that poll, and an editor that asks for hints
			for _, i := range []int{3, 4} {
				r.Select(searches[i])
				time.Sleep(100 * time.Millisecond)
			}
			r.Hasten(searches[1:])
		}
		if r.Wait(); !slices.Equal(r.ends, []int{5, 4, 2, 3, 1}) {
			t.Errorf("solved in the order %v", r.ends)
		}
	})
}

var twelve = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}

// Each case needs nearly all the memory, and nearly all its time.
func TestCoresDecideNoAnswer(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		searches := r.open(slices.Concat(needing(256, levels(10, twelve...)), needing(257, levels(2, 13))))
		for i, got := range r.finish(t, searches) {
			if (got.Status == solve.Solved) != (i < 12) {
				t.Errorf("case %d: %+v", i+1, got)
			}
		}
	})
}

func TestASearchThatRanOutOfTimeDoesNotRunAgain(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		if took := r.timeTo(t, r.open(levels(99, 1))); took != config.Timeout {
			t.Errorf("gave up after %v", took)
		}
	})
}

func TestAnEasyFileWaitsForNoHardCase(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		r.open(needing(200, levels(9, twelve...)))
		for i := range 100 { // through every step of the hard ones
			if took := r.timeTo(t, r.open(levels(1, 2*i, 2*i+1))); took > 2*stopTime {
				t.Fatalf("file %d took %v", i, took)
			}
			time.Sleep(time.Duration(i*i) * time.Millisecond / 3)
		}
	})
}

func TestAnEasyCaseWaitsOnlyForTheFirstMomentsOfEachBeforeIt(t *testing.T) {
	for onScreen, most := range map[bool]time.Duration{false: 12 * (quickTime + stopTime), true: stopTime} {
		onEachMachine(t, func(t *testing.T, r *rig) {
			searches := r.open(slices.Concat(levels(9, twelve...), levels(1, 13)))
			if onScreen {
				r.Hasten(searches[12:])
			}
			if took := r.timeTo(t, searches[12:]); took > most {
				t.Errorf("on the screen (%v), it took %v", onScreen, took)
			}
		})
	}
}

func TestAnEasyCaseStopsNoSearchThatHasAShare(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		hard := r.open(levels(9, 1))
		time.Sleep(5 * time.Second)
		r.finish(t, r.open(levels(1, 2)))
		if took := r.timeTo(t, hard); took != 3*time.Second {
			t.Errorf("took %v more", took)
		}
	})
}

func TestASearchThatMustRunAloneGoesLastUnlessUrgent(t *testing.T) {
	for urgent, want := range map[bool][]int{false: {2, 3, 1}, true: {1, 2, 3}} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, 1)
			searches := r.open(slices.Concat(needing(200, levels(3, 1)), levels(3, 2, 3)))
			if urgent {
				r.Select(searches[0])
			}
			if r.finish(t, searches); !slices.Equal(r.ends, want) {
				t.Errorf("urgent %v: solved in the order %v", urgent, r.ends)
			}
		})
	}
}

func TestAnExplanationGetsAllTheMemoryIfItNeedsIt(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		plain := solve.Reason{Code: "no-room", Message: "plain"}
		r.engine = Engine{
			Solve: func(context.Context, level.Level, solve.Options) (solve.Result, error) {
				return solve.Result{Status: solve.Unsolvable, Steps: -1, Reason: plain}, nil
			},
			Explain: func(_ context.Context, l level.Level, opts solve.Options) (solve.Reason, error) {
				if int64(len(l.Snake))<<20 > opts.Memory {
					return solve.Reason{GaveUp: true, OutOfMemory: true}, nil
				}
				return solve.Reason{Code: "no-room", Message: "in full"}, nil
			},
		}
		got := r.finish(t, r.open(slices.Concat(needing(256, levels(1, 1)), needing(257, levels(1, 2)))))
		if got[0].Reason.Message != "in full" || got[1].Reason.Message != "plain" || got[0].Steps != -1 || got[1].Steps != -1 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestRetriesDoubleTheTimeAndThriceTheMemory(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		var last solve.Options
		r.engine.Solve = func(_ context.Context, _ level.Level, opts solve.Options) (solve.Result, error) {
			last = opts
			return solve.Result{Status: solve.GaveUp, OutOfMemory: true}, nil
		}
		searches := r.open(levels(1, 1))
		for range 5 {
			r.finish(t, searches)
			r.Retry(searches[0])
		}
		if r.finish(t, searches); last.Timeout != 32*config.Timeout || last.Memory != 8*config.Memory {
			t.Errorf("the last budget was %+v", last)
		}
	})
}

func TestResultsSayWhyThereIsNone(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		searches := r.open(append(levels(99, 1), nil))
		if got := r.Results(searches); got[0].Status != solve.Solving || got[1].Status != solve.Invalid {
			t.Errorf("got %+v", got)
		}
	})
}

func TestNothingStartsDuringAPause(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		resume, other := r.Pause(), r.Pause()
		other()
		time.AfterFunc(time.Second, resume)
		if took := r.timeTo(t, r.open(levels(1, 1))); took != time.Second {
			t.Errorf("took %v", took)
		}
	})
}

func TestAllOfALevelAndItsConfigIsInTheKey(t *testing.T) {
	one := []level.Cell{{Row: 1, Col: 2}}
	keys := map[key]bool{keyOf(&level.Level{}, Config{}): true}
	distinct := []level.Level{
		{}, {Height: 1}, {Width: 1}, {Snake: one}, {Beans: one}, {Walls: one}, {Walls: []level.Cell{{Row: 1, Col: 3}}}, {Walls: []level.Cell{{Row: 3, Col: 2}}},
		{Relations: []level.Relation{{Key: 1, Bean: 2}}}, {Relations: []level.Relation{{Key: 1, Bean: 3}}}, {Relations: []level.Relation{{Key: 3, Bean: 2}}},
	}
	for i := range distinct {
		keys[keyOf(&distinct[i], config)] = true
	}
	if len(keys) != len(distinct)+1 {
		t.Errorf("%d keys", len(keys))
	}
}

func TestEqualCasesShareASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 2)
		a, b := r.Want("a", levels(3, 7, 7), config), r.Want("b", levels(3, 7), config)
		r.Release(nil)
		time.Sleep(time.Second)
		r.Release(a)
		if got := r.finish(t, b); got[0].Steps != 7 || len(r.ends) != 1 {
			t.Errorf("got %v after the searches %v", got, r.ends)
		}
	})
}

func TestASearchWantedAgainWhileItStopsStartsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 2)
		first := r.Want("a", levels(3, 7), config)
		r.Release(nil)
		r.Release(first)
		again := r.Want("a", levels(3, 7), config)
		r.Release(nil)
		if got := r.finish(t, again); got[0].Steps != 7 {
			t.Errorf("got %v", got)
		}
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 2)
		for i := range 1000 {
			l := &level.Level{Height: 1, Width: 1 + i%100, Walls: make([]level.Cell, 5000+i/100)}
			searches := r.Want("a", []*level.Level{l}, config)
			r.Release(nil)
			r.finish(t, searches)
			r.Release(searches)
		}
		if kept := len(r.undo.results); len(r.cases) > 0 || kept < 100 || kept > 500 {
			t.Errorf("keeps %d results and %d searches", kept, len(r.cases))
		}
	})
}

func TestAFaultOfTheEngineIsNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 2)
		searches := r.Want("a", slices.Concat(levels(0, 1), levels(1, 2)), config)
		r.Release(nil)
		if got := r.finish(t, searches); got[0].Status != solve.GaveUp || got[1].Steps != 2 || r.faults != 1 {
			t.Errorf("got %v", got)
		}
	})
}

func TestAnAbandonedSearchIsNotTakenBackWhileItStops(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		first := r.open(levels(3, 7))
		time.Sleep(time.Second)
		r.GiveUp(first[0])
		r.Release(first)
		again := r.open(levels(3, 7))
		if r.finish(t, again); r.Results(again)[0].Status != solve.Solved {
			t.Errorf("reopened, it has %+v", r.Results(again)[0])
		}
	})
}
