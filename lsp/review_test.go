package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"snakels/internal/testkit/cases"
)

// idleKey has one route, which eats bean 1 first whatever its relation says. With the
// relation turned round it must come back for bean 1.
const idleKey = "2 4 1 2 1 0\n1 1\n1 2\n1 4\n1 2\n"

var neededKey = strings.Replace(idleKey, "1 4\n1 2\n", "1 4\n2 1\n", 1)

const taggingClient = `{"workspace": {"applyEdit": true, "codeLens": {"refreshSupport": true}},
	"textDocument": {"publishDiagnostics": {"tagSupport": {"valueSet": [1]}}, "codeAction": {"codeActionLiteralSupport": {}}}}`

type boardFacts struct {
	Line      string
	Tight     bool
	Advice    []string
	IdleWalls []cell
	IdleKeys  []int
}

func (e *editor) factsNow(number int) *boardFacts {
	e.Helper()
	return as[struct{ Facts *boardFacts }](e, e.ask(methodBoard, about(testURI, object{"case": number, "facts": true}))).Facts
}

// awaitFacts asks again at each snakels/boardChanged, as a board does.
func (e *editor) awaitFacts(number int) *boardFacts {
	e.Helper()
	for {
		if facts := e.factsNow(number); facts != nil {
			return facts
		}
		e.heard(methodBoardChanged, testURI)
	}
}

func startSeen(t *testing.T, with setup) (e *editor, s *server) {
	with.prepare = func(made *server) { s = made }
	return start(t, with), s
}

// reviewed lists the cases that have facts or are getting them, from 1.
func (s *server) reviewed() (numbers []int) {
	doc := s.snapshotOf(testURI)
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, search := range doc.searches {
		if _, asked := doc.facts[search]; asked {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func TestTheBoardGetsTheFactsOnlyIfItAsks(t *testing.T) {
	e, s := startSeen(t, setup{})
	e.open(cases.Read(t, "sample.in"))
	e.awaitTitles("21 steps")
	stamp := e.boardFor(nil).Stamp
	if got := s.reviewed(); len(got) > 0 {
		t.Errorf("unasked, it reviews %v", got)
	}
	f := e.awaitFacts(1)
	if f.Line != "108 routes · body +4 · greedy solves it · 4 idle walls" || f.Tight || len(f.Advice) == 0 ||
		fmt.Sprint(f.IdleWalls, f.IdleKeys) != "[{4 5} {4 6} {5 6} {5 7}] []" {
		t.Errorf("got %+v", f)
	}
	if got := e.board(at(0, 0)); strings.Contains(string(got), `"facts"`) || e.boardFor(nil).Stamp != stamp {
		t.Errorf("a board that does not ask got %s", got)
	}
}

func TestFactsAreNeverOfAnOlderText(t *testing.T) {
	e, s := startSeen(t, setup{})
	e.open("2\n" + idleKey + easyCase)
	if f := e.awaitFacts(1); fmt.Sprint(f.IdleKeys) != "[2]" {
		t.Errorf("got %+v", f)
	}
	e.awaitFacts(2)
	resume := s.pool.Pause()
	e.retype("2\n" + easyCase + neededKey)
	if unchanged, changed := e.factsNow(1), e.factsNow(2); unchanged == nil || len(unchanged.IdleKeys) > 0 || changed != nil {
		t.Errorf("got %+v for the case that moved, and %+v for the one that changed", unchanged, changed)
	}
	resume()
	if f := e.awaitFacts(2); len(f.IdleKeys) > 0 {
		t.Errorf("got %+v", f)
	}
	e.retype("2\n" + idleKey + faultyCase)
	if undone, faulty := e.awaitFacts(1), e.factsNow(2); fmt.Sprint(undone.IdleKeys) != "[2]" || faulty != nil {
		t.Errorf("got %+v after an undo, and %+v with an error", undone, faulty)
	}
}

func TestFactsFollowTheTailRule(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n2 3 2 1 0 0\n1 2\n1 1\n2 1\n")
	for _, c := range []struct{ tail, want string }{{"blocks", "1 route ·"}, {"frees", "2 routes ·"}, {"blocks", "1 route ·"}} {
		e.configure(object{"tail": c.tail})
		if got := e.awaitFacts(1).Line; !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %q", c.tail, got)
		}
	}
}

func TestOnlyTheCasesInViewAreReviewed(t *testing.T) {
	e, s := startSeen(t, setup{noEffect: true})
	var text strings.Builder
	text.WriteString("200\n")
	for i := range 200 { // all different
		fmt.Fprintf(&text, "%d %d%s", 2+i/15, 4+i%15, idleKey[3:])
	}
	e.open(text.String())
	line := func(number int) int { return 5 * number }
	hinted := func(number int) {
		e.diagnostics(testURI, string(asJSON(extent{at(line(number), 0), at(line(number), 3)})))
	}
	hinted(1)
	for _, visible := range []extent{{at(line(100), 0), at(line(104), 0)}, {at(0, 0), at(line(200), 0)}} {
		e.ask("textDocument/inlayHint", about(testURI, object{"range": visible}))
	}
	hinted(104)
	if got := s.reviewed(); slices.ContainsFunc(got, func(n int) bool { return n > 20 && (n < 80 || n > 120) }) {
		t.Errorf("it looks for idle keys in %v", got)
	}
	e.boardFor(nil) // only then does snakels/boardChanged come
	for {
		page := as[[]struct{ Facts *boardFacts }](t, e.ask(methodOverview, e.ofCase(150, object{"count": 2, "facts": true})))
		if page[0].Facts != nil && page[1].Facts != nil {
			break
		}
		e.heard(methodBoardChanged, testURI)
	}
	if got := slices.DeleteFunc(s.reviewed(), func(n int) bool { return n <= 120 }); !slices.Equal(got, []int{150, 151}) {
		t.Errorf("it has the facts of %v", got)
	}
}

func TestABoardThatMovesOnLeavesItsWorkBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, s := startSeen(t, setup{capabilities: noRefreshClient})
		e.open("5\n" + strings.Join(threeCases, "") + idleKey + neededKey)
		e.lenses()
		resume := s.pool.Pause()
		for number := 1; number <= 5; number++ {
			e.factsNow(number)
		}
		settle()
		resume()
		if settle(); !slices.Equal(s.reviewed(), []int{3, 4, 5}) {
			t.Errorf("it reviewed %v", s.reviewed())
		}
		e.awaitFacts(1)
	})
}

func TestNoEffect(t *testing.T) {
	e := start(t, setup{capabilities: taggingClient, noEffect: true})
	hint := func(line int) string {
		return `{"range":` + string(asJSON(extent{at(line, 0), at(line, 3)})) + `,"severity":4,"code":"no-effect"`
	}
	if first := e.open("1\n" + idleKey); len(first.Diagnostics) > 0 {
		t.Errorf("the diagnostics waited for the hint: %+v", first)
	}
	if got := e.heard("textDocument/publishDiagnostics", hint(5)); !strings.Contains(string(got.Params), `"tags":[1]`) {
		t.Errorf("got %s", got.Params)
	}
	if got := e.retype("2\n" + easyCase + idleKey).Diagnostics; len(got) != 1 || got[0].Range.Start.Line != 8 {
		t.Errorf("after an edit of another case: got %+v", got)
	}
	e.configure(object{"diagnostics": object{"noEffect": false}})
	e.diagnostics(testURI, `"diagnostics":[]`)
	e.configure(object{})
	e.diagnostics(testURI, hint(8))
	if got := e.retype("2\n" + easyCase + neededKey).Diagnostics; len(got) > 0 {
		t.Errorf("the hint outlived its text: %+v", got)
	}

	untagged := start(t, setup{noEffect: true})
	untagged.open("1\n" + idleKey)
	if got := untagged.heard("textDocument/publishDiagnostics", hint(5)); strings.Contains(string(got.Params), "tags") {
		t.Errorf("a client without tags got %s", got.Params)
	}
}

func TestHoverTellsTheFacts(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n3 3 1 2 1 3\n1 1\n2 2\n2 3\n1 2\n1 2\n3 1\n3 3\n")
	e.awaitFacts(1) // a hover waits only a moment for them
	for line, want := range map[int]string{
		1: "Idle walls: 3 1, 3 3.",
		5: "Without it: 3 steps (unchanged), 1 route (unchanged), so it is idle",
		6: "Without it: 3 steps (unchanged), 2 routes (more)",
	} {
		if got := e.ask("textDocument/hover", about(testURI, object{"position": at(line, 0)})); !strings.Contains(string(got), want) {
			t.Errorf("line %d: no %q in %s", line, want, got)
		}
	}
}

func TestAHoverDoesNotWaitLongForTheFacts(t *testing.T) {
	e, s := startSeen(t, setup{})
	e.open("1\n" + easyCase)
	e.awaitTitles("2 steps")
	defer s.pool.Pause()()
	if got := e.ask("textDocument/hover", about(testURI, object{"position": at(1, 0)})); !strings.Contains(string(got), "still being worked out") {
		t.Errorf("got %s", got)
	}
}
