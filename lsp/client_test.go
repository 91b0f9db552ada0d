package lsp

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"snakels/internal/schedule"
	"snakels/solve"
)

func TestMain(m *testing.M) {
	if os.Getenv(clientVariable) != "" {
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	goleak.VerifyTestMain(m)
}

// The client speaks plain JSON, so that no library hides what is on the wire.
type (
	object  = map[string]any
	message struct {
		ID     json.RawMessage
		Method string
		Params json.RawMessage
		Result json.RawMessage
		Error  *rpcError
	}
	rpcError struct {
		Code    int    `json:"code"`
		Message string `json:"message"`
	}
	position struct {
		Line      int `json:"line"`
		Character int `json:"character"`
	}
	extent struct {
		Start position `json:"start"`
		End   position `json:"end"`
	}
	textEdit struct {
		Range   extent
		NewText string
	}
	location struct {
		URI   string
		Range extent
	}
	diagnostic struct {
		Range              extent
		Severity           int
		Code, Message      string
		RelatedInformation []struct{ Location location }
	}
	published struct {
		URI         string
		Version     int
		Diagnostics []diagnostic
	}
	command struct {
		Title     string `json:"title"`
		Command   string `json:"command"`
		Arguments []any  `json:"arguments"`
	}
	action struct {
		Title, Kind string
		IsPreferred bool
		Command     command
		Edit        struct {
			Changes         map[string][]textEdit
			DocumentChanges []struct {
				TextDocument struct {
					URI     string
					Version int
				}
				Edits []textEdit
			}
		}
	}
)

func at(line, character int) position { return position{line, character} }

// stuck only ends a test that has already failed.
const stuck = time.Minute

// fullClient is what VS Code and Neovim 0.12 can do, in short.
const fullClient = `{
	"workspace": {"applyEdit": true, "codeLens": {"refreshSupport": true}, "inlayHint": {"refreshSupport": true}},
	"window": {"workDoneProgress": true},
	"textDocument": {` + fullDocuments + `}
}`

// noRefreshClient is never told to refresh, so its requests wait for the answers.
const noRefreshClient = `{"textDocument": {` + fullDocuments + `}}`

const fullDocuments = `
	"codeLens": {}, "hover": {"contentFormat": ["markdown", "plaintext"]},
	"codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}, "isPreferredSupport": true},
	"publishDiagnostics": {"relatedInformation": true},
	"documentSymbol": {"hierarchicalDocumentSymbolSupport": true}`

type setup struct {
	capabilities   string // the default is fullClient
	options        any
	server         Options
	engine         *schedule.Engine
	configuration  func() (any, *rpcError)
	prepare        func(*server)
	uninitialized  bool
	showsDocuments bool
	noEffect       bool // leaves those hints on, which join the diagnostics at a time that no test controls
}

// A gate holds up those who pass it while it is locked.
type gate struct{ sync.Mutex }

func (g *gate) pass() {
	g.Lock()
	defer g.Unlock()
}

type editor struct {
	testing.TB
	setup
	in         *io.PipeWriter
	exited     chan error
	initResult json.RawMessage
	lastID     int
	versions   map[string]int
	reading    gate

	mu      sync.Mutex
	inbox   []message
	arrived chan struct{}
}

func start(tb testing.TB, with setup) *editor {
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	e := &editor{TB: tb, setup: with, in: in, exited: make(chan error, 1), versions: map[string]int{}, arrived: make(chan struct{}, 1)}
	s := newServer(serverIn, serverOut, with.server, *cmp.Or(with.engine, &schedule.Engine{Solve: solve.Solve, Explain: solve.Explain}))
	if with.prepare != nil {
		with.prepare(s)
	}
	var running sync.WaitGroup
	running.Go(func() {
		e.exited <- s.run(context.Background())
		serverOut.Close()
		serverIn.Close()
	})
	running.Go(func() { e.listen(bufio.NewReader(out), &running) })
	tb.Cleanup(func() {
		in.Close()
		running.Wait()
	})
	if options, ok := with.options.(object); !with.noEffect && (ok || with.options == nil) {
		quiet := object{"diagnostics.noEffect": false}
		maps.Copy(quiet, options)
		with.options = quiet
	}
	if !with.uninitialized {
		e.initResult = e.ask("initialize", object{
			"capabilities": json.RawMessage(cmp.Or(with.capabilities, fullClient)), "initializationOptions": with.options,
		})
		e.notify("initialized", object{})
	}
	return e
}

func (e *editor) listen(out *bufio.Reader, running *sync.WaitGroup) {
	for {
		e.reading.pass()
		var length int
		if _, err := fmt.Fscanf(out, "Content-Length: %d\r\n\r\n", &length); err != nil {
			return
		}
		body := make([]byte, length)
		var m message
		if _, err := io.ReadFull(out, body); err != nil || json.Unmarshal(body, &m) != nil {
			e.Errorf("bad frame %q", body)
			return
		}
		e.mu.Lock()
		e.inbox = append(e.inbox, m)
		e.mu.Unlock()
		select {
		case e.arrived <- struct{}{}:
		default:
		}
		if m.Method != "" && m.ID != nil {
			running.Go(func() { e.reply(m) })
		}
	}
}

func (e *editor) reply(m message) {
	reply := object{"id": m.ID, "result": nil}
	if m.Method == "workspace/configuration" {
		if result, failure := e.configuration(); failure != nil {
			reply = object{"id": m.ID, "error": failure}
		} else {
			reply["result"] = result
		}
	}
	if m.Method == "workspace/applyEdit" {
		reply["result"] = object{"applied": true}
	}
	if m.Method == "window/showDocument" {
		reply["result"] = object{"success": e.showsDocuments}
	}
	e.send(reply)
}

func frame(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

// write ignores a server that has gone: the test then waits in vain, and says for what.
func (e *editor) write(raw string) { _, _ = io.WriteString(e.in, raw) }

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	e.write(frame(string(asJSON(m))))
}

func (e *editor) notify(method string, params any) {
	e.send(object{"method": method, "params": params})
}

// await takes the first message that matches out of the inbox.
func (e *editor) await(what string, matches func(message) bool) message {
	e.Helper()
	for deadline := time.After(stuck); ; {
		e.mu.Lock()
		if i := slices.IndexFunc(e.inbox, matches); i >= 0 {
			defer e.mu.Unlock()
			m := e.inbox[i]
			e.inbox = slices.Delete(e.inbox, i, i+1)
			return m
		}
		e.mu.Unlock()
		select {
		case <-e.arrived:
		case <-deadline:
			e.Fatalf("never got %s", what)
		}
	}
}

// heard awaits a message from the server whose parameters contain a text.
func (e *editor) heard(method, containing string) message {
	e.Helper()
	return e.await(method+" with "+containing, func(m message) bool {
		return m.Method == method && strings.Contains(string(m.Params), containing)
	})
}

// drain returns what the server has sent for the notifications so far.
func (e *editor) drain(method string) (taken []message) {
	e.Helper()
	e.response(e.request("$/barrier", nil))
	e.mu.Lock()
	defer e.mu.Unlock()
	e.inbox = slices.DeleteFunc(e.inbox, func(m message) bool {
		if m.Method == method {
			taken = append(taken, m)
		}
		return m.Method == method
	})
	return taken
}

// settle lets a server in a synctest bubble do all that it will, timers included. Its
// client must be one that is sent no requests: jsonrpc2 pools their channels across tests.
func settle() {
	time.Sleep(5 * time.Second)
	synctest.Wait()
}

// wantNoRequests must run in a synctest bubble.
func (e *editor) wantNoRequests() {
	e.Helper()
	settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, m := range e.inbox {
		if m.Method != "" && m.ID != nil {
			e.Errorf("the client was sent %s", m.Method)
		}
	}
}

func (e *editor) request(method string, params any) (id string) {
	e.lastID++
	e.send(object{"id": e.lastID, "method": method, "params": params})
	return fmt.Sprint(e.lastID)
}

func (e *editor) response(id string) message {
	e.Helper()
	return e.await("response "+id, func(m message) bool { return m.Method == "" && cmp.Or(string(m.ID), "null") == id })
}

func (e *editor) ask(method string, params any) json.RawMessage {
	e.Helper()
	m := e.response(e.request(method, params))
	if m.Error != nil {
		e.Fatalf("%s: %+v", method, m.Error)
	}
	return m.Result
}

func (e *editor) wantError(id string, code int) {
	e.Helper()
	if m := e.response(id); m.Error == nil || m.Error.Code != code {
		e.Errorf("response %s: got %s, error %+v; want code %d", id, m.Result, m.Error, code)
	}
}

func as[T any](tb testing.TB, raw json.RawMessage) (value T) {
	tb.Helper()
	if err := json.Unmarshal(raw, &value); err != nil {
		tb.Fatalf("%s: %v", raw, err)
	}
	return value
}

const testURI = "untitled:Untitled-1"

func about(uri string, more object) object {
	if more == nil {
		more = object{}
	}
	more["textDocument"] = object{"uri": uri}
	return more
}

func (e *editor) openAs(uri, language, text string) {
	e.versions[uri]++
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": language, "version": e.versions[uri], "text": text}})
}

func (e *editor) open(text string) published {
	e.Helper()
	e.openAs(testURI, "snake", text)
	return e.diagnostics(testURI, "")
}

func (e *editor) change(uri string, changes ...object) {
	e.versions[uri]++
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": uri, "version": e.versions[uri]}, "contentChanges": changes})
}

func (e *editor) retype(text string) published {
	e.Helper()
	e.change(testURI, object{"text": text})
	return e.diagnostics(testURI, "")
}

// diagnostics awaits a publish for the newest version that contains a text.
func (e *editor) diagnostics(uri, containing string) published {
	e.Helper()
	version := fmt.Sprintf(`"uri":%q,"version":%d,`, uri, e.versions[uri])
	return as[published](e, e.await("diagnostics "+version+containing, func(m message) bool {
		return m.Method == "textDocument/publishDiagnostics" && strings.Contains(string(m.Params), version) && strings.Contains(string(m.Params), containing)
	}).Params)
}

func (p published) codes() (codes []string) {
	for _, d := range p.Diagnostics {
		codes = append(codes, d.Code)
	}
	return codes
}

type lens struct {
	Range   extent
	Command command
}

func (e *editor) lenses() []lens {
	e.Helper()
	return as[[]lens](e, e.ask("textDocument/codeLens", about(testURI, nil)))
}

// awaitTitles asks for the lenses again at each refresh, as an editor does, until
// their titles start as given.
func (e *editor) awaitTitles(want ...string) []lens {
	e.Helper()
	for {
		lenses := e.lenses()
		if slices.EqualFunc(lenses, want, func(l lens, prefix string) bool { return strings.HasPrefix(l.Command.Title, prefix) }) {
			return lenses
		}
		e.await(fmt.Sprintf("a refresh from %v to %q", lenses, want), func(m message) bool { return m.Method == "workspace/codeLens/refresh" })
	}
}

func (e *editor) actions(uri string, p position, only ...string) []action {
	e.Helper()
	return as[[]action](e, e.ask("textDocument/codeAction",
		about(uri, object{"range": extent{p, p}, "context": object{"diagnostics": []any{}, "only": only}})))
}

func (e *editor) configure(settings object) {
	e.notify("workspace/didChangeConfiguration", object{"settings": object{"snakels": settings}})
}

// apply is an editor's side of text edits, for ASCII text.
func apply(text string, edits []textEdit) string {
	lines := strings.SplitAfter(text, "\n")
	offset := func(p position) int { return len(strings.Join(lines[:p.Line], "")) + p.Character }
	for _, edit := range slices.Backward(edits) {
		text = text[:offset(edit.Range.Start)] + edit.NewText + text[offset(edit.Range.End):]
	}
	return text
}
