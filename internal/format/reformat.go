package format

import (
	"iter"
	"strconv"
	"strings"

	"snakels/parse"
	"snakels/parse/syntax"
)

// IsStructural reports whether a diagnostic casts doubt on which line is which.
func IsStructural(code syntax.Code) bool {
	switch code {
	case syntax.BadNumber, syntax.MissingInput, syntax.ExtraInput, syntax.CountMismatch, syntax.BadSize, syntax.TooLarge:
		return true
	}
	return false
}

// Obstacle returns the diagnostic that forbids formatting a file, or nil. Where
// the numbers do not add up, the lines are the evidence for what went wrong.
func Obstacle(f *parse.File) *syntax.Diagnostic {
	tidy := addsUp(f)
	for i, d := range f.Diagnostics {
		onlyASize := tidy && (d.Code == syntax.BadSize || d.Code == syntax.TooLarge)
		if IsStructural(d.Code) && !onlyASize {
			return &f.Diagnostics[i]
		}
	}
	return nil
}

// addsUp reports whether the file has just the lines that it declares. A count
// that is at fault in itself is not also reported as a mismatch.
func addsUp(f *parse.File) bool {
	for _, c := range f.Cases {
		end := c.Header[5].End
		for s, section := range c.Lines {
			if c.Count(syntax.Section(s)).Value != len(section) {
				return false
			}
			if len(section) > 0 {
				end = section[len(section)-1][1].End
			}
		}
		if end != c.End {
			return false
		}
	}
	return f.Count.Valid && f.Count.Value == len(f.Cases)
}

// Edits returns the edits that give a file the plain layout, with each header on
// one line and eol at each line's end. It returns none if there is an [Obstacle].
func Edits(f *parse.File, eol string) []syntax.Edit {
	if Obstacle(f) != nil {
		return nil
	}
	var edits []syntax.Edit
	for p := range pieces(f, eol, false) {
		if f.Text[p.Start:p.End] != p.NewText {
			edits = append(edits, p.Edit)
		}
	}
	return edits
}

// Formatted returns the text that the edits of [Format] give, with LF, at a
// fraction of their memory.
func Formatted(f *parse.File) string { return joined(f, false) }

func joined(f *parse.File, splitHeaders bool) string {
	if Obstacle(f) != nil {
		return f.Text
	}
	var b strings.Builder
	b.Grow(len(f.Text) + 1)
	for p := range pieces(f, "\n", splitHeaders) {
		b.WriteString(p.NewText)
	}
	return b.String()
}

// A piece is a number or the gap between two, with what it should be.
type piece struct {
	syntax.Edit
	caseNumber int
	isNumber   bool
	inHeader   bool // is a gap between two of a header's pairs
}

// pieces tiles the whole text. Since only gaps and spellings are rewritten, no
// number can be changed or dropped.
func pieces(f *parse.File, eol string, splitHeaders bool) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		at, caseNumber := 0, 0
		put := func(gap string, inHeader bool, n syntax.Number) bool {
			before := syntax.Span{Start: at, End: n.Start}
			at = n.End
			return yield(piece{Edit: syntax.Edit{Span: before, NewText: gap}, caseNumber: caseNumber, inHeader: inHeader}) &&
				yield(piece{Edit: syntax.Edit{Span: n.Span, NewText: strconv.Itoa(n.Value)}, caseNumber: caseNumber, isNumber: true})
		}
		more := put("", false, f.Count)
		for i := range f.Cases {
			c := &f.Cases[i]
			caseNumber++
			for j, n := range c.Header {
				gap := " "
				if j == 0 || j%2 == 0 && splitHeaders {
					gap = eol
				}
				more = more && put(gap, j == 2 || j == 4, n)
			}
			for _, section := range c.Lines {
				for _, p := range section {
					more = more && put(eol, false, p[0]) && put(" ", false, p[1])
				}
			}
		}
		if more {
			yield(piece{Edit: syntax.Edit{Span: syntax.Span{Start: at, End: len(f.Text)}, NewText: eol}, caseNumber: caseNumber})
		}
	}
}
