package lsp

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"go.lsp.dev/jsonrpc2"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"go.uber.org/zap/zaptest/observer"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/solve"
)

// errorLog returns a logger, and the errors that it is given, each with its fields.
func errorLog() (*zap.Logger, <-chan string) {
	logged := make(chan string, 100)
	core, entries := observer.New(zap.ErrorLevel)
	return zap.New(core, zap.Hooks(func(zapcore.Entry) error {
		for _, entry := range entries.TakeAll() {
			logged <- fmt.Sprint(entry.Message, entry.ContextMap())
		}
		return nil
	})), logged
}

func wantLogged(t *testing.T, logged <-chan string, parts ...string) {
	t.Helper()
	got := receive(t, logged)
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("the log lacks %q: %s", part, got)
		}
	}
}

func TestAPanicInSpawnedWorkIsLogged(t *testing.T) {
	log, logged := errorLog()
	e := start(t, setup{server: Options{Log: log}, prepare: func(s *server) { s.spawn("testing", func() { panic("a fault") }) }})
	wantLogged(t, logged, "panic while testing", "a fault", t.Name())
	e.open("1\n" + easyCase)
	e.awaitTitles("2 steps")
}

func TestAPanicInASearchIsLoggedWithItsStack(t *testing.T) {
	log, logged := errorLog()
	e := start(t, setup{server: Options{Log: log}, engine: &schedule.Engine{
		Solve: func(context.Context, level.Level, solve.Options) (solve.Result, error) { panic("a fault") },
	}})
	e.open("1\n" + easyCase)
	wantLogged(t, logged, "a search failed", "a fault", t.Name())
	e.awaitTitles("At least 0 steps")
}

func TestAPanicInShowingProgressCostsNoAnswer(t *testing.T) {
	log, logged := errorLog()
	engine, held := heldEngine()
	e := start(t, setup{server: Options{Log: log}, engine: engine, prepare: func(s *server) { s.conn = noProgress{s.conn} }})
	e.open("1\n" + hardCase)
	search := receive(t, held)
	wantLogged(t, logged, "panic while showing progress")
	search.finish <- nil
	e.awaitTitles("18 steps")
}

// noProgress is a connection that panics when it is to create a progress token.
type noProgress struct{ jsonrpc2.Conn }

func (c noProgress) Call(ctx context.Context, method string, params, result any) (jsonrpc2.ID, error) {
	if method == "window/workDoneProgress/create" {
		panic("a fault")
	}
	return c.Conn.Call(ctx, method, params, result)
}
