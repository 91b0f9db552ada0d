package ide

import (
	"snakels/internal/answer"
	"snakels/internal/text"
	"snakels/parse/syntax"
	"snakels/solve"
)

// An Answer is what there is to say of a case. Its status may be any of the five.
type Answer struct {
	solve.Result
	Title string
}

// Answers has an entry for each case, given the results so far.
func (f *File) Answers(results []solve.Result) []Answer {
	errors := make([]int, len(f.Cases)+1)
	for _, d := range f.Diagnostics {
		if d.Code.Severity() == syntax.Error {
			errors[d.Case]++
		}
	}
	answers := make([]Answer, len(f.Cases))
	for i, r := range results {
		switch invalid := (solve.Result{Status: solve.Invalid}); {
		case errors[i+1] > 0:
			answers[i] = Answer{invalid, "Fix " + text.Count(errors[i+1], "error") + " to solve"}
		case f.Cases[i].Level == nil: // past the errors that are listed
			answers[i] = Answer{invalid, "Fix the errors to solve"}
		case r.Status == solve.Solved, r.Status == solve.Unsolvable, r.Status == solve.GaveUp:
			answers[i] = Answer{r, answer.Title(r)}
		default:
			answers[i] = Answer{solve.Result{Status: solve.Solving}, "Solving…"}
		}
	}
	return answers
}

// LensSpan is where the answer of case i goes: its header, but only one line of it.
func (f *File) LensSpan(i int) syntax.Span {
	header := f.Cases[i].HeaderSpan()
	header.End = min(header.End, f.wholeLines(point(header.Start)).End)
	return header
}

// FirstError returns where to start fixing case i, if it needs it.
func (f *File) FirstError(i int) (syntax.Span, bool) {
	for _, d := range f.Diagnostics {
		if d.Case == i+1 && d.Code.Severity() == syntax.Error {
			return d.Span, true
		}
	}
	return syntax.Span{}, false
}
