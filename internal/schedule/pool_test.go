package schedule

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snakels/parse"
	"snakels/solve"
)

var terms = Terms{Timeout: 10 * time.Second, Memory: 256 << 20}

// rig runs a pool on fake time, with an engine that needs as many seconds as the
// level is high, less one.
type rig struct {
	*Pool
	mu             sync.Mutex
	memory, peak   int64
	failures, ends []int // ends holds the widths of the levels, as they were solved
}

func newRig(t *testing.T) *rig {
	r := &rig{}
	locked := func(do func()) {
		r.mu.Lock()
		defer r.mu.Unlock()
		do()
	}
	search := func(ctx context.Context, l parse.Level, opts solve.Options) (solve.Result, error) {
		locked(func() { r.memory += opts.Memory; r.peak = max(r.peak, r.memory) })
		defer locked(func() { r.memory -= opts.Memory })
		if l.Height == 0 {
			panic("a fault")
		}
		select {
		case <-ctx.Done():
			return solve.Result{}, ctx.Err()
		case <-time.After(opts.Timeout):
			return solve.Result{Status: solve.GaveUp, AtLeast: 1}, nil
		case <-time.After(time.Duration(l.Height-1) * time.Second):
			locked(func() { r.ends = append(r.ends, l.Width) })
			return solve.Result{Status: solve.Solved, Steps: l.Width}, nil
		}
	}
	r.Pool = New(t.Context(), Engine{Solve: search}, Hooks{
		Landed: func() {},
		Slow:   func(context.Context, string, *Search) {},
		Failed: func(error) { locked(func() { r.failures = append(r.failures, 1) }) },
	})
	r.slow.slots = 2
	t.Cleanup(r.Wait)
	return r
}

func levels(height int, widths ...int) (list []*parse.Level) {
	for _, width := range widths {
		list = append(list, &parse.Level{Height: height, Width: width})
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
		r := newRig(t)
		others := r.Want("a", levels(9, 1, 2, 3, 4, 5), terms)
		r.Start(nil)
		time.Sleep(2 * time.Second)
		edited := r.Want("b", levels(3, 6), terms)
		r.Start(edited[0])
		r.finish(t, slices.Concat(edited, others))
		if r.ends[0] != 6 || len(r.ends) != 6 {
			t.Errorf("solved in the order %v", r.ends)
		}
		if r.peak > terms.Memory || r.peak < terms.Memory*3/4 {
			t.Errorf("the searches held %d of %d bytes at once", r.peak, terms.Memory)
		}
	})
}

func TestEqualCasesShareASearch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		a, b := r.Want("a", levels(3, 7, 7), terms), r.Want("b", levels(3, 7), terms)
		r.Start(nil)
		time.Sleep(time.Second)
		r.Release(a)
		if got := r.finish(t, b); got[0].Steps != 7 || len(r.ends) != 1 {
			t.Errorf("got %v after the searches %v", got, r.ends)
		}
	})
}

func TestASearchWantedAgainWhileItStopsStartsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		first := r.Want("a", levels(3, 7), terms)
		r.Start(nil)
		r.Release(first)
		again := r.Want("a", levels(3, 7), terms)
		r.Start(nil)
		if got := r.finish(t, again); got[0].Steps != 7 {
			t.Errorf("got %v", got)
		}
	})
}

func TestTheCacheIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		for i := range 1000 {
			level := &parse.Level{Height: 1, Width: 1 + i%100, Walls: make([]parse.Cell, 5000+i/100)}
			searches := r.Want("a", []*parse.Level{level}, terms)
			r.Start(nil)
			r.finish(t, searches)
			r.Release(searches)
		}
		if kept := len(r.searches); r.spareBytes > maxSpareBytes || kept != r.spare.Len() || kept < 100 || kept > 500 {
			t.Errorf("keeps %d searches in %d bytes", kept, r.spareBytes)
		}
	})
}

func TestAFaultOfTheEngineIsNoAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		searches := r.Want("a", slices.Concat(levels(0, 1), levels(1, 2)), terms)
		r.Start(nil)
		if got := r.finish(t, searches); got[0].Status != solve.GaveUp || got[1].Steps != 2 || len(r.failures) == 0 {
			t.Errorf("got %v", got)
		}
	})
}
