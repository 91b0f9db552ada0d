// Package track carries a layout through edits, as an editor moves its marks. It keeps one
// invariant: a line whose role is known keeps its case, its section and, for a relation, its
// beans, until the author says otherwise. Only text that has no roles goes to package recovery.
//
//	diff.go       which lines an edit changed
//	lines.go      the new text's lines, each with the role that it had
//	cases.go      which case each new line belongs to
//	settle.go     what the author said of a case, and which beans its relations name
//	sections.go   which section each new line belongs to
package track

import (
	"slices"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/recovery"
	"snakels/parse/internal/roles"
)

// maxWords is the most text that is compared line by line, or kept during an act.
const maxWords = 1 << 20

// A State is what is known of a text that is being edited. The zero State has seen no text.
type State struct {
	last version
	// act is the author's latest act, such as typing a line. Each key is tracked from the
	// text before the act, so half-typed forms leave no trace. It may yet turn out to continue
	// the act before: what is typed in front of a line is a line of its own only after Enter.
	act, before edit
	enter       int // the offset at which the author last broke a line
	// seen has the layouts of recent texts, the newest last, so that an undo finds them.
	seen []memory
}

// A version is a text, and what its author means by it.
type version struct {
	text
	roles.Layout
	origin
}

// An origin has the hashes of the texts before the edit, and before the act, that made a version.
type origin struct{ beforeEdit, beforeAct uint64 }

type memory struct {
	hash uint64
	origin
	layout *roles.Layout
}

// follows reports whether a text is one edit or one act back.
func (o origin) follows(hash uint64) bool { return hash == o.beforeEdit || hash == o.beforeAct }

// Next returns the layout to show for the next version of the text, and the state that ends
// with it. began is the offset at which the edit began, or -1.
func (s State) Next(t *lex.Tokens, began int) (State, roles.Layout) {
	now := newText(t)
	if s.last.Tokens == nil {
		s.last = version{text: now, Layout: recovery.File(t)}
		s.remember()
		return s, s.last.Shown(t)
	}
	if 0 <= began && began < len(t.Text) && len(t.Text) > len(s.last.Text) && (t.Text[began] == '\n' || t.Text[began] == '\r') {
		s.enter = began
	}
	if now.hash == s.last.hash && !s.last.Foreign { // only blanks have changed
		s.last.text = now
		return s, s.last.Shown(t)
	}
	latest := newEdit(s.last, now, began)
	e, joined := s.act.continuedBy(latest)
	if !joined {
		s.before = s.act
	} else if e.removed == 0 {
		if e, joined = s.before.continuedBy(e); joined {
			s.before = edit{}
		}
	}
	e.enter = s.enter
	if m, ok := s.undoneTo(&latest); ok {
		s.last = version{now, s.last.withWrittenCounts(*m.layout, t), m.origin}
	} else {
		s.last = version{now, e.layout(), origin{s.last.hash, e.old.hash}}
		s.remember()
	}
	if s.act = e; s.last.beforeAct != e.old.hash || len(t.Words) > maxWords {
		s.act, s.before = edit{}, edit{} // it is undone, or the text before it is too large to keep
	}
	return s, s.last.Shown(t)
}

// continuedBy joins two edits if they are one act. Otherwise it returns the second.
func (e edit) continuedBy(next edit) (_ edit, joined bool) {
	atEnd := e.is.Start <= next.was.Start && next.was.End == e.is.End
	if e.removed+e.added == 0 || !e.moves && (e.removed > 1 && !e.isData(e.was.Start, e.was.End) || e.added+1 < e.is.Len()) {
		return next, false
	}
	whole, room := newEdit(e.old, next.now, e.began), max(1, e.removed)
	next.inRow = atEnd && e.added > e.removed && next.removed == 0
	switch {
	case whole.moves && (e.added == 0 || e.moves && max(e.is.Start, next.was.Start) < min(e.is.End, next.was.End)), // lines move on, or are pasted where they were cut
		e.added+whole.added == 0 && whole.isData(whole.was.Start, whole.was.End) && whole.is.Len() == 0,               // more lines go
		!e.moves && atEnd && e.added <= room && next.removed <= 1 && (e.added+next.added <= room || next.removed > 0): // a line is typed, or as many as just went
		return whole, true
	}
	return next, false
}

// undoneTo finds the earlier text that an undo or a redo returns to. An edit of one line
// takes back one act at most: if it gives a text from further back, it does so by chance.
func (s State) undoneTo(e *edit) (memory, bool) {
	i := slices.IndexFunc(s.seen, func(m memory) bool { return m.hash == e.now.hash })
	if i < 0 || s.seen[i].layout.Foreign {
		return memory{}, false
	}
	m := s.seen[i]
	inOneAct := s.last.follows(m.hash) || m.follows(s.last.hash) || m.beforeAct == s.last.beforeAct && e.removed == e.added
	return m, inOneAct || max(e.removed, e.added) > 1
}

// withWrittenCounts is given the layout that an undo returns to. An undo that changes a count
// cannot be told from typing it, so the count may still ask for a line or settle a doubt.
func (v version) withWrittenCounts(l roles.Layout, t *lex.Tokens) roles.Layout {
	l.Cases = slices.Clone(l.Cases)
	for i := range min(len(l.Cases), len(v.Cases)) {
		if d := l.Cases[i].Read(t); !d.AddsUp() && (len(d.Rivals) > 0 || len(d.Pairs) < d.Declared.Sum()) {
			notePending(&d, v.Cases[i].Header(v.Tokens))
		}
	}
	return l
}

// remember notes the last version, and forgets the oldest past a bound on their size.
func (s *State) remember() {
	const maxTexts, maxCases = 200, 1 << 15
	seen := slices.DeleteFunc(slices.Clone(s.seen), func(m memory) bool { return m.hash == s.last.hash })
	from, cases := len(seen), len(s.last.Cases)
	for from > 0 && len(seen)-from < maxTexts-1 && cases <= maxCases {
		from--
		cases += len(seen[from].layout.Cases)
	}
	s.seen = append(slices.Delete(seen, 0, from), memory{s.last.hash, s.last.origin, new(s.last.Layout)})
}

// layout returns what the author means by the new text. Where the judge finds other cases than
// the tracked ones, they stand if the author has set T to their number. In a valid text they also
// do if some lines had no roles to keep, or if one edit has led from a text that added up.
func (e *edit) layout() roles.Layout {
	t := e.now.Tokens
	tracked, ok := e.follow()
	if !ok {
		return recovery.File(t)
	}
	counted, ok := tracked.OtherCases(t)
	if !ok {
		return tracked
	}
	before, _ := roles.ByCounts(e.old.Tokens)
	isOdd := func(c roles.Case) bool {
		return c.Guessed || c.ByLines || c.Body-c.Start != 6 && !t.IsPlain(c.Start, c.Body)
	}
	noRoles := tracked.TLine != counted.TLine || slices.ContainsFunc(tracked.Cases, isOdd)
	rewritten := !e.moves && slices.EqualFunc(before.Cases, e.old.Cases, roles.SameBounds)
	if tracked.TPending || (noRoles || rewritten) && counted.Verify(t) {
		return tracked.Within(counted, false)
	}
	return tracked
}

// Accept returns the state in which case i was meant as the judge reads it.
func (s State) Accept(i int) State {
	l := s.last.Shown(s.last.Tokens)
	if i < 0 || i >= len(l.Cases) || l.Cases[i].Meant == nil {
		return s
	}
	for j, c := range l.Cases { // cases whose borders have moved can only be accepted together
		if l.Cases[j].Meant = nil; j != i && c.Meant != nil && roles.SameBounds(*c.Meant, c) {
			l.Cases[j] = *c.Meant
		}
	}
	s.last.Layout, s.act, s.before = l, edit{}, edit{}
	s.seen = slices.DeleteFunc(slices.Clone(s.seen), func(m memory) bool { return m.follows(s.last.hash) })
	s.remember()
	return s
}
