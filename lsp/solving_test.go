package lsp

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

func TestLensAndClick(t *testing.T) {
	e := start(t, setup{})
	e.open("4\n" + cases.Read(t, "sample.in")[2:] + "1 2 1 1 0 0\n1 1\n1 2\n" + "1 1 1 2 0 0\n1 1\n7 7\n8 8\n" + "1 1 1 0 0 0\n1 1\n")
	lenses := e.awaitTitles("21 steps", "1 step", "Fix 2 errors to solve", "0 steps")
	if lenses[0].Range != (extent{at(1, 0), at(1, 3)}) || lenses[1].Command.Title != "1 step" {
		t.Errorf("got %v", lenses)
	}
	got := e.ask("workspace/executeCommand", lenses[1].Command)
	if want := `{"file":"` + testURI + `","case":2,"status":"solved","steps":1,"route":"R"}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
	e.heard("window/showMessage", "Case 2: 1 step: R")

	actions := e.actions(testURI, at(7, 0))
	e.ask("workspace/executeCommand", actions[slices.IndexFunc(actions, func(a action) bool { return a.Title == "Solve case 1" })].Command)
	e.heard("window/showMessage", "Case 1: 21 steps: R")
	e.ask("workspace/executeCommand", lenses[2].Command)
	e.heard("window/showMessage", "Case 3: Fix 2 errors")

	for _, bad := range []command{
		{Command: "snakels.dance"},
		{Command: commandSolve},
		{Command: commandSolve, Arguments: []any{7}},
		{Command: commandSolve, Arguments: []any{object{"uri": testURI, "case": 5}}},
		{Command: commandSolve, Arguments: []any{object{"uri": "file:///closed", "case": 1}}},
	} {
		e.wantError(e.request("workspace/executeCommand", bad), -32602)
	}
}

func TestAnEditSolvesOnlyItsCase(t *testing.T) {
	var searches atomic.Int32
	e := start(t, setup{engine: &schedule.Engine{Solve: func(ctx context.Context, l level.Level, opts solve.Options) (solve.Result, error) {
		searches.Add(1)
		opts.Timeout = stuck
		return solve.Solve(ctx, l, opts)
	}}})
	text := "2\n" + easyCase + "1 9 1 1 0 0\n1 1\n1 9\n"
	e.open(text)
	e.awaitTitles("2 steps", "8 steps")
	e.retype(strings.Replace(text, "\n1 9\n", "\n\n1 8\n", 1))
	e.awaitTitles("2 steps", "7 steps")
	e.retype(text)
	e.awaitTitles("2 steps", "8 steps")
	if n := searches.Load(); n != 3 {
		t.Errorf("%d searches, want 3", n)
	}
}

func TestAHardCaseHoldsNothingUp(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("2\n" + hardCase + easyCase)
	search := receive(t, held)
	click := e.request("workspace/executeCommand", e.awaitTitles("Solving…", "2 steps")[0].Command)

	if got := e.retype("2\n" + hardCase + "1 3 1 1 0 0\n1 1\n1 4\n"); !slices.Equal(got.codes(), []string{"out-of-range"}) {
		t.Errorf("got %v", got)
	}
	if e.awaitTitles("Solving…", "Fix 1 error"); search.ctx.Err() != nil {
		t.Error("an edit to another case cancelled the search")
	}
	e.retype("1\n" + strings.Replace(hardCase, "\n1 1\n", "\n1 2\n", 1))
	receive(t, search.ctx.Done())
	e.wantError(click, -32801)
	receive(t, held).finish <- nil
	e.awaitTitles("17 steps")
}

func TestAClientThatCannotRefreshGetsTheAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine, held := heldEngine()
		e := start(t, setup{capabilities: `{}`, engine: engine})
		e.open("1\n" + hardCase)
		id := e.request("textDocument/codeLens", about(testURI, nil))
		receive(t, held)
		settle()
		e.retype("1\n" + strings.Replace(hardCase, "\n1 1\n", "\n1 2\n", 1))
		search := receive(t, held)
		settle()
		search.finish <- nil
		if lenses := as[[]lens](t, e.response(id).Result); lenses[0].Command.Title != "17 steps" {
			t.Errorf("got %v", lenses)
		}
		e.wantNoRequests()
	})
}

// TestTheLensAnswersWhatSolveDoes needs nearly the whole budget for some of its cases.
func TestTheLensAnswersWhatSolveDoes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var want []string
	for steps := range strings.FieldsSeq(cases.Read(t, "hunted/hardest.ans")) {
		want = append(want, strings.Replace(steps+" steps", "-1 steps", "No solution", 1))
	}
	for _, cores := range []int{1, 2, 4} {
		runtime.GOMAXPROCS(cores)
		e := start(t, setup{capabilities: noRefreshClient, options: object{"memory": 8, "timeout": stuck.Seconds()}})
		e.open(cases.Read(t, "hunted/hardest.in"))
		for i, l := range e.lenses() {
			if !strings.HasPrefix(l.Command.Title, want[i]) {
				t.Errorf("%d cores, case %d: %s, want %s", cores, i+1, l.Command.Title, want[i])
			}
		}
	}
}

func TestTheLensOfABrokenCaseGoesToItsFirstError(t *testing.T) {
	const text = "2\n" + faultyCase + "1 3 1 2 0 0\n1 1\n1 7\n1 8\n"
	for _, moves := range []bool{true, false} {
		var s *server
		e := start(t, setup{
			capabilities: `{"window": {"showDocument": {"support": true}}}`, showsDocuments: moves, prepare: func(started *server) { s = started },
		})
		e.open(text)
		s.goTo(s.snapshotOf(testURI), syntax.Span{}, "")
		if said := e.drain("window/showMessage"); (len(said) == 0) != moves {
			t.Errorf("where the cursor moves (%v), %d messages came", moves, len(said))
		}
		e.ask("workspace/executeCommand", e.lenses()[1].Command)
		e.heard("window/showDocument", `{"uri":"`+testURI+`","takeFocus":true,"selection":{"start":{"line":6,"character":2}`)
	}
	e := start(t, setup{capabilities: `{}`})
	e.open(text)
	e.ask("workspace/executeCommand", e.lenses()[1].Command)
	e.heard("window/showMessage", "Case 2: Fix 2 errors to solve. Start on line 7.")
}

func TestGivingUpAndTryingAgain(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine, options: object{"timeout": 3}})
	e.open("1\n" + hardCase)
	receive(t, held).finish <- &solve.Result{Status: solve.GaveUp, AtLeast: 9, OutOfMemory: true} // with a share of the memory
	first := receive(t, held)
	first.finish <- &solve.Result{Status: solve.GaveUp, AtLeast: 11}
	click := e.request("workspace/executeCommand", e.awaitTitles("At least 11 steps (gave up)")[0].Command)

	second := receive(t, held)
	if first.opts.Timeout != 3*time.Second || second.opts.Timeout != 6*time.Second || second.opts.Memory != 2*first.opts.Memory {
		t.Errorf("budgets: %+v, then %+v", first.opts, second.opts)
	}
	e.awaitTitles("Solving…")
	second.finish <- nil
	if got := e.response(click).Result; !strings.Contains(string(got), `"steps":18`) {
		t.Errorf("got %s", got)
	}
	e.awaitTitles("18 steps")
}

func TestCancellingARetryEndsIt(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("1\n" + hardCase)
	receive(t, held).finish <- &solve.Result{Status: solve.GaveUp, AtLeast: 11}
	e.request("workspace/executeCommand", e.awaitTitles("At least 11")[0].Command)
	retry := receive(t, held)
	e.notify("$/cancelRequest", object{"id": e.lastID})
	receive(t, retry.ctx.Done())
	e.awaitTitles("At least 11")
}

func TestTheCaseBeingEditedIsSolvedFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	second := strings.Replace(hardCase, "\n1 1\n", "\n1 2\n", 1)
	e.open("2\n" + hardCase + second)
	first := receive(t, held)
	receive(t, receive(t, held).ctx.Done()) // the second case has had its first moments
	e.retype("2\n" + hardCase + strings.Replace(second, "\n1 19", "\n1  19", 1))
	receive(t, first.ctx.Done())
	receive(t, held).finish <- nil
	e.awaitTitles("Solving…", "17 steps")
}

func TestViewsWaitForAnAnswerThatIsNearlyReady(t *testing.T) {
	for _, c := range []struct {
		method, capabilities string
		takes                time.Duration
	}{
		{"codeLens", `{"workspace": {"codeLens": {"refreshSupport": true}}}`, answerGrace / 2},
		{"inlayHint", `{}`, time.Second / 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			e := start(t, setup{capabilities: c.capabilities, prepare: func(s *server) {
				s.pool = schedule.New(s.ctx, schedule.Engine{Solve: func(context.Context, level.Level, solve.Options) (solve.Result, error) {
					time.Sleep(c.takes)
					return solve.Result{Status: solve.Solved, Steps: 2}, nil
				}}, schedule.Hooks{OnResult: func() {}, Slow: func(context.Context, string, *schedule.Search) {}})
			}})
			e.open("1\n" + easyCase)
			if got := e.ask("textDocument/"+c.method, about(testURI, object{"range": extent{at(0, 0), at(9, 0)}})); !strings.Contains(string(got), "2 steps") {
				t.Errorf("%s: %s", c.method, got)
			}
		})
	}
}

func TestTheRealSolverGivesUp(t *testing.T) {
	e := start(t, setup{options: object{"memory": 1}})
	e.open(cases.Read(t, "past-the-budget.in"))
	got := e.ask("workspace/executeCommand", e.awaitTitles("At least ")[0].Command)
	if !strings.Contains(string(got), `"status":"gave-up","atLeast":`) {
		t.Errorf("got %s", got)
	}
	e.heard("window/showMessage", "Solve it again")
	for _, m := range e.drain("textDocument/publishDiagnostics") {
		t.Errorf("a search that gave up led to %s", m.Params)
	}
}

func TestProgressCanBeCancelled(t *testing.T) {
	engine, held := heldEngine()
	e := start(t, setup{engine: engine})
	e.openAs("file:///my%20level.in", "snake", "1\n"+hardCase)
	search := receive(t, held)
	e.open("1\n" + hardCase)
	token := as[object](t, e.heard("window/workDoneProgress/create", "").Params)["token"]
	e.heard("$/progress", `{"kind":"begin","title":"Solving case 1 of my level.in","cancellable":true}`)
	search.opts.Progress(12)
	e.heard("$/progress", `{"kind":"report","cancellable":true,"message":"at least 12 steps"}`)
	e.notify("window/workDoneProgress/cancel", object{"token": token})
	receive(t, search.ctx.Done())
	e.heard("$/progress", `{"kind":"end"}`)
	e.awaitTitles("At least 12 steps (gave up)")

	e.notify("textDocument/didClose", about("file:///my%20level.in", nil))
	e.notify("textDocument/didClose", about(testURI, nil))
	e.open("1\n" + hardCase)
	receive(t, held).finish <- nil
	e.awaitTitles("18 steps")
}

func TestReasons(t *testing.T) {
	e := start(t, setup{})
	for name, want := range map[string]string{
		"walled-off": "walled off", "locked-bean-blocks-corridor": "crosses bean", "dead-end-first": "dead end",
	} {
		text := cases.Read(t, "rules/"+name+".in")
		e.openAs(testURI, "snake", text)
		d := e.diagnostics(testURI, want).Diagnostics[0]
		beans := parse.Parse([]byte(text)).Cases[0].Lines[syntax.Beans]
		onABean := slices.ContainsFunc(beans, func(p syntax.Pair) bool { return strings.Count(text[:p[0].Start], "\n") == d.Range.Start.Line })
		if d.Code != "unsolvable" || d.Severity != 3 || !onABean {
			t.Errorf("%s: got %+v", name, d)
		}
		e.awaitTitles("No solution (-1): " + strings.TrimPrefix(d.Message, "the answer is -1: "))
	}
	for _, name := range []string{"key-cycle", "bean-on-wall"} {
		text := cases.Read(t, "rules/"+name+".in")
		e.open(text)
		e.awaitTitles("No solution (-1): ")
		// With the answer cached, the first publish has all that there is to say.
		if got := e.retype(text + "\n").codes(); !slices.Equal(got, []string{name}) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheAnswerDoesNotWaitForItsExplanation(t *testing.T) {
	explain := make(chan struct{})
	e := start(t, setup{engine: &schedule.Engine{Solve: solve.Solve, Explain: func(context.Context, level.Level, solve.Options) (solve.Reason, error) {
		<-explain
		return solve.Reason{Code: "no-room", Message: "at length"}, nil
	}}})
	defer close(explain)
	e.open(cases.Read(t, "rules/dead-end-first.in"))
	e.awaitTitles("No solution (-1): ")
	explain <- struct{}{}
	e.awaitTitles("No solution (-1): at length")
}
