package edit

import (
	"errors"
	"fmt"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

const starter = "3 4 2 1 0 1\n1 2\n1 1\n3 4\n2 2\n"

// Start offers a first level to a file that has nothing else, or only a T.
func Start(f *parse.File) []Action {
	body := strings.TrimPrefix(f.Text, "\uFEFF")
	if t := strings.TrimSpace(body); t != "" && t != "0" && t != "1" {
		return nil
	}
	all := syntax.Span{Start: len(f.Text) - len(body), End: len(f.Text)}
	return []Action{{"Start with a small level", []syntax.Edit{{Span: all, NewText: strings.ReplaceAll("1\n"+starter, "\n", text.LineEnd(f.Text))}}, ScopeLine}}
}

// AddCase puts a small level after a case, counted from 1. After case 0 it starts a
// file that has none.
func AddCase(f *parse.File, after int) ([]syntax.Edit, error) {
	if start := Start(f); len(start) > 0 {
		return start[0].Edits, nil
	}
	switch {
	case after == 0:
		return nil, errors.New("the file is not empty, so no level can start it")
	case !f.Count.Valid:
		return nil, errors.New("fix T, the number of cases, first")
	case len(f.Cases) >= level.MaxCases:
		return nil, fmt.Errorf("snakels takes at most %d cases", level.MaxCases)
	}
	c, w := &f.Cases[after-1], writer{text: f.Text}
	w.set(f.Count, len(f.Cases)+1)
	w.insert(c.End, strings.ReplaceAll("\n"+strings.TrimSpace(starter), "\n", separatorOf(f, c)))
	return w.finish(), nil
}

// CaseAlone returns the text of a file that holds only case i, counted from 0.
func CaseAlone(f *parse.File, i int) string {
	end := text.LineEnd(f.Text)
	return "1" + end + textOf(f, i) + end
}

func textOf(f *parse.File, i int) string { return f.Text[f.Cases[i].Start:f.Cases[i].End] }

func hasCase(f *parse.File, i int) bool { return 0 <= i && i < len(f.Cases) }

func swapCases(f *parse.File, i, j int) ([]syntax.Edit, error) {
	if !hasCase(f, j) {
		return nil, errors.New("the case can move no further")
	}
	w := writer{text: f.Text}
	for _, pair := range [][2]int{{i, j}, {j, i}} {
		if err := requireClear(f, pair[0]); err != nil {
			return nil, err
		}
		w.edits = append(w.edits, syntax.Edit{Span: f.Cases[pair[0]].Span, NewText: textOf(f, pair[1])})
	}
	return w.finish(), nil
}
