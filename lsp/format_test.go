package lsp

import (
	"strings"
	"testing"

	"snakels/internal/testkit/cases"
)

func TestARefusedFormatSaysWhyOnce(t *testing.T) {
	e := start(t, setup{})
	const short = "1\n1  3 1 1 0 1\n1 1\n1 3\n"
	e.open("")
	for _, step := range []struct{ text, want string }{
		{"\n", ""},
		{short, "Untitled-1 is not formatted: line 2 needs fixing first: "},
		{short, ""},
		{"\n" + strings.Replace(short, "0 1", "0 2", 1), ""},
		{"1\n1  3 1 1 0 0\n1 1\n1 x\n", "line 4 needs"},
		{"1\n" + easyCase, ""},
		{"1\n1  3 1 1 0 0\n1 1\n1 x\n", "line 4 needs"},
	} {
		e.retype(step.text)
		if got := e.ask("textDocument/formatting", about(testURI, nil)); string(got) != "[]" {
			t.Errorf("%q got the edits %s", step.text, got)
		}
		said := e.drain("window/showMessage")
		if len(said) != min(1, len(step.want)) || len(said) == 1 && !strings.Contains(string(said[0].Params), step.want) {
			t.Errorf("%q: got %s, want %q", step.text, asJSON(said), step.want)
		}
	}
	e.ask("textDocument/formatting", about(testURI, object{"options": object{"explain": true}}))
	e.heard("window/showMessage", "line 4 needs")
}

func TestOnlyALevelIsRewritten(t *testing.T) {
	e := start(t, setup{})
	for _, text := range []string{
		"int DR[4] = {-1, 0, 1, 0};\n1, 2, 3\n",
		"1,2\n2,3\n3,4\n",
		"1\n9,9,2,2,0,0\n50,60\n70,80\n90,10\n20,30\n",
		"1\n9  9 2 2 0 0\n50 60\n70 80\n90 10\n20 30\n",
	} {
		e.open(text)
		if got := e.actions(testURI, at(0, 0), "source.fixAll"); len(got) > 0 {
			t.Errorf("%q would be fixed: %+v", text, got)
		}
		if got := e.ask("textDocument/formatting", about(testURI, nil)); string(got) != "[]" {
			t.Errorf("%q would be formatted: %s", text, got)
		}
	}
	e.heard("window/showMessage", "does not look like a level")
}

func TestAFloodOfEditsIsSentAsOne(t *testing.T) {
	e := start(t, setup{engine: &instantEngine})
	text := "1000\n" + strings.Repeat(cases.Read(t, "sample.in")[2:], 1000)
	e.open(text)
	want := apply(text, as[[]textEdit](t, e.ask("textDocument/formatting", about(testURI, nil))))
	text = strings.ReplaceAll(text, " ", "  ")
	e.open(text)
	edits := as[[]textEdit](t, e.ask("textDocument/formatting", about(testURI, nil)))
	if len(edits) != 1 || apply(text, edits) != want {
		t.Errorf("%d edits", len(edits))
	}
}
