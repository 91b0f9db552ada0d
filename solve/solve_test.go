package solve_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/solve"
)

func TestAnswers(t *testing.T) {
	for engine, patterns := range map[solve.Engine][]string{
		solve.EngineFast: {"sample.in", "rules/*.in", "random/*.in", "speed/*.in", "hunted/*.in"},
		solve.EngineBFS:  {"sample.in", "rules/*.in", "random/small-*.in", "speed/maze.in"},
	} {
		for _, name := range cases.Names(t, patterns...) {
			t.Run(engine.String()+"/"+name, func(t *testing.T) {
				var got []string
				for _, level := range readLevels(t, name) {
					got = append(got, strconv.Itoa(mustSolve(t, level, solve.Options{Engine: engine}).Steps))
				}
				want := strings.Fields(cases.Read(t, strings.TrimSuffix(name, ".in")+".ans"))
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestBadInput(t *testing.T) {
	valid := drawn("@1")
	for _, test := range []struct {
		level level.Level
		opts  solve.Options
		want  string
	}{
		{level.Level{}, solve.Options{}, "invalid level"},
		{withBean(valid, 7, 7), solve.Options{}, "invalid level"},
		{drawn("@.a1"), solve.Options{}, "invalid level"},
		{drawn("@1", 1, 2), solve.Options{}, "invalid level"},
		{valid, solve.Options{Tail: 2}, "unknown tail rule 2"},
		{valid, solve.Options{Engine: -1}, "unknown engine -1"},
		{valid, solve.Options{Timeout: -1}, "timeout is negative"},
		{valid, solve.Options{Memory: -1}, "memory budget is negative"},
	} {
		_, solveErr := solve.Solve(t.Context(), test.level, test.opts)
		_, explainErr := solve.Explain(t.Context(), test.level, test.opts)
		for _, err := range []error{solveErr, explainErr} {
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("%+v, %+v: error %v, want %q", test.level, test.opts, err, test.want)
			}
		}
	}
}

func TestOptionNames(t *testing.T) {
	var tail solve.Tail
	var engine solve.Engine
	for _, test := range []struct {
		option interface {
			MarshalText() ([]byte, error)
			UnmarshalText([]byte) error
			String() string
		}
		names   []string
		refusal string
	}{
		{&tail, []string{"blocks", "frees"}, `unknown tail rule "x": want blocks or frees`},
		{&engine, []string{"fast", "bfs"}, `unknown engine "x": want fast or bfs`},
	} {
		for _, name := range test.names {
			err := test.option.UnmarshalText([]byte(name))
			text, _ := test.option.MarshalText()
			if err != nil || string(text) != name || test.option.String() != name {
				t.Errorf("%q came back as %q and %v, error %v", name, text, test.option, err)
			}
		}
		if err := test.option.UnmarshalText([]byte("x")); err == nil || err.Error() != test.refusal {
			t.Errorf("error %v, want %s", err, test.refusal)
		}
	}
	if tail != solve.TailFrees || engine != solve.EngineBFS {
		t.Errorf("frees and bfs were read as %d and %d", tail, engine)
	}
}

// The other tests trust the simulator to refuse a bad route.
func TestSimulatorRefusesBadRoutes(t *testing.T) {
	level := drawn("a@2 .1#", 1, 2)
	for route, legal := range map[string]bool{
		"DLURR": true, "D": false, "RLD": false, "DUR": false, "DRU": false, "DDUUR": false, "DLURX": false,
	} {
		err := replay(level, solve.TailBlocks, solve.Result{Steps: len(route), Route: route})
		if (err == nil) != legal {
			t.Errorf("route %s: error %v", route, err)
		}
	}
}
