package diagnose

import (
	"fmt"
	"slices"
	"sync"

	"snakels/internal/text"
	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// reportCase fills in a case, and reports what is wrong with it.
func (r *reporter) reportCase(out *syntax.Case, c *roles.Case, moreDue bool) {
	d := c.Read(r.Tokens)
	d.MoreDue = moreDue
	v, checked := roles.Verdict{Counts: c.Counts}, d.Renumbered(c.Counts)
	*out = syntax.Case{Span: r.Span(c.Start, c.End), Header: d.Header, Lines: checked.Lines}
	if c.Meant != nil {
		r.reportRoles(&d) // first, since it may be the cause of the others on its line
	}
	if c.Clean {
		return
	}

	r.reportHeader(&d)
	for _, line := range slices.Backward(d.OddLines) {
		if line.Skipped && !r.Words[line.Start].Valid && out.End == r.Words[line.End-1].End && line.Start > c.Start {
			out.End = r.Words[line.Start-1].End // a title after the last line is not part of the case
		}
	}
	for _, line := range d.OddLines {
		r.reportOddLine(line)
	}
	v.Open = d.MayBeTyping(v.Counts) && d.Check(v.Counts).Open
	if v.Open {
		checked = d.Renumbered(v.Counts.UpTo(v.Counts.Sum() - 1))
	} else if d.Half {
		r.reportOddLine(roles.OddLine{Range: roles.Range{Start: c.End - 1, End: c.End}})
	}
	r.reportFaults(&d, &checked)
	for _, n := range c.Rivals {
		out.Rivals = append(out.Rivals, d.Renumbered(n).Lines)
	}
	// Relations that were written ahead of the beans that K counts are in doubt too.
	if lostUnseenBean(&d, c.Counts) || !c.Guessed && c.Pending[syntax.Beans] && len(c.Named) < c.Counts[syntax.Relations] {
		out.Rivals = append(out.Rivals, withoutBeans(&d, c.Counts, 1).Lines)
	}
	r.reportCounts(&d, v)
}

// reportFaults holds back warnings that a rival reading lacks, until the counts are settled.
func (r *reporter) reportFaults(d *roles.Content, c *check.Case) {
	unsure := sync.OnceValue(func() bool {
		return slices.ContainsFunc(d.Rivals, func(n roles.Counts) bool { return d.Check(n).Warnings == 0 })
	})
	for f := range check.Faults(c) {
		if (f.Code.Severity() == syntax.Error || !unsure()) && r.tally(f.Code) {
			found := r.add(describe(r.Text, c, f))
			for i := range found.Fixes {
				found.Fixes[i].Guess = f.Code.Severity() != syntax.Error || len(d.Rivals) > 0
			}
		}
	}
}

var lineForms = [4]string{"row col", "row col", "key bean", "row col"}

// reportCounts reports each count that differs from the lines. They share their fixes.
func (r *reporter) reportCounts(d *roles.Content, v roles.Verdict) {
	n, c := d.Finished(v), d.Written(v.Counts)
	var fixes []syntax.Fix
	for s, stops := range d.WrongCounts(v) {
		if !r.tally(syntax.CountMismatch) {
			continue
		}
		count := c.Count(s)
		found := r.add(syntax.Diagnostic{Span: count.Span, Code: syntax.CountMismatch,
			Message: fmt.Sprintf("%s says %s, but the case has %d", headerNames[2+s], text.Count(count.Value, sectionNouns[s]), n[s])})
		if stops {
			found.Message += fmt.Sprintf("; next: %s %d of %d, as `%s`", sectionNouns[s], n[s]+1, count.Value, lineForms[s])
		}
		if repeat := c.RepeatedIn(s); repeat != nil {
			link(found, repeat.Span(), "this line repeats the one above it")
		} else if n[s] > 0 {
			link(found, c.Lines[s][n[s]-1].Span(), "the last "+sectionNouns[s])
		}
		if n != v.Counts || n[syntax.Snake] == 0 {
			continue // no count would make the case whole
		}
		if fixes == nil {
			fixes = r.countFixes(d)
		}
		found.Fixes = fixes
		if s == syntax.Beans && lostUnseenBean(d, n) {
			found.Message += "; which bean is missing cannot be seen"
		} else if s == syntax.Beans && d.IsRenumbered(n) {
			found.Message += "; the relations still have the old bean numbers"
		}
		found.Message += ambiguity(d, s)
	}
}

// ambiguity names the counts that a rival reading would change in place of one section's.
func ambiguity(d *roles.Content, section syntax.Section) (clause string) {
	var others []string
	for _, n := range d.Rivals {
		if n[section] == d.Counts[section] {
			continue
		}
		clause = "; the text is ambiguous"
		for _, s := range n.Differing(d.Declared) {
			if s != section && d.Counts[s] == d.Declared[s] && !slices.Contains(others, headerNames[2+s]) {
				others = append(others, headerNames[2+s])
			}
		}
	}
	if others != nil {
		clause += ", and the wrong count may be " + text.List(others, "or") + " instead"
	}
	return clause
}

// reportRoles warns at the first line that the judge reads otherwise than it may have been meant.
func (r *reporter) reportRoles(shown *roles.Content) {
	d := shown.Meant.Read(r.Tokens)
	message, at := "by the counts, this case, or its header, now starts or ends at another line", r.Span(shown.Start, shown.Body)
	if roles.SameBounds(*d.Case, *shown.Case) {
		var line int
		message, line = changedRole(&d)
		at = d.Pairs[line].Span()
	}
	found := r.report(syntax.RoleChanged, at, "%s", message)
	link(found, span(d.Header[2].Start, d.Header[5].End), "the counts are set here")
	found.Fixes = r.countFixes(&d)
	for i := range found.Fixes {
		found.Fixes[i].Guess = true
	}
}

func changedRole(d *roles.Content) (message string, line int) {
	verb := "was"
	if len(d.Rivals) > 0 {
		verb = "may have been meant as"
	}
	for _, n := range d.Readings() {
		for i := range d.Pairs {
			if was, now := n.Line(i).Section, d.Declared.Line(i).Section; was != now {
				return fmt.Sprintf("this line %s a %s, but by the header's counts it is now a %s", verb, sectionNouns[was], sectionNouns[now]), i
			}
		}
	}
	line = d.Counts[syntax.Snake] + d.Counts[syntax.Beans]
	for meant := d.Renumbered(d.Counts).Lines[syntax.Relations]; ; line, meant = line+1, meant[1:] {
		for j, cell := range d.Named[line] {
			if written := d.Pairs[line][j]; written != meant[0][j] {
				return fmt.Sprintf("this relation named the bean at %d %d, which is no longer bean %d", cell.Row, cell.Col, written.Value), line
			}
		}
	}
}
