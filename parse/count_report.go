package parse

import (
	"fmt"
	"sort"

	"snakels/internal/base/english"
)

// blameOne reports one count-mismatch, with a fix for each rival division that
// breaks no more rules than the best.
func (r *reader) blameOne(c *reading, best *division, rivals []division) {
	fewest := best.found.errors()
	d := r.blame(c, best, best.changed[0])
	var others []string
	for i, rival := range rivals {
		if rival.found.errors() > fewest {
			continue
		}
		fixes := r.recount(c, rival)
		d.Fixes = append(d.Fixes, fixes...)
		if s := rival.changed[0]; i > 0 && len(fixes) > 0 && s != best.changed[0] {
			others = append(others, s.countName())
		}
	}
	if len(others) > 0 {
		d.Message += "; the text is ambiguous, and the wrong count may be " + english.List(others, "or") + " instead"
	}
}

// blame reports that the division gives a section another count than the header does.
func (r *reader) blame(c *reading, v *division, s Section) *Diagnostic {
	count, lines := c.Count(s), v.lines[s]
	actual := len(lines)
	if v.repeat != nil {
		actual++
	}
	d := v.found.add(CountMismatch, count.Span, "%s says %s, but the case has %d",
		s.countName(), english.Count(count.Value, sectionNouns[s]), actual)
	switch {
	case v.repeat != nil:
		d.link(v.repeat.Span(), "this line repeats the one above it")
	case len(lines) > 0:
		d.link(lines[len(lines)-1].Span(), "the last "+sectionNouns[s])
	}
	return d
}

// recount returns the fix that makes a division true, unless that leaves no snake.
func (r *reader) recount(c *reading, v division) []Fix {
	if v.repeat != nil {
		return []Fix{{Title: "Remove the repeated line", Edits: []Edit{removal(r.text, v.repeat.Span())}, Near: v.repeat.Span()}}
	}
	if len(v.lines[Snake]) == 0 {
		return nil
	}
	fix := Fix{Near: r.slipPlace(c, v, v.changed[0])}
	var settings []string
	for _, s := range v.changed {
		settings = append(settings, fmt.Sprintf("%s to %d", s.countName(), len(v.lines[s])))
		fix.Edits = append(fix.Edits, setTo(c.Count(s), len(v.lines[s])))
	}
	fix.Title = "Set " + english.List(settings, "and")
	return []Fix{fix}
}

// slipPlace is where a line was added to a section, or removed from it. A removed
// line may have stood anywhere between the section's neighbours.
func (r *reader) slipPlace(c *reading, v division, s Section) Span {
	if lines := v.lines[s]; len(lines) > c.Count(s).Value {
		// A new line between the beans and the walls is likelier the end of a short
		// list than the start of a long one.
		if s == Walls && len(v.lines[Relations]) == 0 && len(lines) > len(v.lines[Beans])+1 {
			lines = lines[1:]
		}
		return Span{lines[0][0].Start, lines[len(lines)-1][1].End}
	}
	before, through := c.Header[5].End, c.Header[5].End
	for _, section := range sections[:s+1] {
		before = through
		if lines := v.lines[section]; len(lines) > 0 {
			through = lines[len(lines)-1][1].End
		}
	}
	next := sort.Search(len(r.words), func(i int) bool { return r.words[i].Start >= through })
	if next == len(r.words) {
		return Span{before, len(r.text)}
	}
	return Span{before, r.words[next].Start}
}
