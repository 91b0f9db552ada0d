// Package parse reads level files of the judge problem HDU 2605 "Snake".
//
// It never fails and does no I/O: any bytes give a [File] with a span for every
// number, a [Diagnostic] for everything wrong and a [Level] for every sound case.
// It knows byte offsets, but nothing of editors' positions or of searching.
package parse

import (
	"cmp"
	"fmt"
	"slices"

	"snakels/internal/base/charset"
	"snakels/internal/base/limit"
)

// A File is the likeliest reading of a text.
type File struct {
	// Text is what all spans refer to: the source, decoded if it was UTF-16.
	Text string
	// Count is T, the declared number of cases.
	Count       Number
	Cases       []Case
	Diagnostics []Diagnostic // in the order of the text
	// Omitted counts the diagnostics past the first 10,000 errors and 10,000 warnings.
	Omitted int
}

// Parse reads a level file.
//
// The judge reads integers and ignores line breaks, and a file that is free of
// errors when read so is read so. Any other has an error. Its lines are then
// evidence, and the reading with the fewest slips wins.
func Parse(src []byte) *File {
	if len(src) > limit.FileSize {
		return refuseSize(string(src))
	}
	text, wasUTF16 := charset.Decode(src)
	r := newReader(lex(text))
	if wasUTF16 {
		d := r.found.report(StrayCharacter, Span{0, runeLen(text)}, "the file is UTF-16, which scanf cannot read")
		d.Fixes = []Fix{{Title: "Save as UTF-8", Safe: true}} // no edits: writing File.Text does it
	}
	t, sound := r.readAsJudge()
	if !sound {
		t = r.recover(t)
	}
	return r.file(t)
}

// A reader turns the words of one text into a [File].
type reader struct {
	*tokens
	memory      // empty but in an editor
	checker     checker
	found       findings
	weighed     findings
	weighedCase Case
	judged      map[int]verdict // by a case's first word
	recovery
}

func newReader(t *tokens) *reader {
	return &reader{tokens: t, checker: checker{text: t.text}, judged: map[int]verdict{}}
}

// file words what is wrong with the reading that won.
func (r *reader) file(t *trail) *File {
	switch {
	case r.isForeign(t):
		return refuse(r.text, MissingInput, "this is not a level file: it should hold T, then for each case `H W L K R N` and lines of two numbers")
	case t.cases > limit.Cases:
		return refuse(r.text, TooLarge, fmt.Sprintf("the file has more than %d cases", limit.Cases))
	}
	f := &File{Text: r.text, Count: t.opening.count, Cases: make([]Case, 0, t.cases)}
	broken := make([]bool, 1, t.cases+1) // by case, from 1
	lexed := len(r.marks)
	r.marks = append(r.marks, t.opening.titles...)
	steps := t.steps()
	for _, step := range steps {
		before := r.found.errors
		switch step.kind {
		case titleStep:
			r.marks = append(r.marks, mark{r.span(step.start, step.end), title})
		case caseStep:
			f.Cases = append(f.Cases, r.reportCase(step))
			broken = append(broken, r.found.errors > before)
		}
	}
	r.reportCount(t, steps)
	if len(r.marks) > lexed {
		slices.SortStableFunc(r.marks, func(a, b mark) int { return cmp.Compare(a.Start, b.Start) })
	}
	owner := newOwners(f)
	spoil := func(offset int) { broken[owner.of(offset)] = true }
	r.checkWords(spoil)
	r.checkMarks(f, owner, spoil)

	f.Diagnostics, f.Omitted = r.found.list, r.found.errors+r.found.warnings-len(r.found.list)
	slices.SortStableFunc(f.Diagnostics, func(a, b Diagnostic) int { return cmp.Compare(a.Start, b.Start) })
	for i := range f.Diagnostics {
		if d := &f.Diagnostics[i]; d.Start < d.End { // an empty span marks what is absent before the first case
			d.Case = owner.of(d.Start)
		}
	}
	for i := range f.Cases {
		if !broken[i+1] {
			f.Cases[i].Level = f.Cases[i].level()
		}
	}
	return f
}

func refuse(text string, code Code, message string) *File {
	return &File{Text: text, Diagnostics: []Diagnostic{{Code: code, Message: message}}}
}

func refuseSize(text string) *File {
	return refuse(text, TooLarge, fmt.Sprintf("the file is larger than %d MiB", limit.FileSize>>20))
}

// Integers reads a file that should hold only integers, such as an answer file,
// as tolerantly as [Parse] reads a level. It reports whether that is all it holds.
func Integers(src []byte) (values []int, ok bool) {
	text, _ := charset.Decode(src)
	t := lex(text)
	if !t.allValid(0, len(t.words)) || slices.ContainsFunc(t.marks, func(m mark) bool { return m.kind.code == BadNumber }) {
		return nil, false
	}
	values = slices.Grow(values, len(t.words))
	for _, w := range t.words {
		values = append(values, w.Value)
	}
	return values, true
}
