package schedule_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/solve"
)

// The tests are of parallel work, whatever the machine.
func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(64)
	goleak.VerifyTestMain(m)
}

func read(t *testing.T, name string) []level.Level {
	t.Helper()
	levels, err := randlevel.Levels([]byte(cases.Read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

// Each case gets the result that it would get alone, with the whole budget.
func TestSameAsOneByOne(t *testing.T) {
	for _, test := range []struct {
		name, file string
		opts       solve.Options
		givesUp    bool
	}{
		{"defaults", "speed/full.in", solve.Options{}, false},
		{"tail frees", "random/small-01.in", solve.Options{Tail: solve.TailFrees}, false},
		{"bfs", "random/small-01.in", solve.Options{Engine: solve.EngineBFS}, false},
		{"a share is too little", "speed/adversarial.in", solve.Options{Memory: 1600 << 10}, false},
		{"the whole is too little", "speed/adversarial.in", solve.Options{Memory: 600 << 10}, true},
		{"less than a byte each", "speed/full.in", solve.Options{Memory: 3}, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			levels := read(t, test.file)
			var want []solve.Result
			for _, level := range levels {
				result, err := solve.Solve(t.Context(), level, test.opts)
				if err != nil {
					t.Fatal(err)
				}
				want = append(want, result)
			}
			if slices.ContainsFunc(want, func(r solve.Result) bool { return r.Status == solve.GaveUp }) != test.givesUp {
				t.Fatalf("the budget does not do what the test needs: %+v", want)
			}
			var reports atomic.Int64
			got, err := schedule.Solve(t.Context(), levels, test.opts, func() { reports.Add(1) })
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("error %v, (-want +got):\n%s", err, diff)
			}
			if answered := slices.DeleteFunc(want, func(r solve.Result) bool { return r.Status == solve.GaveUp }); int(reports.Load()) != len(answered) {
				t.Errorf("%d of %d answers were reported", reports.Load(), len(answered))
			}
		})
	}
}

func TestTimeoutIsForEachCase(t *testing.T) {
	levels := read(t, "speed/adversarial.in")
	got, err := schedule.Solve(t.Context(), levels, solve.Options{Timeout: 1}, nil)
	if err != nil || len(got) != len(levels) || slices.ContainsFunc(got, func(r solve.Result) bool { return r.Status != solve.GaveUp }) {
		t.Errorf("error %v, results %+v", err, got)
	}
}

// Each search needs all the memory and nearly all its time, and wastes half of that with less.
func TestASearchRunsAloneWithItsFullTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var held atomic.Int64
		opts := solve.Options{Timeout: 10 * time.Second, Memory: 1000}
		got, err := schedule.Each(t.Context(), 9, opts, func(_ context.Context, i int, given solve.Options) (solve.Result, error) {
			if held.Add(given.Memory) > opts.Memory {
				t.Error("the searches hold more than the budget")
			}
			defer held.Add(-given.Memory)
			time.Sleep(5 * time.Second)
			if given.Memory < opts.Memory || given.Timeout < 9*time.Second || i == 8 {
				return solve.Result{Status: solve.GaveUp, AtLeast: int(opts.Memory / given.Memory), OutOfMemory: given.Memory < opts.Memory}, nil
			}
			return solve.Result{Status: solve.Solved}, nil
		})
		want := append(slices.Repeat([]solve.Result{{Status: solve.Solved}}, 8), solve.Result{Status: solve.GaveUp, AtLeast: 4})
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("error %v, (-want +got):\n%s", err, diff)
		}
	})
}

func TestNoCases(t *testing.T) {
	if got, err := schedule.Solve(t.Context(), nil, solve.Options{}, nil); len(got) != 0 || err != nil {
		t.Errorf("results %v, error %v", got, err)
	}
}

func TestErrorNamesTheCase(t *testing.T) {
	levels := slices.Insert(read(t, "speed/full.in"), 2, level.Level{})
	_, err := schedule.Solve(t.Context(), levels, solve.Options{}, nil)
	if err == nil || !strings.HasPrefix(err.Error(), "case 3: invalid level") {
		t.Errorf("error %v", err)
	}
}

func TestCancel(t *testing.T) {
	levels := slices.Repeat(read(t, "speed/full.in"), 10)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports atomic.Int64
	_, err := schedule.Solve(ctx, levels, solve.Options{}, func() { reports.Add(1); cancel() })
	if !errors.Is(err, context.Canceled) || reports.Load() > 4 {
		t.Errorf("error %v after %d cases", err, reports.Load())
	}
}

func TestThePlainSearchAlwaysHasAllTheMemory(t *testing.T) {
	_, err := schedule.Each(t.Context(), 9, solve.Options{Engine: solve.EngineBFS, Memory: 1000}, func(_ context.Context, _ int, opts solve.Options) (solve.Result, error) {
		if opts.Memory != 1000 {
			t.Errorf("it has %d bytes", opts.Memory)
		}
		return solve.Result{Status: solve.Solved}, nil
	})
	if err != nil {
		t.Error(err)
	}
}

// One search is out of time at once, and the other out of memory only after its timeout.
func TestOnlyASearchThatIsOutOfMemoryRunsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runs := make([]int, 2)
		_, err := schedule.Each(t.Context(), 2, solve.Options{}, func(_ context.Context, i int, _ solve.Options) (solve.Result, error) {
			runs[i]++
			time.Sleep(time.Duration(2*i) * solve.DefaultTimeout)
			return solve.Result{Status: solve.GaveUp, OutOfMemory: i == 1}, nil
		})
		if err != nil || !slices.Equal(runs, []int{1, 2}) {
			t.Errorf("ran %v times, error %v", runs, err)
		}
	})
}
