package lsp

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func titlesOf(actions []action) (titles []string) {
	for _, a := range actions {
		titles = append(titles, a.Title)
	}
	return titles
}

func TestCodeActions(t *testing.T) {
	e := start(t, setup{})
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(smallCase) }
	for _, c := range []struct {
		text        string
		line        int
		title, want string
	}{
		{replaced("3 4\n", "4 3\n"), 6, "Swap row and column", smallCase},
		{smallCase + "2 3\n", 9, "Set N to 2", replaced("1 1\n1 3", "1 2\n1 3") + "2 3\n"},
		{replaced("2 2", "2,2"), 0, "Apply all safe fixes", smallCase},
		{smallCase, 5, "Remove bean 1", replaced("3 2 1 1", "3 1 0 1", "3 1\n", "", "\n2 1\n", "\n")},
		{smallCase, 8, "Add a wall at 3 2", replaced("2 1 1", "2 1 2") + "3 2\n"},
		{smallCase, 1, "Reverse the snake", replaced("1 3\n1 2\n1 1", "1 1\n1 2\n1 3")},
		{smallCase, 3, "Duplicate case 1", "2" + smallCase[1:] + smallCase[2:]},
		{smallCase, 3, "Delete case 1", "0\n"},
		{"@.1\n\n", 2, "Convert the picture to the judge's format", "1\n" + easyCase},
		{"\n", 0, "Start with a small level", "1\n3 4 2 1 0 1\n1 2\n1 1\n3 4\n2 2\n"},
	} {
		for _, eol := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll(c.text, "\n", eol)
			e.open(text)
			actions := e.actions(testURI, at(c.line, 0), "quickfix", "source", "refactor")
			i := slices.Index(titlesOf(actions), c.title)
			if i < 0 {
				t.Errorf("no %q in %q", c.title, titlesOf(actions))
			} else if diff := cmp.Diff(strings.ReplaceAll(c.want, "\n", eol), apply(text, actions[i].Edit.Changes[testURI])); diff != "" {
				t.Errorf("%s: %s", c.title, diff)
			}
		}
	}
}

func TestFixAllIsOnlyTheSafeFixes(t *testing.T) {
	e := start(t, setup{})
	text := strings.NewReplacer("3 4 3 2 1 1", "3,4,3,2,1,1", "3 4\n", "4 3\n").Replace(smallCase)
	e.open(text)
	actions := e.actions(testURI, at(3, 0), "source")
	if len(actions) != 1 || actions[0].Kind != "source.fixAll" || apply(text, actions[0].Edit.Changes[testURI]) != strings.ReplaceAll(text, ",", " ") {
		t.Errorf("got %+v", actions)
	}
}

func TestFormatting(t *testing.T) {
	e := start(t, setup{})
	for text, want := range map[string]string{
		"\r\n1\r\n1  3\r\n1 01\r\n0 0 1 1\t1 4": "1\r\n1 3 1 1 0 0\r\n1 1\r\n1 4\r\n",
		"1\n1  3 1 1 0 0\n1 1\n":                "1\n1  3 1 1 0 0\n1 1\n",
	} {
		e.open(text)
		if got := apply(text, as[[]textEdit](t, e.ask("textDocument/formatting", about(testURI, nil)))); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
