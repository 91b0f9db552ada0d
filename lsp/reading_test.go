package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"snakels/internal/testkit/randlevel"

	"github.com/google/go-cmp/cmp"
)

const smallCase = `1
3 4 3 2 1 1
1 3
1 2
1 1
3 1
3 4
2 1
2 2
`

// withHints shows smallCase as an editor does.
func (e *editor) withHints(visible extent) string {
	var edits []textEdit
	for _, hint := range as[[]struct {
		Position position
		Label    string
	}](e, e.ask("textDocument/inlayHint", about(testURI, object{"range": visible}))) {
		edits = append(edits, textEdit{extent{hint.Position, hint.Position}, "‹" + hint.Label + "›"})
	}
	return apply(smallCase, edits)
}

func TestInlayHints(t *testing.T) {
	e := start(t, setup{})
	e.open(smallCase)
	e.awaitTitles("6 steps")
	all := extent{at(0, 0), at(99, 0)}
	want := `‹T:›1
‹H:›3 ‹W:›4 ‹L:›3 ‹K:›2 ‹R:›1 ‹N:›1
1 3‹head›
1 2‹segment 2›
1 1‹tail›
3 1‹bean 1, locked by 2›
3 4‹bean 2›
2 1‹2 unlocks 1 (3 4 → 3 1)›
2 2‹wall›
`
	if diff := cmp.Diff(want, e.withHints(all)); diff != "" {
		t.Error(diff)
	}
	if got := e.withHints(extent{at(4, 0), at(5, 0)}); got != strings.Replace(smallCase, "1 1\n3 1", "1 1‹tail›\n3 1", 1) {
		t.Errorf("one line's hints:\n%s", got)
	}
	e.drain("workspace/inlayHint/refresh")
	e.configure(object{"inlayHints": object{"header": false, "roles": false, "answer": true}})
	e.heard("workspace/inlayHint/refresh", "")
	if got := e.withHints(all); got != strings.Replace(smallCase, "2 1 1\n", "2 1 1‹6 steps›\n", 1) {
		t.Errorf("only the answer:\n%s", got)
	}

	lensless := start(t, setup{capabilities: `{}`})
	lensless.open(smallCase)
	if lensless.lenses(); !strings.Contains(lensless.withHints(all), "‹6 steps›") {
		t.Error("a client without lenses gets no answer hint")
	}
}

func TestHover(t *testing.T) {
	e := start(t, setup{})
	hover := func(p position) string {
		return as[struct{ Contents struct{ Value string } }](t, e.ask("textDocument/hover", about(testURI, object{"position": p}))).Contents.Value
	}
	e.open(smallCase)
	e.awaitTitles("6 steps")
	want := "**Case 1: bean 1, locked by 2**\n```text\n" +
		"     1  2  3  4\n  1  >  >  @  .\n  2  .  #  .  .\n  3 [1] .  .  2\n2 unlocks 1\n```"
	if diff := cmp.Diff(want, hover(at(5, 3))); diff != "" {
		t.Error(diff)
	}
	for p, parts := range map[position][]string{
		at(1, 4): {"Case 1: 6 steps", "beans  2 → 1", "DLLL\n", "  3  1  *  *  2"},
		at(7, 0): {"2 unlocks 1**", "[1] .  . [2]"},
		at(8, 1): {"wall", "[#]"},
	} {
		for _, part := range parts {
			if got := hover(p); !strings.Contains(got, part) {
				t.Errorf("at %v no %q in\n%s", p, part, got)
			}
		}
	}
	e.retype("1\n100 100 1 2 0 0\n1 1\n90 90\n5 500\n")
	if got := hover(at(3, 0)); !strings.Contains(got, "[1]") || !strings.Contains(got, "bean 2 at 5 500") || len(got) > 2500 {
		t.Errorf("a large board with an error:\n%s", got)
	}
}

func TestSemanticTokens(t *testing.T) {
	e := start(t, setup{})
	e.open(strings.Replace(smallCase, "2 2", "  02  2", 1))
	data := as[struct{ Data []int }](t, e.ask("textDocument/semanticTokens/full", about(testURI, nil))).Data
	var got []string
	for token := range slices.Chunk(data, 5) {
		got = append(got, tokenLegend.TokenTypes[token[3]])
	}
	if want := []string{"keyword", "function", "string", "type", "comment"}; len(got) != 21 || !slices.Equal(slices.Compact(got), want) {
		t.Errorf("got %v", got)
	}
	if last := data[len(data)-10:]; !slices.Equal(last, []int{1, 2, 2, 3, 0, 0, 4, 1, 3, 0}) {
		t.Errorf("the wall's tokens are %v", last)
	}
}

func TestSymbolsAndFolding(t *testing.T) {
	type symbol struct {
		Name, ContainerName string
		Range               extent
		Children            []symbol
	}
	text := "2" + smallCase[1:] + easyCase
	e := start(t, setup{})
	e.open(text)
	var got []string
	for _, c := range as[[]symbol](t, e.ask("textDocument/documentSymbol", about(testURI, nil))) {
		for _, s := range append([]symbol{c}, c.Children...) {
			got = append(got, fmt.Sprintf("%s %d-%d", s.Name, s.Range.Start.Line, s.Range.End.Line))
		}
	}
	want := []string{"Case 1 1-8", "Snake 2-4", "Beans 5-6", "Relations 7-7", "Walls 8-8", "Case 2 9-11", "Snake 10-10", "Beans 11-11"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	folds := as[[]struct{ StartLine, EndLine int }](t, e.ask("textDocument/foldingRange", about(testURI, nil)))
	if fmt.Sprint(folds) != "[{1 8} {2 4} {5 6} {9 11}]" {
		t.Errorf("folds: %v", folds)
	}

	plain := start(t, setup{capabilities: `{}`})
	plain.open(text)
	if flat := as[[]symbol](t, plain.ask("textDocument/documentSymbol", about(testURI, nil))); len(flat) != len(want) || flat[7].ContainerName != "Case 2" {
		t.Errorf("flat symbols: %v", flat)
	}
}

func TestBeansAndTheirRelations(t *testing.T) {
	e := start(t, setup{})
	starts := func(method string, p position, withDeclaration bool) string {
		var list []position
		for _, l := range as[[]location](t, e.ask("textDocument/"+method, about(testURI, object{"position": p, "context": object{"includeDeclaration": withDeclaration}}))) {
			list = append(list, l.Range.Start)
		}
		return fmt.Sprint(list)
	}
	e.open(smallCase)
	got := []string{
		starts("definition", at(7, 0), false), starts("definition", at(7, 3), false), starts("definition", at(8, 0), false),
		starts("references", at(6, 2), false), starts("references", at(5, 0), true),
	}
	e.retype(strings.ReplaceAll(smallCase, "\n", " "))
	got = append(got, starts("definition", at(0, 34), false))
	if diff := cmp.Diff([]string{"[{6 0}]", "[{5 0}]", "[]", "[{7 0}]", "[{5 0} {7 2}]", "[{0 30}]"}, got); diff != "" {
		t.Error(diff)
	}
}

// A panic would come back as an error, which ask reports.
func TestEveryFeatureTakesAnyText(t *testing.T) {
	e, rng := start(t, setup{}), randlevel.Seeded(2)
	for range 300 {
		e.open(randlevel.Mangle(rng, "2"+smallCase[1:]+easyCase))
		p := at(rng.IntN(14), rng.IntN(6))
		params := about(testURI, object{"position": p, "range": extent{p, at(20, 0)}})
		for method := range strings.FieldsSeq("inlayHint hover semanticTokens/full documentSymbol foldingRange definition references codeAction formatting") {
			e.ask("textDocument/"+method, params)
		}
		e.ask(methodBoard, params)
	}
}
