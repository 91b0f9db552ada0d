package diagnose

import (
	"fmt"
	"strconv"

	"snakels/internal/text"
	"snakels/parse/internal/check"
	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// This file reports lines that have the wrong number of numbers, and T. A line with a word
// that is no number is left to bad-number.

var (
	headerNames    = [6]string{"H", "W", "L", "K", "R", "N"}
	headerMeanings = [6]string{"the height", "the width", "the snake's length", "the number of beans", "the number of relations", "the number of walls"}
)

// reportHeader says what a header lacks, or has too much of.
func (r *reporter) reportHeader(d *roles.Content) {
	words, gap := d.Body-d.Start, d.Gap()
	switch {
	case words == 6 || !r.AllValid(d.Start, d.Body):
	case words == 0:
		r.report(syntax.MissingInput, r.Span(d.Start, r.LineEnd(d.Start)), "a case starts with a header, H W L K R N, but this one has none")
	case words > 6:
		r.reportExtra(d.Start+gap, d.Start+gap+words-6, "a header is H W L K R N, but this one has %s more", text.Count(words-6, "number"))
	default:
		found := r.report(syntax.MissingInput, r.Span(d.Start, d.Body), "a header is H W L K R N, but this one lacks %s",
			text.List(headerNames[gap:gap+6-words], "and"))
		if d.Body == d.End {
			found.Message += "; next: " + headerNames[gap] + ", " + headerMeanings[gap]
		} else if words == 5 && gap >= 2 && d.Counts[syntax.Snake] > 0 && d.Counts[gap-2] <= check.HeaderBounds[gap].Most { // the lines give the count
			count := strconv.Itoa(d.Counts[gap-2])
			// It goes on the line of the other number of its pair.
			insertion := replace(d.Header[gap].Span, " "+count)
			if gap%2 == 0 {
				insertion = replace(span(d.Header[gap+1].Start, d.Header[gap+1].Start), count+" ")
			}
			offer(found, "Insert "+headerNames[gap]+" = "+count, insertion)
		}
	}
}

func (r *reporter) reportOddLine(line roles.OddLine) {
	switch first := r.Words[line.Start]; {
	case line.Skipped && !first.Valid:
		r.addTitle(line.Start, line.End)
	case !r.AllValid(line.Start, line.End):
	case line.Len() > 2:
		r.reportExtra(line.Start+2, line.End, "this line has %d numbers, but takes two", line.Len())
	default:
		if found := r.report(syntax.MissingInput, first.Span, "this line has one number, but needs two"); line.Skipped {
			offer(found, "Remove this line", removal(r.Text, first.Span))
		}
	}
}

func (r *reporter) reportExtra(start, end int, format string, args ...any) {
	at := r.Span(start, end)
	offer(r.report(syntax.ExtraInput, at, format, args...), "Remove the extra numbers", removal(r.Text, at))
}

func (r *reporter) addTitle(start, end int) {
	r.marks = append(r.marks, lex.Mark{Span: r.Span(start, end), Kind: lex.Title})
}

// reportT reports what is wrong with T, and the lines that stand between cases.
func (r *reporter) reportT(l *roles.Layout) {
	cases := roles.CaseCount{All: len(l.Cases), Pasted: r.reportStrays(l)}
	for i := range l.Cases {
		if l.Cases[i].IsPartialHeader(r.Tokens) {
			cases.Partial++
		}
	}
	count, actual := r.out.Count, strconv.Itoa(cases.All)
	switch {
	case l.TLine.Len() == 0 && cases.All == 0:
		r.report(syntax.MissingInput, syntax.Span{}, "the file has no numbers: it starts with T, the number of cases")
	case l.TLine.Len() == 0:
		at := span(r.out.Cases[0].Start, r.out.Cases[0].Start)
		found := r.report(syntax.MissingInput, at, "T, the number of cases, is missing: the file starts with a header")
		offer(found, "Insert T = "+actual, replace(at, actual+text.LineEnd(r.Text)))
	case cases.Contradicts(count):
		found := r.report(syntax.CountMismatch, count.Span, "T says %s, but the file has %d", text.Count(count.Value, "case"), cases.All)
		offer(found, "Set T to "+actual, setTo(count, cases.All))
		if cases.All < count.Value && (cases.All == 0 || !r.hasError[cases.All-1]) {
			found.Message += fmt.Sprintf("; next: case %d of %d, as `H W L K R N`", cases.All+1, count.Value)
		}
	}
	if code := check.CaseBounds.Check(count); code != "" && (cases.All < count.Value || !cases.Contradicts(count)) {
		r.report(code, count.Span, "T, the number of cases, is %s", outOfBounds(count, code, check.CaseBounds))
	}
	if l.TLine.Len() > 1 && r.AllValid(l.TLine.Start+1, l.TLine.End) {
		r.reportExtra(l.TLine.Start+1, l.TLine.End, "the first line holds only T, the number of cases")
	}
}

// reportStrays reports the T lines of pasted files as one slip, and returns their sum.
func (r *reporter) reportStrays(l *roles.Layout) (pasted int) {
	var found *syntax.Diagnostic
	for _, start := range l.Strays(r.Tokens) {
		word := r.Words[start]
		if !word.Valid {
			r.addTitle(start, r.LineEnd(start))
			continue
		}
		if found == nil {
			found = r.report(syntax.ExtraInput, word.Span, "this looks like the T line of a pasted file, but a file has only one T, at its top")
			if r.out.Count.Valid && r.out.Count.Value != len(l.Cases) {
				offer(found, "Remove the pasted T line and set T to "+strconv.Itoa(len(l.Cases)), setTo(r.out.Count, len(l.Cases)))
			} else {
				offer(found, "Remove the pasted T line")
			}
		}
		found.Fixes[0].Edits = append(found.Fixes[0].Edits, removal(r.Text, word.Span))
		pasted += word.Value
	}
	return pasted
}
