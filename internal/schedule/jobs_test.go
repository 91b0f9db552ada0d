package schedule

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snakels/internal/level"
	"snakels/solve"
)

func (r *rig) runAll(ctx context.Context, levels []*level.Level) ([]solve.Result, error) {
	return r.Run(ctx, config, len(levels), func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		return r.solve(ctx, *levels[i], opts)
	})
}

func (r *rig) timeToRun(t *testing.T, levels []*level.Level) time.Duration {
	start := time.Now()
	got, err := r.runAll(t.Context(), levels)
	if err != nil || !slices.EqualFunc(got, levels, func(r solve.Result, l *level.Level) bool { return r.Steps == l.Width }) {
		t.Errorf("got %+v, error %v", got, err)
	}
	return time.Since(start)
}

func TestAJobWaitsForNoLongSearch(t *testing.T) {
	for _, megabytes := range []int{1, 256} {
		onEachMachine(t, func(t *testing.T, r *rig) {
			r.open(needing(megabytes, levels(9, twelve...)))
			for i := range 10 {
				time.Sleep(7 * time.Second)
				if took := r.timeToRun(t, levels(3, 20+i)); took > 2*time.Second+2*stopTime {
					t.Errorf("beside cases of %d MB, job %d took %v", megabytes, i, took)
				}
			}
		})
	}
}

func TestOnlyASlowJobStopsASlowCase(t *testing.T) {
	for height, want := range map[int]time.Duration{1: 3 * time.Second, 3: 8 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, 1)
			hard := r.open(levels(9, 1))
			time.Sleep(5 * time.Second)
			r.timeToRun(t, levels(height, 2, 3))
			if took := r.timeTo(t, hard); took != want {
				t.Errorf("after jobs of %d s, the case took %v more", height-1, took)
			}
		})
	}
}

func TestBackgroundWorkGivesWayToEveryCase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 1)
		time.AfterFunc(time.Second, func() { r.open(slices.Concat(levels(3, 2), levels(1, 3))) })
		err := r.Background(t.Context(), config, r.engine.solving(levels(3, 1)[0]))
		if err != nil || !slices.Equal(r.ends, []int{3, 2, 1}) {
			t.Errorf("got the error %v, in the order %v", err, r.ends)
		}
	})
}

func TestJobsDelayNoEasyCase(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		var jobs sync.WaitGroup
		earlier := r.Want("b", levels(1, 99), config)
		jobs.Go(func() { r.timeToRun(t, slices.Concat(levels(5, 21, 22, 23, 24), needing(256, levels(5, 25)))) })
		synctest.Wait()
		if took := r.timeTo(t, earlier); took > 0 {
			t.Errorf("a case that was wanted just before the jobs took %v", took)
		}
		for i := range 8 {
			time.Sleep(time.Duration(i) * time.Second)
			if took := r.timeTo(t, r.open(levels(1, 100+i))); took > 2*stopTime {
				t.Errorf("case %d took %v", i, took)
			}
		}
		jobs.Wait()
	})
}

func TestTheNewestRunGoesFirstAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, 1)
		var runs sync.WaitGroup
		for _, list := range [][]*level.Level{levels(2, 1, 2), levels(2, 3, 4)} {
			runs.Go(func() { r.timeToRun(t, list) })
			synctest.Wait()
		}
		if runs.Wait(); !slices.Equal(r.ends, []int{3, 4, 1, 2}) || r.onResults > 0 {
			t.Errorf("ended in the order %v, with %d calls of OnResult", r.ends, r.onResults)
		}
	})
}

func TestARunEndsWithItsContext(t *testing.T) {
	onEachMachine(t, func(t *testing.T, r *rig) {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		for range 2 {
			if _, err := r.runAll(ctx, levels(5, 1)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v", err)
			}
		}
		if r.Wait(); r.runs != 1 || len(r.ends) > 0 || r.faults > 0 || len(r.fresh)+len(r.slow) > 0 {
			t.Errorf("%d runs, %d faults, and the ends %v", r.runs, r.faults, r.ends)
		}
	})
}
