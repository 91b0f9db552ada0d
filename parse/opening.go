package parse

import (
	"fmt"
	"strconv"

	"snakels/internal/base/english"
	"snakels/internal/base/lines"
)

// An opening is one way to read what comes before the first case.
type opening struct {
	count   Number // T
	missing bool
	extra   Span // numbers after T on its line that belong to no case
	titles  []mark
	end     int
	cost    int
}

func (r *reader) openings() []*opening {
	var titles []mark
	first := 0
	for ; first < len(r.words) && r.isTitle(first) && len(titles) < mostListed; first = r.lineEnd(first) {
		titles = append(titles, mark{r.span(first, r.lineEnd(first)), title})
	}
	// If the numbers start with a case, T is either the last bad word or absent.
	all := []*opening{{missing: true, titles: titles, end: first, cost: costSlip}}
	if first > 0 && r.atLineStart(first-1) {
		all[0] = &opening{count: r.words[first-1], titles: titles[:len(titles)-1], end: first, cost: costHint}
	}
	if first < len(r.words) {
		plain := &opening{count: r.words[first], titles: titles, end: first + 1}
		if end := r.lineEnd(first); !r.lined && (first+6 > len(r.words) || !r.admitsHeader(first)) || r.lined && end == first+1 {
			all = all[:0]
		} else if r.lined {
			all = append(all, &opening{count: plain.count, titles: titles, extra: r.span(first+1, end), end: end, cost: costSlip * (end - first - 1)})
		}
		all = append([]*opening{plain}, all...)
	}
	for _, o := range all {
		if r.openingConflicts(o) {
			o.cost += costForgetting
		}
	}
	return all
}

// isTitle reports whether a line is short and starts with a bad word. The lexer has
// taken out the longer titles.
func (r *reader) isTitle(start int) bool { return !r.words[start].Valid && r.lineEnd(start)-start <= 2 }

// reportCount reports what is wrong with T.
func (r *reader) reportCount(t *trail, steps []*step) {
	o, cases := t.opening, strconv.Itoa(t.cases)
	switch {
	case o.missing && t.cases == 0:
		r.found.report(MissingInput, Span{}, "the file has no numbers: it starts with T, the number of cases")
	case o.missing:
		at := Span{r.words[o.end].Start, r.words[o.end].Start}
		r.found.report(MissingInput, at, "T, the number of cases, is missing: the file starts with a header").
			fix("Insert T = "+cases, Edit{at, cases + lines.Ending(r.text)})
	case t.miscounted():
		d := r.found.report(CountMismatch, o.count.Span, "T says %s, but the file has %d", english.Count(o.count.Value, "case"), t.cases)
		d.fix("Set T to "+cases, setTo(o.count, t.cases))
		if t.cases < o.count.Value && (t.cases == 0 || r.judged[t.last.start] > faulty && !t.last.open) {
			d.Message += fmt.Sprintf("; next: case %d of %d, as `H W L K R N`", t.cases+1, o.count.Value)
		}
		if o.count.Value > caseBounds.judge && t.cases < o.count.Value {
			caseBounds.check(o.count, &r.found)
		}
	default:
		caseBounds.check(o.count, &r.found)
	}
	if o.extra != (Span{}) && r.allValid(o.end-1, o.end) {
		r.found.report(ExtraInput, o.extra, "the first line holds only T, the number of cases").
			fix("Remove the extra numbers", removal(r.text, o.extra))
	}
	if r.after != nil && o.end > 0 && !o.missing && o.extra == (Span{}) {
		r.after[o.end-1] = tag{role: countRole, known: o.count.Valid && r.atLineStart(o.end)}
	}
	r.reportPasted(t, steps)
}

// reportPasted reports the T lines of pasted files as one slip.
func (r *reader) reportPasted(t *trail, steps []*step) {
	var d *Diagnostic
	for _, s := range steps {
		if s.kind != pastedStep {
			continue
		}
		if r.after != nil {
			r.after[s.start] = tag{role: countRole}
		}
		at := r.words[s.start].Span
		if d == nil {
			d = r.found.report(ExtraInput, at, "this looks like the T line of a pasted file, but a file has only one T, at its top")
			if d.fix("Remove the pasted T line"); t.opening.count.Valid && t.opening.count.Value != t.cases {
				d.Fixes[0].Title += " and set T to " + strconv.Itoa(t.cases)
				d.Fixes[0].Edits = []Edit{setTo(t.opening.count, t.cases)}
			}
		}
		d.Fixes[0].Edits = append(d.Fixes[0].Edits, removal(r.text, at))
	}
}
