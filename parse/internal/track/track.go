// Package track carries a layout through edits, as an editor moves its marks. A line that an
// edit did not touch keeps its case and its section, and a new line is decided from its
// neighbours. Only text that has never had a layout goes to package recovery.
//
//	diff.go       which lines an edit changed
//	lines.go      the new text's lines, each with the role that it had
//	cases.go      which case each new line belongs to
//	sections.go   which section
//	relations.go  which beans the relations name
package track

import (
	"hash/maphash"
	"slices"
	"strings"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/recovery"
	"snakels/parse/internal/roles"
)

// A State is what is known of a text that is being edited. The zero State has seen no text.
type State struct {
	last version
	// current is all that has changed since the author began on the current line. Each key
	// on that line is tracked from that beginning, so half-typed forms leave no trace.
	current edit
	// seen has the layouts of recent texts, the newest last, so that an undo finds them.
	seen []seenText
}

type version struct {
	*lex.Tokens
	roles.Layout
}

type seenText struct {
	hash   uint64
	layout *roles.Layout
}

// Next returns the layout of the next version of the text, and the state that ends with it.
// began is the offset at which the edit began, or -1.
func (s State) Next(t *lex.Tokens, began int) (State, roles.Layout) {
	latest := edit{old: s.last, now: t, began: began}
	if s.last.Tokens != nil {
		latest.hunks, latest.enter = diff(s.last, t, began), s.enterAfter(t.Text, began)
		latest.breaks = lineBreaks(s.last.Text) != lineBreaks(t.Text)
	}
	e := s.current.continuedBy(latest)
	next := State{last: version{t, s.last.Layout}, current: e, seen: s.seen}
	if len(t.Words) > maxWords {
		next.current = edit{enter: e.enter} // the text before is too large to keep
	}
	hash := maphash.String(seed, t.Text)
	if i := slices.IndexFunc(s.seen, func(v seenText) bool { return v.hash == hash }); i >= 0 {
		next.last.Layout = *s.seen[i].layout
		return next, next.last.Layout
	}
	if onlyBlanks := s.last.Tokens != nil && len(latest.hunks) == 0; !onlyBlanks || s.last.Foreign {
		next.last.Layout = e.layout()
	}
	next.seen = remember(s.seen, seenText{hash, new(next.last.Layout)})
	return next, next.last.Layout
}

// continuedBy joins two edits if together they change one line, if the second pastes the
// line that the first cut, or if it splits the line that the first added. Otherwise it
// returns the second.
func (e edit) continuedBy(next edit) edit {
	if len(e.hunks) != 1 || len(next.hunks) > 1 || !e.isOneLine() {
		return next
	}
	whole := e
	whole.now, whole.hunks = next.now, diff(e.old, next.now, e.began)
	whole.enter, whole.breaks = next.enter, e.breaks || next.breaks
	if whole.isOneLine() || e.hasSize(1, 0) && whole.isMove() || e.hasSize(0, 1) && next.hasSize(1, 2) && whole.hasSize(0, 2) {
		return whole
	}
	return next
}

// isOneLine reports whether an edit adds, removes or retypes one line. A line that
// is deleted with its line break, and one that is then typed in its place, are two.
func (e *edit) isOneLine() bool {
	removed, added := e.size()
	return removed+added <= 1 || e.hasSize(1, 1) && len(e.hunks) == 1 && !e.breaks
}

func lineBreaks(text string) int { return strings.Count(text, "\n") + strings.Count(text, "\r") }

// enterAfter returns the offset at which the author last pressed Enter at the end of a line.
func (s State) enterAfter(text string, began int) int {
	atLineEnd := func(text string) bool { return began == len(text) || text[began] == '\n' || text[began] == '\r' }
	switch {
	case began < 0 || began > min(len(text), len(s.last.Text)):
	case len(text) > len(s.last.Text) && atLineEnd(text) && atLineEnd(s.last.Text):
		return began
	case began > s.current.enter:
		return s.current.enter
	}
	return 0
}

// layout returns the layout of the new text.
func (e *edit) layout() roles.Layout {
	tracked, ok := e.follow()
	if !ok {
		return recovery.File(e.now)
	}
	// The judge may find other cases than the tracked ones. Its cases win if they have no
	// error, or if the author has set T to their number.
	counted, addsUp := roles.ByCounts(e.now)
	sameBounds := func(a, b roles.Case) bool {
		return a.Start == b.Start && a.Body == b.Body && a.End == b.End && !a.ByLines
	}
	if !addsUp || slices.EqualFunc(tracked.Cases, counted.Cases, sameBounds) || !tracked.TPending && !counted.Verify(e.now) {
		return tracked
	}
	for _, c := range tracked.Cases {
		if i, found := (version{Layout: counted}).caseAt(c.Start); found && sameBounds(c, counted.Cases[i]) {
			counted.Cases[i] = c
		}
	}
	return counted
}

var seed = maphash.MakeSeed()

// remember appends to a copy, and forgets the oldest texts past a bound on their size.
func remember(seen []seenText, text seenText) []seenText {
	const maxTexts, maxCases = 200, 1 << 15
	from, cases := len(seen), len(text.layout.Cases)
	for from > 0 && len(seen)-from < maxTexts-1 && cases <= maxCases {
		from--
		cases += len(seen[from].layout.Cases)
	}
	return append(slices.Clip(seen[from:]), text)
}

// Accept returns the state in which case i was meant as the judge reads it.
func (s State) Accept(i int) State {
	if i < 0 || i >= len(s.last.Cases) || !s.last.Cases[i].RolesChanged {
		return s
	}
	s.last.Cases = slices.Clone(s.last.Cases)
	s.last.Cases[i], _ = roles.CaseByCounts(s.last.Tokens, s.last.Cases[i].Start)
	hash := maphash.String(seed, s.last.Text)
	others := slices.DeleteFunc(slices.Clone(s.seen), func(v seenText) bool { return v.hash == hash })
	s.current, s.seen = edit{}, remember(others, seenText{hash, new(s.last.Layout)})
	return s
}
