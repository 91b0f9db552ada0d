package lsp

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
	"snakels/internal/testkit/randlevel"
)

const (
	largeURI = "file:///large.snake"
	publish  = "textDocument/publishDiagnostics"
)

func TestAParseThatPanicsLosesNoEdit(t *testing.T) {
	e := start(t, setup{capabilities: noRefreshClient, engine: &instantEngine, prepare: func(s *server) {
		s.read = func(src source, before *ide.File, began int) source {
			if src.version == 2 {
				panic("in a parse")
			}
			return src.read(before, began)
		}
	}})
	e.open("1\n" + easyCase)
	e.change(testURI, object{"range": extent{}, "text": "\n"})
	if got := e.lenses(); len(got) != 0 {
		t.Errorf("the version that failed has the lenses %v", got)
	}
	e.change(testURI, object{"range": extent{}, "text": "\n"})
	if got := e.lenses(); len(got) != 1 || got[0].Range.Start.Line != 3 {
		t.Errorf("after two new lines at the top, got %v", got)
	}
}

func TestAClientThatStopsReadingGetsOnlyTheNewest(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n3 3 1 0 0 200\n1 1\n" + strings.Repeat("9 9\n", 200))
	e.reading.Lock()
	const edits = 80
	var last string
	for range edits {
		e.change(testURI, object{"range": extent{}, "text": " "})
		last = e.request("textDocument/inlayHint", about(testURI, object{"range": extent{at(0, 0), at(999, 0)}}))
	}
	e.openAs(largeURI, "snake", "x")
	e.notify("$/barrier", nil) // taken only when all before it has been handled
	e.reading.Unlock()

	e.diagnostics(testURI, "out-of-range")
	e.diagnostics(largeURI, "")
	if m := e.response(last); m.Error != nil {
		t.Errorf("the last request got %+v", m.Error)
	}
	e.wantError(fmt.Sprint(e.lastID-1), -32801)
	e.mu.Lock()
	defer e.mu.Unlock()
	bytes := 0
	for _, m := range e.inbox {
		bytes += len(m.Params) + len(m.Result)
	}
	if bytes > 2*maxBacklog {
		t.Errorf("%d bytes had been kept for it", bytes)
	}
}

// The changes fall anywhere, also outside the text, inside a character and between CR and LF.
func TestManyChangesEndAsOneByOne(t *testing.T) {
	rng := randlevel.Seeded(4)
	scrap := func(most int) (text string) {
		for range rng.IntN(most) {
			text += []string{"\r", "\n", "\r\n", "1", "2 ", "é", "🐍", "蛇", "0123456789"}[rng.IntN(9)]
		}
		return text
	}
	for round := range 200 {
		before := newMapper(scrap(600), round%2 == 0)
		if round%10 == 0 {
			before = newMapper(strings.NewReplacer("\r", "", "\n", "").Replace(before.text), round%20 == 0)
		}
		want := before
		var changes []contentChange
		for range 1 + rng.IntN(40) {
			line := rng.IntN(want.index.Count() + 1)
			start, end := want.index.Bounds(min(line, want.index.Count()-1))
			on := func(line int) protocol.Position {
				return protocol.Position{Line: uint32(max(0, line)), Character: uint32(rng.IntN(end - start + 3))}
			}
			change := contentChange{&protocol.Range{Start: on(line), End: on(line + rng.IntN(4) - 1)}, scrap(4)}
			at := want.span(*change.Range)
			changes, want = append(changes, change), newMapper(want.text[:at.Start]+change.Text+want.text[at.End:], want.utf8)
		}
		if got, _ := applyChanges(before, changes); got.text != want.text {
			t.Fatalf("round %d: got %q, want %q", round, got.text, want.text)
		}
	}
}

func TestAWholeTextAmongChanges(t *testing.T) {
	e := start(t, setup{})
	e.open("junk")
	insert := func(text string) object { return object{"range": extent{}, "text": text} }
	e.change(testURI, insert("x"), object{"text": "y"}, insert("z"), object{"text": easyCase}, insert("\n"), insert("1"))
	e.diagnostics(testURI, `"diagnostics":[]`)
}

func TestAReplyDecoratesOnlySoMuchText(t *testing.T) {
	e := start(t, setup{})
	e.open("2\n" + easyCase + strings.Repeat(" ", maxDecorated) + easyCase)
	hints := func(from int) int {
		return len(as[[]any](t, e.ask("textDocument/inlayHint", about(testURI, object{"range": extent{at(from, 0), at(99, 0)}}))))
	}
	tokens := len(as[struct{ Data []int }](t, e.ask("textDocument/semanticTokens/full", about(testURI, nil))).Data) / 5
	if tokens != 11 || hints(0) != 9 || hints(5) != 2 {
		t.Errorf("%d tokens, %d hints from the top and %d further down", tokens, hints(0), hints(5))
	}
}

func TestOnlyAWaitingMessageOfTheSameTopicIsReplaced(t *testing.T) {
	o := &outbox{newest: map[string]int{}, taken: make(chan struct{})}
	o.ready = sync.NewCond(&o.mu)
	o.enqueue("a", []byte("sent"))
	o.take()
	o.enqueue("", make([]byte, maxBacklog))
	for i, topic := range []string{"", "a", "b", "", "a"} {
		o.enqueue(topic, fmt.Append(nil, topic, i))
	}
	if got := o.take(); len(got[0]) != maxBacklog || fmt.Sprintf("%s", got[1:]) != "[0 a4 b2 3]" {
		t.Errorf("got %.9s", got)
	}
}
