package layout

import (
	"iter"
	"strconv"

	"snakels/parse"
)

// IsStructural reports whether a mistake casts doubt on which line is which.
func IsStructural(code parse.Code) bool {
	switch code {
	case parse.BadNumber, parse.MissingInput, parse.ExtraInput, parse.CountMismatch, parse.BadSize, parse.TooLarge:
		return true
	}
	return false
}

// Obstacle returns the diagnostic that forbids formatting a file, or nil. Where
// the numbers do not add up, the lines are the evidence for what went wrong.
func Obstacle(f *parse.File) *parse.Diagnostic {
	tidy := addsUp(f)
	for i, d := range f.Diagnostics {
		onlyASize := tidy && (d.Code == parse.BadSize || d.Code == parse.TooLarge)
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
			if c.Count(parse.Section(s)).Value != len(section) {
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

// Format returns the edits that give a file the plain layout, with each header on
// one line and eol at each line's end. It returns none if there is an [Obstacle].
func Format(f *parse.File, eol string) []parse.Edit {
	if Obstacle(f) != nil {
		return nil
	}
	var edits []parse.Edit
	for p := range pieces(f, eol, func(*parse.Case) bool { return false }) {
		if f.Text[p.Start:p.End] != p.NewText {
			edits = append(edits, p.Edit)
		}
	}
	return edits
}

// A piece is a number or the gap between two, with what it should be.
type piece struct {
	parse.Edit
	isNumber   bool
	caseNumber int
}

// pieces tiles the whole text. Since only gaps and spellings are rewritten, no
// number can be changed or dropped.
func pieces(f *parse.File, eol string, splitHeader func(*parse.Case) bool) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		at, caseNumber := 0, 0
		put := func(gap string, n parse.Number) bool {
			before := parse.Span{Start: at, End: n.Start}
			at = n.End
			return yield(piece{parse.Edit{Span: before, NewText: gap}, false, caseNumber}) &&
				yield(piece{parse.Edit{Span: n.Span, NewText: strconv.Itoa(n.Value)}, true, caseNumber})
		}
		more := put("", f.Count)
		for i := range f.Cases {
			c := &f.Cases[i]
			caseNumber++
			for j, n := range c.Header {
				gap := " "
				if j == 0 || j%2 == 0 && splitHeader(c) {
					gap = eol
				}
				more = more && put(gap, n)
			}
			for _, section := range c.Lines {
				for _, p := range section {
					more = more && put(eol, p[0]) && put(" ", p[1])
				}
			}
		}
		if more {
			yield(piece{parse.Edit{Span: parse.Span{Start: at, End: len(f.Text)}, NewText: eol}, false, caseNumber})
		}
	}
}
