package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// countFixes returns a fix for each reading of a case, which makes the text say what that
// reading means.
func (r *reporter) countFixes(d *roles.Content) (fixes []syntax.Fix) {
	readings := d.Readings()
	for _, n := range readings {
		c := d.Renumbered(n)
		if n[syntax.Snake] == 0 {
			continue // no count would make the case whole
		}
		if repeat := c.RepeatedLine(); repeat != nil && len(n.Differing(d.Declared)) == 1 {
			fixes = append(fixes, syntax.Fix{Title: "Remove the repeated line", Edits: []syntax.Edit{removal(r.Text, repeat.Span())}})
			continue
		}
		if n[syntax.Snake] > level.MaxSnake || n[syntax.Beans] > level.MaxBeans {
			continue
		}
		if lostUnseenBean(d, n) {
			fixes = append(fixes, r.lostBeanFixes(d, n)...)
			continue
		}
		fix := r.recount(d, &c, " of a bean that is gone")
		if fix.Edits == nil {
			continue // the text says this already
		}
		if len(readings) > 1 && !d.Guessed {
			fix.Title = "Make " + doubtfulLines(d, readings, n) + ": " + fix.Title
		}
		fixes = append(fixes, fix)
	}
	for i := range fixes {
		fixes[i].Title = strings.ToUpper(fixes[i].Title[:1]) + fixes[i].Title[1:]
		fixes[i].Guess = len(fixes) > 1 || len(readings) > 1
	}
	return fixes
}

// doubtfulLines says what one reading makes of the lines on which the readings disagree.
func doubtfulLines(d *roles.Content, readings []roles.Counts, n roles.Counts) string {
	var lines [4][]string
	for i, p := range d.Pairs {
		s := n.Line(i).Section
		if slices.ContainsFunc(readings, func(other roles.Counts) bool { return other.Line(i).Section != s }) {
			lines[s] = append(lines[s], "`"+numbers(p)+"`")
		}
	}
	var parts []string
	for s, names := range lines {
		subject, role := "it", " a "+sectionNouns[s]
		if len(names) > 1 {
			subject, role = "them", " "+sectionNouns[s]+"s"
		}
		switch {
		case len(names) == 0:
		case len(names) == len(slices.Concat(lines[:]...)):
			return subject + role
		case len(names) > 2:
			parts = append(parts, names[0]+" to "+names[len(names)-1]+role)
		default:
			parts = append(parts, text.List(names, "and")+role)
		}
	}
	return text.List(parts, "and")
}

// lostUnseenBean reports whether a reading lacks a bean that nobody saw go, and has
// relations, whose meaning depends on which it was.
func lostUnseenBean(d *roles.Content, n roles.Counts) bool {
	return d.Guessed && len(d.Named) == 0 && n[syntax.Beans] < d.Declared[syntax.Beans] && n[syntax.Relations] > 0 && n[syntax.Relations] <= mostListed
}

// lostBeanFixes returns a fix for each place where the missing beans may have stood, the
// last place first. Places that give the same text share one.
func (r *reporter) lostBeanFixes(d *roles.Content, n roles.Counts) (fixes []syntax.Fix) {
	lost := d.Declared[syntax.Beans] - n[syntax.Beans]
	var assumed [][]string
	for first := n[syntax.Beans] + 1; first >= 1; first-- {
		c := withoutBeans(d, n, first)
		fix, beans := r.recount(d, &c, ""), fmt.Sprint(first)
		if lost > 1 {
			beans = fmt.Sprint(first, " to ", first+lost-1)
		}
		if last := len(fixes) - 1; last >= 0 && slices.Equal(fixes[last].Edits, fix.Edits) {
			assumed[last] = slices.Insert(assumed[last], 0, beans)
		} else {
			fixes, assumed = append(fixes, fix), append(assumed, []string{beans})
		}
	}
	for i := range fixes {
		fixes[i].Title += ", assuming that the missing bean was number " + text.List(assumed[i], "or")
	}
	return fixes
}

// withoutBeans returns what a reading means if the beans that it lacks were those from number first on.
func withoutBeans(d *roles.Content, n roles.Counts, first int) check.Case {
	c, lost := d.Written(n), d.Declared[syntax.Beans]-n[syntax.Beans]
	c.Lines[syntax.Relations] = slices.Clone(c.Lines[syntax.Relations])
	for i := range c.Lines[syntax.Relations] {
		for j, p := 0, &c.Lines[syntax.Relations][i]; j < 2; j++ {
			if bean := p[j].Value; first <= bean && bean < first+lost {
				p[j].Valid = false
			} else if first <= bean && bean <= d.Declared[syntax.Beans] {
				p[j].Value -= lost
			}
		}
	}
	return c
}

// recount returns the fix that makes the header count a case's lines, and the relations
// say what they mean in it. Its title starts in lower case.
func (r *reporter) recount(d *roles.Content, c *check.Case, whyDropped string) (fix syntax.Fix) {
	written := d.Pairs[len(c.Lines[syntax.Snake])+len(c.Lines[syntax.Beans]):]
	edits, dropped, renumbered := r.renumbering(written, c.Lines[syntax.Relations])
	var settings, deeds []string
	for _, s := range roles.Sections {
		count := len(c.Lines[s])
		if s == syntax.Relations {
			count -= dropped
		}
		if !c.HasCount(s) || count == c.Count(s).Value {
			continue
		}
		fix.Edits = append(fix.Edits, setTo(c.Count(s), count))
		if len(c.Lines[s]) != c.Count(s).Value { // dropping a relation says by itself that R changes
			settings = append(settings, fmt.Sprintf("%s to %d", headerNames[2+s], count))
		}
	}
	if settings != nil {
		deeds = append(deeds, "set "+text.List(settings, "and"))
	}
	if dropped > 0 {
		deeds = append(deeds, "drop "+text.Count(dropped, "relation")+whyDropped)
	}
	if renumbered > 0 {
		deeds = append(deeds, "renumber "+text.Count(renumbered, "relation"))
	}
	fix.Title, fix.Edits = text.List(deeds, "and"), append(fix.Edits, edits...)
	return fix
}

// renumbering returns the edits that make relations say what they mean.
func (r *reporter) renumbering(written, meant []syntax.Pair) (edits []syntax.Edit, dropped, renumbered int) {
	for i, p := range meant {
		if _, whole := written[i].Cell(); !whole || p == written[i] {
			continue
		}
		if _, stays := p.Cell(); !stays {
			e := removal(r.Text, p.Span())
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
