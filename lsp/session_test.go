package lsp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"snakels/internal/testkit/cases"
)

func TestLifecycle(t *testing.T) {
	e := start(t, setup{uninitialized: true})
	e.openAs(testURI, "snake", "x")
	e.wantError(e.request("textDocument/codeLens", about(testURI, nil)), -32002)
	e.ask("initialize", object{"capabilities": nil, "rootUri": nil, "processId": 1 << 40})
	e.wantError(e.request("initialize", object{}), -32600)
	if early := e.drain("textDocument/publishDiagnostics"); len(early) > 0 {
		t.Errorf("served a document that was opened before initialize: %s", early[0].Params)
	}
	if result := e.ask("shutdown", nil); string(result) != "null" {
		t.Errorf("shutdown gave %s", result)
	}
	e.wantError(e.request("textDocument/codeLens", about(testURI, nil)), -32600)
	e.notify("exit", nil)
	if err := receive(t, e.exited); err != nil {
		t.Error(err)
	}
}

func TestEndingStopsSearchesAndRequests(t *testing.T) {
	for name, way := range map[string]struct {
		end  func(*editor)
		want error
	}{
		"exit":         {func(e *editor) { e.notify("exit", nil) }, errNoShutdown},
		"end of input": {func(e *editor) { e.in.Close() }, nil},
		"half a frame": {func(e *editor) { e.write("Content-Length: 99\r\n\r\n{"); e.in.Close() }, io.ErrUnexpectedEOF},
	} {
		t.Run(name, func(t *testing.T) {
			engine, held := heldEngine()
			e := start(t, setup{engine: engine})
			e.open("1\n" + hardCase)
			search := receive(t, held)
			e.request("workspace/executeCommand", e.lenses()[0].Command)
			way.end(e)
			if err := receive(t, e.exited); !errors.Is(err, way.want) {
				t.Errorf("got %v, want %v", err, way.want)
			}
			receive(t, search.ctx.Done())
		})
	}
}

func TestInputMayEndOnlyBetweenFrames(t *testing.T) {
	whole := frame(`{"jsonrpc":"2.0","method":"x"}`)
	ends := map[string]error{"": nil, whole + "\r\n\n ": nil, fmt.Sprintf("Content-Length: %d\r\n\r\n{", maxFrame+1): io.ErrUnexpectedEOF}
	for n := 1; n < len(whole); n++ {
		ends[whole[:n]] = io.ErrUnexpectedEOF
	}
	for end, want := range ends {
		if err := Serve(t.Context(), strings.NewReader(whole+end), io.Discard, Options{}); !errors.Is(err, want) {
			t.Errorf("after %q: got %v, want %v", end, err, want)
		}
	}
}

func TestAClientThatNeverReadsCannotKeepTheServerAlive(t *testing.T) {
	unread, out := io.Pipe()
	defer unread.Close()
	session := frame(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{}}`) +
		strings.Repeat(frame(`{"jsonrpc":"2.0","id":2,"method":"unknown"}`), 1000)
	if err := Serve(t.Context(), strings.NewReader(session), out, Options{}); err != nil {
		t.Error(err)
	}
}

func TestAQuickRequestIsAnsweredBeforeTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := start(t, setup{capabilities: `{}`, prepare: func(s *server) {
			s.handlers["test/quick"] = request(func(*none) (job, error) {
				return func(ctx context.Context) (any, error) {
					time.Sleep(shutdownTimeout / 2)
					return nil, ctx.Err()
				}, nil
			})
		}})
		id := e.request("test/quick", nil)
		e.in.Close()
		if m := e.response(id); m.Error != nil {
			t.Errorf("got %+v", m.Error)
		}
	})
}

func TestServeEndsWithItsContext(t *testing.T) {
	in, silent := io.Pipe()
	defer silent.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Serve(ctx, in, io.Discard, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSurvivesBadMessages(t *testing.T) {
	e := start(t, setup{prepare: func(s *server) {
		s.handlers["test/panic"] = notification(func(*none) error { panic("in a notification") })
		s.handlers["test/panicking"] = request(func(*none) (job, error) {
			return func(context.Context) (any, error) { panic("in a job") }, nil
		})
	}})
	for raw, code := range map[string]int{
		frame(`{"jsonrpc":"2.0",`):                    -32700,
		frame(``):                                     -32700,
		frame(`[1]`):                                  -32600,
		frame(`{"jsonrpc":"1.0","method":"x"}`):       -32600,
		"Content-Length: many\r\n\r\n{}":              -32700,
		"Content-Length: -4\r\n\r\n":                  -32700,
		"Content-Type: text/plain\r\n\r\n" + testURI:  -32700,
		strings.Repeat("junk", 1<<16) + "\r\n\r\n   ": -32700,
	} {
		e.write(raw)
		e.wantError("null", code)
	}
	e.send(object{"id": 12345, "result": "nobody asked"})
	e.notify("unknown/notification", object{})
	e.notify("test/panic", nil)
	e.notify("textDocument/hover", about(testURI, nil))
	e.notify("textDocument/didOpen", object{"textDocument": 7})
	e.notify("textDocument/didOpen", nil)
	e.notify("textDocument/didClose", about("file:///never-opened", nil))
	e.change("file:///never-opened", object{"text": "1"})
	for _, id := range []any{nil, 1 << 40, 1.5, "x", object{}} {
		e.notify("$/cancelRequest", object{"id": id})
	}
	e.wantError(e.request("unknown/request", nil), -32601)
	e.wantError(e.request("exit", nil), -32601)
	e.wantError(e.request("test/panicking", nil), -32603)
	e.wantError(e.request("textDocument/hover", nil), -32602)
	e.wantError(e.request("textDocument/hover", about(testURI, object{"position": "top"})), -32602)

	e.open(cases.Read(t, "sample.in"))
	e.awaitTitles("21 steps")
}

func TestAnOversizedFrameIsNotAllocated(t *testing.T) {
	e := start(t, setup{})
	chunk := bytes.Repeat([]byte{' '}, 1<<20)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	e.write(fmt.Sprintf("Content-Length: %d\r\n\r\n", maxFrame+len(chunk)))
	e.wantError("null", -32600)
	for range maxFrame/len(chunk) + 1 {
		if _, err := e.in.Write(chunk); err != nil {
			t.Fatal(err)
		}
	}
	e.wantError(e.request("still/there", nil), -32601)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxFrame/16 {
		t.Errorf("allocated %d bytes", allocated)
	}
}

func TestCancelledRequest(t *testing.T) {
	engine, _ := heldEngine()
	e := start(t, setup{engine: engine})
	e.open("1\n" + hardCase)
	click := e.lenses()[0].Command
	for _, id := range []any{7000, 1 << 40, "name"} {
		e.send(object{"id": id, "method": "workspace/executeCommand", "params": click})
		e.notify("$/cancelRequest", object{"id": id})
		e.wantError(string(asJSON(id)), -32800)
	}
}

func TestNoNullWhereAnArrayIsDue(t *testing.T) {
	e := start(t, setup{})
	e.openAs(testURI, "snake", "0\n")
	e.diagnostics(testURI, `"diagnostics":[]`)
	for _, uri := range []string{testURI, "file:///never-opened"} {
		params := about(uri, object{"position": at(0, 0), "range": extent{at(9, 0), at(9, 0)}, "context": object{"only": []string{"source"}}})
		for method := range strings.FieldsSeq("codeLens inlayHint documentSymbol foldingRange definition references codeAction formatting") {
			if got := e.ask("textDocument/"+method, params); string(got) != "[]" {
				t.Errorf("%s of %s gave %s", method, uri, got)
			}
		}
	}
	if got := e.ask("textDocument/semanticTokens/full", about("file:///never-opened", nil)); string(got) != `{"data":[]}` {
		t.Errorf("semantic tokens: %s", got)
	}
}
