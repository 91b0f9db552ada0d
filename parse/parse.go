// Package parse reads level files of the judge problem HDU 2605 "Snake".
//
// It never fails and does no I/O: any bytes give a [File] with a span for every
// number, a [Diagnostic] for every mistake and a [Level] for every sound case.
// It knows byte offsets, but nothing of editors' positions or of searching.
package parse

import (
	"cmp"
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
}

// Parse reads a level file.
//
// The judge reads integers and ignores line breaks, and a file that is free of
// errors when read so is read so. Otherwise lines are evidence, and the reading
// with the fewest mistakes wins.
func Parse(src []byte) *File {
	if len(src) > limit.FileSize {
		return refuse(string(src), "the file is larger than %d MiB", limit.FileSize>>20)
	}
	var found findings
	text, wasUTF16 := charset.Decode(src)
	if wasUTF16 {
		d := found.add(StrayCharacter, Span{0, runeLen(text)}, "the file is UTF-16, which scanf cannot read")
		d.Fixes = []Fix{{Title: "Save as UTF-8", Safe: true}} // no edits: writing File.Text does it
	}
	r := &reader{tokens: lex(text), asJudged: map[int]*reading{}}
	defer r.release()
	r.findAnchors()
	best := r.readAsJudge()
	if best == nil {
		best = r.readByLines()
	}
	if best.cases > limit.Cases {
		return refuse(text, "the file has more than %d cases", limit.Cases)
	}

	f := &File{Text: text}
	readings := best.readings()
	f.Count = r.checkCaseCount(best.opening, len(readings), &found)
	marks := slices.Concat(r.marks, best.opening.titles)
	f.Cases = make([]Case, len(readings))
	for i, c := range readings {
		f.Cases[i] = c.Case
		found = append(found, c.found...)
		marks = append(marks, c.titles...)
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.Start, b.Start) })
	owner := newOwners(f)
	r.checkWords(marks, &found)
	checkMarks(text, marks, owner, &found)
	f.finish(found, owner)
	return f
}

func refuse(text, format string, args ...any) *File {
	var found findings
	found.add(TooLarge, Span{}, format, args...)
	return &File{Text: text, Diagnostics: found}
}

// Integers reads a file that should hold only integers, such as an answer file,
// as tolerantly as [Parse] reads a level. It reports whether that is all it holds.
func Integers(src []byte) (values []int, ok bool) {
	text, _ := charset.Decode(src)
	t := lex(text)
	defer t.release()
	if !t.allValid(0, len(t.words)) || slices.ContainsFunc(t.marks, func(m mark) bool { return m.kind.code == BadNumber }) {
		return nil, false
	}
	for _, w := range t.words {
		values = append(values, w.Value)
	}
	return values, true
}

// finish files each diagnostic under its case and makes the sound cases' levels.
func (f *File) finish(found findings, owner owners) {
	slices.SortStableFunc(found, func(a, b Diagnostic) int { return cmp.Compare(a.Start, b.Start) })
	f.Diagnostics = found
	broken := make([]bool, len(f.Cases)+1)
	for i := range found {
		d := &found[i]
		if d.Start < d.End { // an empty span marks what is absent before the first case
			d.Case = owner.of(d.Start)
		}
		broken[d.Case] = broken[d.Case] || d.Code.Severity() == Error
	}
	for i := range f.Cases {
		if !broken[i+1] {
			f.Cases[i].Level = f.Cases[i].level()
		}
	}
}
