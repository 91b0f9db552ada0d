package lsp

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"snakels/internal/schedule"
	"snakels/internal/testkit/cases"
	"snakels/solve"
)

const pullingClient = `{"workspace": {"configuration": true, "codeLens": {"refreshSupport": true}}}`

// tailCase is -1 when the tail blocks, and 1 step when it frees.
const tailCase = "1\n1 2 2 1 0 0\n1 1\n1 2\n1 2\n"

func TestTheTailRuleChangesTheLens(t *testing.T) {
	e := start(t, setup{options: object{"tail": "frees"}})
	e.open(tailCase)
	e.awaitTitles("1 step")
	e.configure(object{"tail": "blocks"})
	e.awaitTitles("No solution (-1)")
	e.notify("workspace/didChangeConfiguration", object{"settings": object{"python": object{"tail": "frees"}}})
	e.awaitTitles("No solution (-1)")
}

// The request for settings comes from a notification's handler, which must not wait for it.
func TestSettingsArePulled(t *testing.T) {
	replies := make(chan object, 1)
	e := start(t, setup{capabilities: pullingClient, configuration: func() (any, *rpcError) { return []any{<-replies}, nil }})
	e.heard("workspace/configuration", `"section":"snakels"`)
	e.open(tailCase)
	replies <- object{"tail": "frees", "path": "only the client reads this"}
	e.awaitTitles("1 step")

	e.notify("workspace/didChangeConfiguration", object{"settings": nil})
	replies <- object{}
	e.awaitTitles("No solution (-1)")
	if complaints := e.drain("window/showMessage"); len(complaints) > 0 {
		t.Errorf("complained: %s", complaints[0].Params)
	}
}

func TestSearchesWaitForTheSettingsButNotForever(t *testing.T) {
	replies := make(chan object)
	defer close(replies)
	var asked time.Time
	e := start(t, setup{
		capabilities: pullingClient, prepare: func(*server) { asked = time.Now() },
		configuration: func() (any, *rpcError) { return []any{<-replies}, nil },
	})
	e.open(tailCase)
	if e.awaitTitles("No solution (-1)"); time.Since(asked) < time.Second {
		t.Error("an answer showed before the tail rule was known")
	}
}

func TestLateOrUnchangedSettingsChangeNothing(t *testing.T) {
	var s *server
	e := start(t, setup{prepare: func(started *server) { s = started }})
	e.open("1\n" + easyCase)
	late := s.settingsAsked.Add(1)
	e.configure(object{"tail": "blocks"})
	e.lenses()
	s.useSettings(late, []byte(`{"tail": "frees"}`))
	if got := e.drain(publish); len(got) > 0 {
		t.Errorf("published %s", got[0].Params)
	}
}

func TestChangesOfSettingsAreAskedFor(t *testing.T) {
	e := start(t, setup{capabilities: `{"workspace": {"didChangeConfiguration": {"dynamicRegistration": true}}}`})
	e.heard("client/registerCapability", `"method":"workspace/didChangeConfiguration","registerOptions":{"section":"snakels"}`)
}

func TestUselessConfigurationReplies(t *testing.T) {
	for _, reply := range []string{"null", "[]", "[null]", "[[]]", "[7]", `"junk"`, "error"} {
		e := start(t, setup{capabilities: pullingClient, options: object{"tail": "frees"}, configuration: func() (any, *rpcError) {
			if reply == "error" {
				return nil, &rpcError{-32603, "no"}
			}
			return json.RawMessage(reply), nil
		}})
		e.open(tailCase)
		e.awaitTitles("1 step")
	}
}

func TestAWrongSettingLeavesTheOthers(t *testing.T) {
	e := start(t, setup{})
	e.open(tailCase)
	e.configure(object{"tail": "frees", "timeout": -1, "memory": 1e7, "inlayHints": object{"roles": 1, "answer": nil}})
	e.awaitTitles("1 step")
	complaints := e.drain("window/showMessage")
	for i, name := range []string{"inlayHints.roles", "memory", "timeout"} {
		if len(complaints) != 3 || !strings.Contains(string(complaints[i].Params), "snakels."+name) {
			t.Fatalf("no complaint of %s in %d", name, len(complaints))
		}
	}
}

func TestTheHintsHaveNoSwitchOfTheirOwn(t *testing.T) {
	e := start(t, setup{})
	for value, complaints := range map[string]int{`false`: 1, `"off"`: 1, `{}`: 0, `[]`: 0, `null`: 0} {
		e.configure(object{"inlayHints": json.RawMessage(value)})
		e.lenses()
		if got := e.drain("window/showMessage"); len(got) != complaints {
			t.Errorf("%s: %s", value, asJSON(got))
		}
	}
}

// The files hold what the real editors send in initialize.
func TestRealEditorsCapabilities(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.json")
	if len(names) < 3 {
		t.Fatalf("found only %v", names)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			capabilities, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			e := start(t, setup{capabilities: string(capabilities), configuration: func() (any, *rpcError) { return []any{nil}, nil }})
			e.open(cases.Read(t, "sample.in"))
			e.awaitTitles("21 steps")
		})
	}
}

func TestTheDocumentedSettings(t *testing.T) {
	var s *server
	start(t, setup{prepare: func(started *server) { s = started }})
	defaults := settings{
		Config: schedule.Config{Tail: solve.TailBlocks, Timeout: 10 * time.Second, Memory: 256 << 20},
		detect: true, noEffect: true, hintHeader: true, hintRoles: true,
	}
	for raw, change := range map[string]func(*settings){
		`{}`:                                func(*settings) {},
		`{"tail": "blocks"}`:                func(*settings) {},
		`{"tail": "frees"}`:                 func(s *settings) { s.Tail = solve.TailFrees },
		`{"timeout": 0.5}`:                  func(s *settings) { s.Timeout = time.Second / 2 },
		`{"snakels": {"memory": 8}}`:        func(s *settings) { s.Memory = 8 << 20 },
		`{"detect": false}`:                 func(s *settings) { s.detect = false },
		`{"inlayHints": {"header": false}}`: func(s *settings) { s.hintHeader = false },
		`{"inlayHints": {"answer": true}}`:  func(s *settings) { s.hintAnswers = true },
		`{"inlayHints.roles": false}`:       func(s *settings) { s.hintRoles = false },
	} {
		want := defaults
		change(&want)
		if got := s.readSettings(defaultSettings(false), []byte(raw)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, want %+v", raw, got, want)
		}
	}
}
