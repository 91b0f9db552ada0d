package parse

import (
	"fmt"
	"slices"

	"snakels/internal/base/english"
)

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

// meantRelations returns a division's relations as they name the beans that are there,
// or nil if K is right, so that they mean what they say. A number is not valid if its
// bean is gone.
func (r *reader) meantRelations(d *draft, n counts) []Pair {
	declared := d.Count(Beans).Value
	if !d.trusts(Beans) || n[Beans] == declared || n[Relations] == 0 || n[Relations] > mostListed {
		return nil
	}
	now := map[uint16]int{}
	for i := range n[Beans] {
		if t := r.tag(d.firstWord(n[Snake] + i)); t.role == Beans.role() || t.role == noRole {
			now[t.bean] = i + 1
		}
	}
	meant := slices.Clone(n.divide(d.pairs)[Relations])
	for i, written := range meant {
		p, first := &meant[i], d.firstWord(n[Snake]+n[Beans]+i)
		if _, whole := written.Cell(); !whole {
			continue
		}
		for j := range p {
			if t := r.tag(first + j); t.role == Relations.role() && t.bean != 0 {
				p[j].Value, p[j].Valid = now[t.bean], now[t.bean] != 0
			}
		}
		for j := range p {
			if _, stays := p.Cell(); stays && n[Beans] < p[j].Value && p[j].Value <= declared {
				p[j].Valid = false
			}
		}
		if _, stays := p.Cell(); !stays {
			p[0].Value, p[1].Value = written[0].Value, written[1].Value
		}
	}
	return meant
}
