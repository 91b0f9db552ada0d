// Package diagnose turns a layout into diagnostics and fixes. All the parser's wording is
// here. It never looks for another layout, and keeps nothing for the next edit.
package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// mostListed bounds a file's errors, and apart from them its warnings, that are put into
// words. A board at our limits has as many cells.
const mostListed = 10_000

type reporter struct {
	*lex.Tokens
	out              *syntax.File
	marks            []lex.Mark
	errors, warnings int
	hasError         []bool        // by case
	owned            []syntax.Span // by case: its numbers, and the rest of its first and last lines
}

// File reports on a text. It takes the marks for its own.
func File(t *lex.Tokens, marks []lex.Mark, l roles.Layout, wasUTF16 bool) *syntax.File {
	switch {
	case l.Foreign:
		return refuse(t.Text, syntax.MissingInput, "this is not a level file: it should hold T, then for each case `H W L K R N` and lines of two numbers")
	case len(l.Cases) > level.MaxCases:
		return refuse(t.Text, syntax.TooLarge, fmt.Sprintf("the file has more than %d cases", level.MaxCases))
	}
	r := &reporter{Tokens: t, marks: marks, hasError: make([]bool, len(l.Cases))}
	r.out = &syntax.File{Text: t.Text, Count: l.T(t), Cases: make([]syntax.Case, len(l.Cases))}
	if wasUTF16 {
		d := r.report(syntax.StrayCharacter, span(0, lex.RuneLen(t.Text)), "the file is UTF-16, which scanf cannot read")
		d.Fixes = []syntax.Fix{{Title: "Save as UTF-8", Safe: true}} // no edits: writing the decoded text does it
	}
	for i := range l.Cases {
		before := r.errors
		r.reportCase(&r.out.Cases[i], &l.Cases[i], i+1 < r.out.Count.Value)
		r.hasError[i] = r.errors > before
	}
	r.reportT(&l)
	if len(r.marks) > len(marks) { // titles have been added
		slices.SortStableFunc(r.marks, func(a, b lex.Mark) int { return cmp.Compare(a.Start, b.Start) })
	}
	r.findOwners()
	r.reportWords()
	r.reportMarks()

	r.out.Omitted = r.errors + r.warnings - len(r.out.Diagnostics)
	slices.SortStableFunc(r.out.Diagnostics, func(a, b syntax.Diagnostic) int { return cmp.Compare(a.Start, b.Start) })
	for i := range r.out.Diagnostics {
		if d := &r.out.Diagnostics[i]; d.Start < d.End { // an empty span marks what is absent before the first case
			d.Case = r.ownerOf(d.Start)
		}
	}
	for i := range r.out.Cases {
		if !r.hasError[i] {
			r.out.Cases[i].Level = new(r.out.Cases[i].Sketch())
		}
	}
	return r.out
}

// TooLarge is the report on a text that is too large to read.
func TooLarge(src string) *syntax.File {
	return refuse(src, syntax.TooLarge, fmt.Sprintf("the file is larger than %d MiB", level.MaxFileSize>>20))
}

func refuse(src string, code syntax.Code, message string) *syntax.File {
	return &syntax.File{Text: src, Diagnostics: []syntax.Diagnostic{{Code: code, Message: message}}}
}

// tally counts a diagnostic, and reports whether it is among those to list.
func (r *reporter) tally(code syntax.Code) bool {
	n := &r.warnings
	if code.Severity() == syntax.Error {
		n = &r.errors
	}
	*n++
	return *n <= mostListed
}

// add lists a diagnostic that has been counted. The pointer holds until the next add.
func (r *reporter) add(d syntax.Diagnostic) *syntax.Diagnostic {
	r.out.Diagnostics = append(r.out.Diagnostics, d)
	return &r.out.Diagnostics[len(r.out.Diagnostics)-1]
}

// report counts and adds, where a diagnostic is too cheap or too rare for its cost to matter.
func (r *reporter) report(code syntax.Code, at syntax.Span, format string, args ...any) *syntax.Diagnostic {
	if !r.tally(code) {
		return new(syntax.Diagnostic)
	}
	return r.add(syntax.Diagnostic{Span: at, Code: code, Message: fmt.Sprintf(format, args...)})
}

func (r *reporter) findOwners() {
	r.owned = make([]syntax.Span, len(r.out.Cases))
	from := r.out.Count.End
	for i := range r.out.Cases {
		c, until := r.out.Cases[i].Span, len(r.Text)
		if i+1 < len(r.out.Cases) {
			until = r.out.Cases[i+1].Start
		}
		r.owned[i] = span(c.Start, until)
		if at := strings.LastIndexAny(r.Text[from:c.Start], "\r\n"); at >= 0 {
			r.owned[i].Start = from + at + 1
		}
		if at := strings.IndexAny(r.Text[c.End:until], "\r\n"); at >= 0 {
			r.owned[i].End = c.End + at
		}
		from = c.End
	}
}

// ownerOf returns the number of the case at an offset, or 0 outside every case.
func (r *reporter) ownerOf(offset int) int {
	i := sort.Search(len(r.owned), func(i int) bool { return r.owned[i].End > offset })
	if i == len(r.owned) || offset < r.owned[i].Start {
		return 0
	}
	return i + 1
}

// invalidate notes an error at an offset in the case there, if there is one.
func (r *reporter) invalidate(offset int) {
	if number := r.ownerOf(offset); number > 0 {
		r.hasError[number-1] = true
	}
}

func span(start, end int) syntax.Span { return syntax.Span{Start: start, End: end} }

func link(d *syntax.Diagnostic, at syntax.Span, message string) {
	d.Related = append(d.Related, syntax.Link{Span: at, Message: message})
}

func offer(d *syntax.Diagnostic, title string, edits ...syntax.Edit) {
	d.Fixes = append(d.Fixes, syntax.Fix{Title: title, Edits: edits})
}

func replace(at syntax.Span, text string) syntax.Edit { return syntax.Edit{Span: at, NewText: text} }

func setTo(n syntax.Number, value int) syntax.Edit { return replace(n.Span, strconv.Itoa(value)) }

func removal(src string, at syntax.Span) syntax.Edit {
	return replace(span(text.Removal(src, at.Start, at.End)), "")
}
