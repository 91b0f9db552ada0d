package lsp

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
)

// swappedBean has a diagnostic with a link and a fix.
const swappedBean = "2\n1 3 1 1 0 0\n1 1\n3 1\n"

func TestAClientThatDeclaresNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		engine, held := heldEngine()
		e := start(t, setup{capabilities: `{}`, engine: engine})
		if got := e.open(swappedBean + hardCase).Diagnostics; len(got) != 1 || got[0].RelatedInformation != nil {
			t.Errorf("diagnostics: %+v", got)
		}
		if !strings.Contains(string(e.initResult), `"codeActionProvider":true`) {
			t.Errorf("it is told of kinds of action: %s", e.initResult)
		}
		search := receive(t, held)
		settle()
		search.finish <- nil
		e.ask("workspace/executeCommand", e.lenses()[0].Command)

		hover := as[struct{ Contents struct{ Kind, Value string } }](t, e.ask("textDocument/hover", about(testURI, object{"position": at(2, 0)})))
		if hover.Contents.Kind != "plaintext" || strings.Contains(hover.Contents.Value, "```") {
			t.Errorf("hover: %+v", hover)
		}
		symbols := as[[]struct{ Kind int }](t, e.ask("textDocument/documentSymbol", about(testURI, nil)))
		if fmt.Sprint(symbols) != "[{5} {18} {18} {5} {18} {18}]" {
			t.Errorf("symbols: %v", symbols)
		}
		if got := e.commands(at(3, 0)); len(got) > 0 {
			t.Errorf("it cannot edit, but is offered %+v", got)
		}
		offered := e.commands(at(5, 0))
		if len(offered) != 1 || !strings.Contains(string(e.ask("workspace/executeCommand", offered[0])), `"steps":18`) {
			t.Errorf("on a valid case it is offered %+v", offered)
		}
		e.wantNoRequests()
		if got := append(e.drain("$/progress"), e.drain(methodBoardChanged)...); len(got) > 0 {
			t.Errorf("it was sent %s", got[0].Method)
		}
	})
}

// commands fails on a code action literal, whose command is no string.
func (e *editor) commands(p position) []command {
	e.Helper()
	list := as[[]command](e, e.ask("textDocument/codeAction", about(testURI, object{"range": extent{p, p}, "context": object{}})))
	if slices.ContainsFunc(list, func(c command) bool { return c.Command == "" }) {
		e.Errorf("not all commands: %+v", list)
	}
	return list
}

func TestEachCapabilityIsUsedOnlyIfDeclared(t *testing.T) {
	const literals = `"codeActionLiteralSupport": {}`
	for _, c := range []struct{ method, sign, with, without string }{
		{"hover", `"markdown"`, `"contentFormat": ["html", "markdown", "plaintext"]`, `"contentFormat": ["plaintext", "markdown"]`},
		{"documentSymbol", `"kind":23`, `"symbolKind": {"valueSet": [5, 18, 23]}`, `"symbolKind": {"valueSet": [5, 18]}`},
		{"codeAction", `"isPreferred":true`, literals + `, "isPreferredSupport": true`, literals},
		{"codeAction", `"kind":"quickfix"`, literals, `"codeActionLiteralSupport": null`},
		{"foldingRange", `"startLine":4`, `"rangeLimit": 2`, `"rangeLimit": 1`},
		{"foldingRange", `"startLine":5`, `"rangeLimit": 3`, `"rangeLimit": 2`},
	} {
		for _, declared := range []string{c.with, c.without} {
			e := start(t, setup{capabilities: fmt.Sprintf(`{"textDocument": {%q: {%s}}}`, c.method, declared)})
			e.open(swappedBean + "1 3 2 0 0 0\n1 1\n1 2\n")
			got := e.ask("textDocument/"+c.method, about(testURI, object{"position": at(3, 0), "range": extent{at(3, 0), at(3, 0)}}))
			if strings.Contains(string(got), c.sign) != (declared == c.with) {
				t.Errorf("%s with %s: %s", c.method, declared, got)
			}
		}
	}
}

func TestAnAutomaticRequestLeavesTheLightBulbOff(t *testing.T) {
	e := start(t, setup{})
	e.open(strings.Replace(swappedBean, "1 1\n3", "1,1\n3", 1) + smallCase[2:])
	kinds := func(line, trigger int, only ...string) (kinds []string) {
		p := at(line, 0)
		context := object{"triggerKind": trigger, "only": json.RawMessage(asJSON(only))}
		for _, a := range as[[]action](t, e.ask("textDocument/codeAction", about(testURI, object{"range": extent{p, p}, "context": context}))) {
			kinds = append(kinds, a.Kind)
		}
		return slices.Compact(kinds)
	}
	const invoked, automatic = 1, 2
	for _, c := range []struct{ got, want []string }{
		{kinds(5, automatic), nil},
		{kinds(3, automatic), []string{"quickfix"}},
		{kinds(5, automatic, "source.fixAll"), []string{"source.fixAll"}}, // as on saving
		{kinds(5, invoked), []string{"source.fixAll", "", "refactor.rewrite"}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestTheServersCapabilities(t *testing.T) {
	e := start(t, setup{prepare: func(s *server) { s.version = "1.2.3" }})
	e.wantAtLeast("initialize", `{
		"serverInfo": {"name": "snakels", "version": "1.2.3"},
		"capabilities": {
			"positionEncoding": "utf-16",
			"textDocumentSync": {"openClose": true, "change": 2, "save": true},
			"codeLensProvider": {"resolveProvider": false},
			"codeActionProvider": {"codeActionKinds": ["quickfix", "refactor.rewrite", "source.fixAll"]},
			"semanticTokensProvider": {
				"full": true, "legend": {"tokenTypes": ["function", "string", "type", "comment", "keyword"], "tokenModifiers": []}
			},
			"inlayHintProvider": true, "hoverProvider": true, "documentSymbolProvider": true, "foldingRangeProvider": true,
			"definitionProvider": true, "referencesProvider": true, "documentFormattingProvider": true
		}
	}`, e.initResult)
}
