package parse

import (
	"fmt"
	"slices"

	"snakels/internal/base/english"
)

// reportCase words what is wrong with a case of the reading that won.
func (r *reader) reportCase(s *step) Case {
	d, v := r.draft(s.shape, &r.found), division{lines: s.lines, open: s.open}
	d.Lines = v.lines.divide(d.pairs)
	before := r.found.errors
	end, _ := r.declaredEnd(s.start)
	if declared, _ := d.declared(); r.judged[s.start] == clean && s.body == s.start+6 && s.end == end && !s.byLines && v.lines == declared {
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
	declared, trusted := d.declared()
	r.remember(&d, r.found.errors == before && len(rivals) == 0 && trusted && len(d.pairs) > 0 && v.lines == declared.upTo(len(d.pairs)))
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
	stopsEarly := best.lines == declared.upTo(len(d.pairs)) && len(d.pairs) < declared.sum()-1
	if !trusted || stopsEarly || d.whole(best) != best.lines || len(d.changedBy(best.lines)) != 1 || r.found.errors > mostListed {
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

// mendCount returns the fix for a section whose count differs from a division's.
func (r *reader) mendCount(d *draft, n counts, s Section) Fix {
	divided := Case{Header: d.Header, Lines: n.divide(d.pairs)}
	if repeat := divided.repeatedIn(s); repeat != nil {
		return Fix{Title: "Remove the repeated line", Edits: []Edit{removal(r.text, repeat.Span())}, Near: repeat.Span()}
	}
	return r.recount(d, n)
}

// recount returns the fix that makes the header say some counts. The relations go on
// naming the beans that they named.
func (r *reader) recount(d *draft, n counts) Fix {
	lines := n.divide(d.pairs)
	edits, dropped, renumbered := r.renumbering(lines[Relations], r.meantRelations(d, n))
	var fix Fix
	var settings []string
	for _, s := range sections {
		if !d.trusts(s) {
			continue
		}
		if n[s] != d.Count(s).Value && settings == nil {
			fix.Near = r.placeOf(d, lines, s)
		}
		count := n[s]
		if s == Relations {
			count -= dropped
		}
		if n[s] != d.Count(s).Value {
			settings = append(settings, fmt.Sprintf("%s to %d", s.countName(), count))
		}
		if count != d.Count(s).Value {
			fix.Edits = append(fix.Edits, setTo(d.Count(s), count))
		}
	}
	deeds := []string{"Set " + english.List(settings, "and")}
	if dropped > 0 {
		deeds = append(deeds, "drop "+english.Count(dropped, "relation")+" of a bean that is gone")
	}
	if renumbered > 0 {
		deeds = append(deeds, "renumber "+english.Count(renumbered, "relation"))
	}
	fix.Title, fix.Edits = english.List(deeds, "and"), append(fix.Edits, edits...)
	return fix
}

// renumbering returns the edits that make relations say what they mean.
func (r *reader) renumbering(written, meant []Pair) (edits []Edit, dropped, renumbered int) {
	for i, p := range meant {
		if _, whole := written[i].Cell(); !whole || p == written[i] {
			continue
		}
		if _, stays := p.Cell(); !stays {
			e := removal(r.text, p.Span())
			if len(edits) > 0 {
				e.Start = max(e.Start, edits[len(edits)-1].End)
			}
			edits, dropped = append(edits, e), dropped+1
			continue
		}
		for j, n := range p {
			if n != written[i][j] {
				edits = append(edits, setTo(n, n.Value))
			}
		}
		renumbered++
	}
	return edits, dropped, renumbered
}

// placeOf is the text between a section's neighbours.
func (r *reader) placeOf(d *draft, lines [4][]Pair, s Section) Span {
	at := Span{d.Header[5].End, len(r.text)}
	if d.end < len(r.words) {
		at.End = r.words[d.end].Start
	}
	for other, pairs := range lines {
		if len(pairs) > 0 && Section(other) < s {
			at.Start = pairs[len(pairs)-1][1].End
		} else if len(pairs) > 0 && Section(other) > s {
			at.End = min(at.End, pairs[0][0].Start)
		}
	}
	return at
}
