package lsp

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/format"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
)

func TestMakeASlipAndUndoIt(t *testing.T) {
	e := start(t, setup{})
	if got := e.open(cases.Read(t, "sample.in")); len(got.Diagnostics) != 0 {
		t.Fatalf("the sample has %v", got.Diagnostics)
	}
	e.change(testURI, object{"range": extent{at(10, 2), at(10, 3)}, "text": "10"})
	want := []diagnostic{{
		Range: extent{at(10, 2), at(10, 4)}, Severity: 1, Code: "out-of-range",
		Message:            "bean 2 is in column 10, but the board has 9 columns",
		RelatedInformation: []struct{ Location location }{{location{testURI, extent{at(1, 0), at(1, 3)}}}},
	}}
	if diff := cmp.Diff(want, e.diagnostics(testURI, "").Diagnostics); diff != "" {
		t.Error(diff)
	}
	e.awaitTitles("Fix 1 error to solve")
	e.change(testURI, object{"range": extent{at(10, 2), at(10, 4)}, "text": "6"})
	e.diagnostics(testURI, `"diagnostics":[]`)
	e.awaitTitles("21 steps")

	e.retype("x")
	e.notify("textDocument/didClose", about(testURI, nil))
	e.heard("textDocument/publishDiagnostics", `"uri":"`+testURI+`","diagnostics":[]`)
}

func TestABurstOfEditsStaysInOrder(t *testing.T) {
	e := start(t, setup{})
	e.open("1\n20 20 1 0 0 0\n1 1\n")
	for i := range 500 {
		e.change(testURI, object{"range": extent{at(3+i, 0), at(3+i, 0)}, "text": fmt.Sprintf("%d %d\n", 3+i%18, 1+i/18%20)})
	}
	all := e.drain("textDocument/publishDiagnostics")
	if len(all) != 500 {
		t.Fatalf("got %d publishes", len(all))
	}
	for i, m := range all {
		p := as[published](t, m.Params)
		if want := fmt.Sprintf("but the case has %d", i+1); p.Version != i+2 || !strings.Contains(p.Diagnostics[0].Message, want) {
			t.Fatalf("publish %d is version %d: %s", i, p.Version, p.Diagnostics[0].Message)
		}
	}
}

// The new line stands between the last bean and the first wall, and could be either.
func TestAnEditBeginsWhereItChangesTheText(t *testing.T) {
	for want, opening := range map[string]object{
		"Make it a wall": {"range": extent{at(4, 3), at(5, 0)}, "text": "\n\n"}, // as Neovim opens a line
		"Make it a bean": {"range": extent{at(4, 3), at(4, 3)}, "text": "\n"},
	} {
		e := start(t, setup{})
		e.open(cases.Read(t, "faults/add-first-wall.snake"))
		e.change(testURI, opening)
		e.change(testURI, object{"range": extent{at(5, 0), at(5, 0)}, "text": "1 3"})
		if got := e.actions(testURI, at(5, 0), "quickfix")[0].Title; !strings.HasPrefix(got, want) {
			t.Errorf("after %v the first fix is %q, want %q", opening, got, want)
		}
	}
}

func TestANullRangeReplacesTheText(t *testing.T) {
	e := start(t, setup{})
	e.open("junk")
	e.change(testURI, object{"range": nil, "text": "1\n" + easyCase})
	e.diagnostics(testURI, `"diagnostics":[]`)
}

func TestURIsComeBackAsSpelled(t *testing.T) {
	for _, capabilities := range []string{noRefreshClient, `{"workspace": {"workspaceEdit": {"documentChanges": true}}, "textDocument": {` + fullDocuments + `}}`} {
		e := start(t, setup{capabilities: capabilities})
		for _, uri := range []string{"file:///C:/a+b/@c.in", "file:///d%3a/%e8%9b%87 1.in", "file:///100%.in", "vscode-vfs://host/1.in?x=1", "untitled:Untitled-2"} {
			e.openAs(uri, "snake", "1\n1 3 1 1 0 0\n1 1\n3 1\n")
			link := e.diagnostics(uri, "").Diagnostics[0].RelatedInformation[0].Location.URI
			fix := e.actions(uri, at(3, 0), "quickfix")[0].Edit
			changed := fix.Changes[uri] != nil || len(fix.DocumentChanges) == 1 && fix.DocumentChanges[0].TextDocument.URI == uri && fix.DocumentChanges[0].TextDocument.Version == 1
			if link != uri || !changed {
				t.Errorf("%s came back as %s and %+v", uri, link, fix)
			}
		}
		if lenses := as[[]lens](t, e.ask("textDocument/codeLens", about("file:///c%3A/a%2Bb/%40c.in", nil))); len(lenses) != 1 {
			t.Errorf("another spelling found %d lenses", len(lenses))
		}
	}
}

var encodings = map[string]string{"utf-16": `{}`, "utf-8": `{"general": {"positionEncodings": ["utf-16", "utf-8"]}}`}

// The protocol package's types refuse this spelling, so no handler may decode with them.
func TestEveryRequestTakesANetworkPath(t *testing.T) {
	const share = "file:////server/share/a.snake"
	var s *server
	e := start(t, setup{prepare: func(started *server) { s = started }})
	e.openAs(share, "snake", "1\n"+easyCase)
	for method, r := range s.handlers {
		if r.isRequest && strings.HasPrefix(method, "textDocument/") {
			e.ask(method, about(share, object{"position": at(3, 0), "range": extent{at(0, 0), at(3, 0)}}))
		}
	}
}

func TestPositions(t *testing.T) {
	for encoding, want := range map[string][]extent{
		"utf-16": {{at(0, 0), at(0, 1)}, {at(2, 0), at(2, 2)}, {at(3, 0), at(3, 1)}, {at(3, 2), at(3, 3)}},
		"utf-8":  {{at(0, 0), at(0, 3)}, {at(2, 0), at(2, 4)}, {at(3, 0), at(3, 3)}, {at(3, 4), at(3, 5)}},
	} {
		e := start(t, setup{capabilities: encodings[encoding]})
		if !strings.Contains(string(e.initResult), `"positionEncoding":"`+encoding+`"`) {
			t.Errorf("%s was not agreed: %s", encoding, e.initResult)
		}
		for _, eol := range []string{"\n", "\r\n", "\r"} {
			var got []extent
			for _, d := range e.open(strings.ReplaceAll("\uFEFF1\n3 3 1 1 0 0\n🐍 1\n１ 4\n", "\n", eol)).Diagnostics {
				got = append(got, d.Range)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s, %q: got %v, want %v", encoding, eol, got, want)
			}
		}
	}
}

var lineBreak = regexp.MustCompile(`\r\n|\r|\n`)

// positionOf is a slow and plain twin of the mapper.
func positionOf(before, encoding string) position {
	lines := lineBreak.Split(before, -1)
	last := lines[len(lines)-1]
	if encoding == "utf-8" {
		return at(len(lines)-1, len(last))
	}
	return at(len(lines)-1, len(utf16.Encode([]rune(last))))
}

func randomChange(rng *rand.Rand, text, encoding string) (object, string) {
	var cuts []int
	for i := range text + " " {
		if i == 0 || !strings.HasPrefix(text[i-1:], "\r\n") {
			cuts = append(cuts, i)
		}
	}
	i := rng.IntN(len(cuts))
	from, to, scrap := cuts[i], cuts[min(i+rng.IntN(6), len(cuts)-1)], randlevel.Scraps[rng.IntN(len(randlevel.Scraps))]
	return changeOf(text, from, to, scrap, encoding), text[:from] + scrap + text[to:]
}

func changeOf(text string, from, to int, scrap, encoding string) object {
	return object{"range": extent{positionOf(text[:from], encoding), positionOf(text[:to], encoding)}, "text": scrap}
}

// undoing replaces just the part of a text that differs from an ASCII original with LF line ends.
func undoing(text, original, encoding string) object {
	head, tail := 0, 0
	for head < min(len(text), len(original)) && text[head] == original[head] {
		head++
	}
	for head+tail < min(len(text), len(original)) && text[len(text)-1-tail] == original[len(original)-1-tail] {
		tail++
	}
	if tail > 0 && text[len(text)-tail] == '\n' { // it may be half of a CRLF
		tail--
	}
	return changeOf(text, head, len(text)-tail, original[head:len(original)-tail], encoding)
}

// How a broken text is read depends on how it was typed. Whether it is broken does not.
func TestEditsEndAsOpeningTheFinalText(t *testing.T) {
	const freshURI = "untitled:fresh"
	for encoding, capabilities := range encodings {
		e, rng := start(t, setup{capabilities: capabilities, engine: &instantEngine}), randlevel.Seeded(1)
		state := func(uri string) (views string, broken bool) {
			found := e.diagnostics(uri, "").Diagnostics
			if slices.ContainsFunc(found, func(d diagnostic) bool { return d.Severity == 1 }) {
				return "", true
			}
			everywhere := about(uri, object{"range": extent{at(0, 0), at(1000, 0)}})
			parts := []json.RawMessage{}
			for _, method := range []string{"codeLens", "semanticTokens/full", "inlayHint", "documentSymbol", "formatting"} {
				parts = append(parts, e.ask("textDocument/"+method, everywhere))
			}
			return strings.ReplaceAll(fmt.Sprintf("%v\n%s", found, parts), uri, ""), false
		}
		compare := func(text string) (broken bool) {
			e.openAs(freshURI, "snake", text)
			edited, editedBroken := state(testURI)
			if opened, broken := state(freshURI); edited != opened || editedBroken != broken {
				t.Fatalf("%s, %q:\nedited %s\nopened %s", encoding, text, edited, opened)
			}
			return editedBroken
		}
		for range 60 {
			original := "2\n" + easyCase + format.Case(randlevel.Clean(rng))
			text := original
			e.open(text)
			for range 1 + rng.IntN(4) {
				changes := make([]object, 1+rng.IntN(3))
				for i := range changes {
					changes[i], text = randomChange(rng, text, encoding)
				}
				e.change(testURI, changes...)
			}
			compare(text)
			if e.change(testURI, undoing(text, original, encoding)); compare(original) {
				t.Fatalf("%s: %q is broken", encoding, original)
			}
			e.drain(publish)
		}
	}
}

func TestPositionsOutsideTheTextAreClamped(t *testing.T) {
	e := start(t, setup{})
	e.open("1\r\n1 3 1 1 0\r\n1 1")
	e.change(testURI,
		object{"range": extent{at(1, 99), at(1, 99)}, "text": " 0"},
		object{"range": extent{at(99, 5), at(98, 0)}, "text": "\r\n1 3"})
	e.diagnostics(testURI, `"diagnostics":[]`)
}

func TestAtMost200DiagnosticsErrorsFirst(t *testing.T) {
	e := start(t, setup{})
	got := e.open("1\n3 3 1 0 0 301\n1 1\n" + strings.Repeat("2 2\n", 300) + "9 9\n").Diagnostics
	if len(got) != 201 || got[0].Code != "out-of-range" || got[200].Message != "100 more not shown" {
		t.Errorf("got %d, from %v to %v", len(got), got[0], got[len(got)-1])
	}
	got = e.open("2\n3 3 1 0 0 10200\n1 1\n" + strings.Repeat("9 9\n", 10200) + faultyCase).Diagnostics
	if last := got[len(got)-1]; last.Message != "10001 more not shown" {
		t.Errorf("past what the parser lists: %v", last)
	}
	e.ask("workspace/executeCommand", e.lenses()[1].Command)
	e.heard("window/showMessage", "Start on line 10204")
}

func TestUndecodedUTF16(t *testing.T) {
	e := start(t, setup{})
	if got := e.open(strings.Join(strings.Split("1\n"+easyCase, ""), "\x00")); !slices.Equal(got.codes(), []string{"stray-character"}) {
		t.Errorf("got %v", got.Diagnostics)
	}
	e.awaitTitles("2 steps")
}

func TestOtherNamesAreServedOnceRecognised(t *testing.T) {
	const uri = "file:///tests/1.in"
	e := start(t, setup{})
	e.openAs(uri, "plaintext", "4 3\n1 2\n2 3\n3 4\n")
	if got := e.drain(publish); len(got) > 0 {
		t.Errorf("spoke of a graph: %s", got[0].Params)
	}
	e.change(uri, object{"text": cases.Read(t, "broken/snake-gap.in")})
	e.diagnostics(uri, "snake-gap")
	e.change(uri, object{"text": ""})
	e.diagnostics(uri, "missing-input")

	e.configure(object{"detect": false})
	e.heard(publish, `"uri":"`+uri+`","diagnostics":[]`)
	e.change(uri, object{"text": cases.Read(t, "sample.in")})
	if got := e.drain(publish); len(got) > 0 {
		t.Errorf("spoke with detection off: %s", got[0].Params)
	}
	e.openAs("file:///a.snake", "plaintext", "")
	e.diagnostics("file:///a.snake", "missing-input")
}
