package parse

import (
	"fmt"
	"slices"

	"snakels/internal/base/english"
)

// reportCase words what is wrong with a case of the reading that won.
func (r *reader) reportCase(s *step) Case {
	before := r.found.errors
	d, v := r.draft(s.shape, &r.found), division{lines: s.lines, open: s.open}
	d.Lines = v.lines.divide(d.pairs)
	if s.clean {
		r.remember(&d, true)
		return d.Case
	}
	r.reportHeader(&d)
	if d.half && !v.open {
		r.reportHalfLine(d.pairs[len(d.pairs)-1][0], false, &r.found)
	}
	c, checked := d.Case, d.Case
	rivals := r.rivals(&d, v)
	if v.open {
		checked.Lines = v.lines.upTo(v.lines.sum() - 1).divide(d.pairs)
	}
	if meant := r.meantRelations(&d, v.lines); meant != nil {
		c.Lines[Relations], checked.Lines[Relations] = meant, meant
	}
	// A warning that is as likely false waits until the count is settled.
	r.found.unsure = slices.ContainsFunc(rivals, func(v division) bool { return v.warnings == 0 })
	r.checker.check(&checked, &r.found)
	r.found.unsure, d.Case = false, c
	r.remember(&d, r.found.errors == before && len(rivals) == 0 && d.asDeclared(v.lines))
	r.reportCounts(&d, v, rivals)
	return c
}

var lineForms = [4]string{"row col", "row col", "key bean", "row col"}

// reportCounts reports each count that a division differs from. They share one fix.
func (r *reader) reportCounts(d *draft, v division, rivals []division) {
	n, lines := d.whole(v), d.Lines
	for s, stops := range d.wrongCounts(v) {
		if !r.found.count(CountMismatch) {
			continue
		}
		count := d.Count(s)
		found := r.found.add(CountMismatch, count.Span, "%s says %s, but the case has %d",
			s.countName(), english.Count(count.Value, sectionNouns[s]), n[s])
		if stops {
			found.Message += fmt.Sprintf("; next: %s %d of %d, as `%s`", sectionNouns[s], n[s]+1, count.Value, lineForms[s])
		}
		if repeat := d.repeatedIn(s); repeat != nil {
			found.link(repeat.Span(), "this line repeats the one above it")
		} else if n[s] > 0 {
			found.link(lines[s][n[s]-1].Span(), "the last "+sectionNouns[s])
		}
		if n != v.lines || n[Snake] == 0 {
			continue // no count would make the case whole
		}
		found.Fixes = []Fix{r.mendCount(d, v.lines, s)}
		var others []string
		for _, rival := range rivals {
			other := d.changedBy(rival.lines)[0]
			found.Fixes, others = append(found.Fixes, r.mendCount(d, rival.lines, other)), append(others, other.countName())
		}
		if others != nil {
			found.Message += "; the text is ambiguous, and the wrong count may be " + english.List(others, "or") + " instead"
		}
	}
}

// rivals lists the divisions that lay the same slip to another count, with no more errors.
// A case that stops more than a line early has none: it is unfinished.
func (r *reader) rivals(d *draft, best division) []division {
	declared, trusted := d.declared()
	unfinished := d.asDeclared(best.lines) && (len(d.pairs) < declared.sum()-1 || d.whole(best) != best.lines)
	if !trusted || unfinished || len(d.changedBy(best.lines)) != 1 || r.found.errors > mostListed {
		return nil
	}
	errors := r.price(d, best.lines).errors
	return slices.DeleteFunc(r.divisions(d, true), func(v division) bool {
		return v.lines == best.lines || v.forgets || v.errors > errors || len(d.changedBy(v.lines)) != 1 || v.lines[Snake] == 0
	})
}

func (d *draft) changedBy(n counts) []Section {
	return slices.DeleteFunc(slices.Clone(sections[:]), func(s Section) bool { return n[s] == d.Count(s).Value })
}
