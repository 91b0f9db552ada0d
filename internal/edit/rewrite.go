package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A Draft is a level that is being changed.
type Draft struct {
	level.Level
	Note string // tells of a loss that the user may not have meant
}

// A Change alters a draft, or says why it cannot.
type Change func(*Draft) error

// Case returns the edits that make a change to case i, counted from 0, and the change's note.
// The case may break the puzzle's rules, but it must be clear which line is which.
func Case(f *parse.File, i int, change Change) (edits []syntax.Edit, note string, err error) {
	var l Draft
	if l.Level, err = draft(f, i); err == nil {
		err = change(&l)
	}
	if err != nil {
		return nil, "", err
	}
	c := &f.Cases[i]
	w := writer{text: f.Text, separator: separatorOf(f, c), kept: c.Header[5].End}
	sections := format.Sections(l.Level)
	for j, value := range [6]int{l.Height, l.Width, len(sections[0]), len(sections[1]), len(sections[2]), len(sections[3])} {
		w.set(c.Header[j], value)
	}
	for s, section := range sections {
		w.rewrite(c.Lines[s], section)
	}
	return w.finish(), l.Note, nil
}

// Valid returns the level of case i, if it has no error and can be rewritten.
func Valid(f *parse.File, i int) (level.Level, error) {
	if f.Cases[i].Level == nil {
		return level.Level{}, errors.New("fix the case's errors first")
	}
	return draft(f, i)
}

// requireClear fails unless it is clear which of a case's lines is which.
func requireClear(f *parse.File, i int) error {
	for _, d := range f.Diagnostics {
		if d.Case == i+1 && isUnclear(d) {
			return errors.New("fix this first: " + d.Message)
		}
	}
	if f.Omitted > 0 && f.Cases[i].Level == nil {
		return errors.New("the file has too many errors to list this case's: fix some first")
	}
	return nil
}

// isUnclear includes a line whose role changed: rewriting it would settle that in silence.
func isUnclear(d syntax.Diagnostic) bool {
	return format.IsStructural(d.Code) || d.Code == syntax.RoleChanged
}

// draft returns a copy of a case's level that is safe to change.
func draft(f *parse.File, i int) (level.Level, error) {
	if err := requireClear(f, i); err != nil {
		return level.Level{}, err
	}
	l := f.Cases[i].Sketch()
	l.Snake, l.Beans, l.Walls = slices.Clone(l.Snake), slices.Clone(l.Beans), slices.Clone(l.Walls)
	l.Relations = slices.Clone(l.Relations)
	return l, nil
}

// separatorOf returns what goes before a new record: a case on one line stays so.
func separatorOf(f *parse.File, c *parse.Case) string {
	if !strings.ContainsAny(f.Text[c.Start:c.End], "\r\n") {
		return " "
	}
	return text.LineEnd(f.Text)
}

type writer struct {
	text, separator string
	kept            int // the end of the last record that stays, where a new one goes
	edits           []syntax.Edit
}

func (w *writer) set(n syntax.Number, value int) {
	if n.Value != value {
		w.edits = append(w.edits, syntax.Edit{Span: n.Span, NewText: strconv.Itoa(value)})
	}
}

func (w *writer) insert(at int, text string) {
	w.edits = append(w.edits, syntax.Edit{Span: syntax.Span{Start: at, End: at}, NewText: text})
}

func (w *writer) remove(at syntax.Span) {
	at.Start, at.End = text.Removal(w.text, at.Start, at.End)
	w.edits = append(w.edits, syntax.Edit{Span: at})
}

// rewrite touches no line that can stay, if lines were only added or only removed.
func (w *writer) rewrite(have []syntax.Pair, want [][2]int) {
	for len(have)+len(want) > 0 {
		same := len(have) > 0 && len(want) > 0 && want[0] == [2]int{have[0][0].Value, have[0][1].Value}
		switch {
		case same || len(have) == len(want):
			w.set(have[0][0], want[0][0])
			w.set(have[0][1], want[0][1])
			w.kept, have, want = have[0][1].End, have[1:], want[1:]
		case len(have) > len(want):
			w.remove(have[0].Span())
			have = have[1:]
		default:
			w.insert(w.kept, fmt.Sprintf("%s%d %d", w.separator, want[0][0], want[0][1]))
			want = want[1:]
		}
	}
}

// finish orders the edits and joins those that touch.
func (w *writer) finish() []syntax.Edit {
	slices.SortStableFunc(w.edits, func(a, b syntax.Edit) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End))
	})
	var joined []syntax.Edit
	for _, e := range w.edits {
		if n := len(joined); n > 0 && e.Start <= joined[n-1].End {
			joined[n-1].End = max(joined[n-1].End, e.End)
			joined[n-1].NewText += e.NewText
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}
