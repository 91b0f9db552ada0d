package diagnose

import (
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"

	"snakels/parse/internal/lex"
	"snakels/parse/syntax"
)

// markWording has the message, in which %s stands for the first offender, and the fix.
var markWording = [...]struct{ message, fix string }{
	lex.LeadingBOM:   {"the file starts with a byte order mark (BOM), where scanf stops", "Remove the byte order mark"},
	lex.Invisible:    {"%s is an invisible, zero-width character, where scanf stops", "Remove the invisible characters"},
	lex.NUL:          {"the file has NUL bytes, as UTF-16 does, and scanf stops at them", "Remove the NUL bytes"},
	lex.FullWidth:    {"%s is a full-width or typographic character, where scanf stops", "Use plain digits"},
	lex.OddSpace:     {"%s looks like a space, but scanf stops at it", "Use plain spaces"},
	lex.CtrlZ:        {"Ctrl-Z is an old end-of-file mark, where scanf stops", "Remove Ctrl-Z"},
	lex.Separator:    {"numbers are separated by spaces, but here is %s", "Separate the numbers with spaces"},
	lex.Entity:       {"%s is a web page's way to write a space", "Replace the HTML with spaces"},
	lex.Comment:      {"%s looks like a comment, and the format has none", "Remove the comments"},
	lex.Title:        {"%s looks like a title, but the file holds only numbers", "Remove the title lines"},
	lex.SampleOutput: {"this is the sample's output, pasted with its input: a level file holds no answers", "Remove the sample's output and headings"},
	lex.OddSeparator: {"numbers are separated by spaces, but here is %s, on a line that spaces alone would not fix", "Replace with spaces all the same"},
	lex.OddInvisible: {"%s is an invisible character between digits, which may be one number or two", "Make them two numbers"},
}

func markCode(kind lex.Kind) syntax.Code {
	if kind.IsVisible() {
		return syntax.BadNumber
	}
	return syntax.StrayCharacter
}

// A markGroup is the marks of one kind within a range of the list.
type markGroup struct {
	from, to, size int
	shown          int // the mark that the diagnostic sits on
	owner          int // its case
}

// reportMarks reports each kind of mark once: forty commas are one slip, with one fix. An
// error is reported once in each case, since it costs each its answer.
func (r *reporter) reportMarks() {
	pasted := len(r.marks) > 0 && r.marks[len(r.marks)-1].Kind == lex.SampleOutput
	r.doubtMarks()
	// By kind: the latest group, and the latest that is listed. They differ past mostListed.
	var open, listed [len(markWording)]*markGroup
	var groups []*markGroup
	for i := range r.marks {
		m, owner := &r.marks[i], 0
		if pasted && m.Kind == lex.Title && m.End <= r.out.Count.Start {
			m.Kind = lex.SampleOutput // "Sample Input" came with the same paste
		}
		if markCode(m.Kind) == syntax.BadNumber {
			owner = r.ownerOf(m.Start)
		}
		g := open[m.Kind]
		if g == nil || owner != 0 && g.owner != 0 && owner != g.owner {
			g = &markGroup{from: i, shown: i}
			open[m.Kind] = g
			if r.tally(markCode(m.Kind)) || listed[m.Kind] == nil {
				groups, listed[m.Kind] = append(groups, g), g
			}
		}
		if g.owner == 0 && owner != 0 {
			r.invalidate(m.Start)
			g.shown, g.owner = i, owner
		} else if m.Kind == lex.SampleOutput {
			g.shown = i
		}
		g = listed[m.Kind] // its fix also covers the cases that are not listed
		g.to, g.size = i+1, g.size+1
	}
	edits := 0
	for _, g := range groups {
		edits += g.size
		r.reportGroup(g, edits > mostListed)
	}
}

// doubtMarks finds the marks whose plain fix is not safe in a file with errors: a separator
// on a line that would have the wrong count of numbers, and an invisible character
// within a number.
func (r *reporter) doubtMarks() {
	valid := r.errors == 0 && r.AllValid(0, len(r.Words))
	lineEnd, safe := -1, false // of the line of the last separator
	for i := range r.marks {
		switch m := &r.marks[i]; m.Kind {
		case lex.Invisible, lex.NUL:
			if !valid && m.Start > 0 && m.End < len(r.Text) && lex.AllDigits(r.Text[m.Start-1:m.Start]+r.Text[m.End:m.End+1]) {
				m.Kind = lex.OddInvisible
			}
		case lex.Separator:
			if m.Start > lineEnd {
				line := r.lineAt(m.Start)
				lineEnd, safe = line.End, r.spacesFix(line, valid)
			}
			if !safe {
				m.Kind = lex.OddSeparator
			}
		}
	}
}

// spacesFix reports whether a line would be right with spaces in place of its separators.
func (r *reporter) spacesFix(line syntax.Span, validFile bool) bool {
	first := sort.Search(len(r.Words), func(i int) bool { return r.Words[i].Start >= line.Start })
	if first == len(r.Words) || r.Words[first].Start >= line.End || !r.AllValid(first, r.LineEnd(first)) {
		return false
	}
	words := r.LineEnd(first) - first
	if r.Words[first] == r.out.Count {
		return validFile || words == 1
	}
	return validFile || words == 2 || words == 6
}

// lineAt returns the line that holds an offset, without its line end.
func (r *reporter) lineAt(offset int) syntax.Span {
	line := span(strings.LastIndexAny(r.Text[:offset], "\r\n")+1, len(r.Text))
	if rest := strings.IndexAny(r.Text[offset:], "\r\n"); rest >= 0 {
		line.End = offset + rest
	}
	return line
}

// reportGroup reports some marks of one kind. With join, their fix is one long edit, which
// takes less memory than a great many short ones.
func (r *reporter) reportGroup(g *markGroup, join bool) {
	const maxLinks = 3
	shown := r.marks[g.shown]
	kind := shown.Kind
	message := strings.Replace(markWording[kind].message, "%s", r.markName(shown), 1)
	d := r.add(syntax.Diagnostic{Span: shown.Span, Code: markCode(kind), Message: message})
	if g.size > 1 && kind != lex.SampleOutput {
		d.Message += fmt.Sprintf(" (and %d more)", g.size-1)
	}
	fix := syntax.Fix{Title: markWording[kind].fix, Safe: !kind.IsProse() && kind != lex.OddSeparator && kind != lex.OddInvisible}
	var joined strings.Builder
	var last lex.Mark
	start := r.markFix(r.marks[g.from]).Start
	whole := span(start, start)
	for _, m := range r.marks[g.from:g.to] {
		if m.Kind != kind {
			continue
		}
		e := r.markFix(m)
		e.Start = max(e.Start, whole.End)
		if join {
			joined.WriteString(r.Text[whole.End:e.Start])
			joined.WriteString(e.NewText)
		} else {
			fix.Edits = append(fix.Edits, e)
		}
		if m != shown && len(d.Related) < maxLinks && (last.End == 0 || strings.ContainsAny(r.Text[last.End:m.Start], "\r\n")) {
			link(d, m.Span, "also here")
		}
		whole.End, last = e.End, m
	}
	if join {
		fix.Edits = []syntax.Edit{replace(whole, joined.String())}
	}
	d.Fixes = []syntax.Fix{fix}
	if kind == lex.OddInvisible {
		offer(d, "Make this one number", replace(shown.Span, ""))
		d.Fixes[0].Guess, d.Fixes[1].Guess = true, true
	}
}

func (r *reporter) markName(m lex.Mark) string {
	c, _ := utf8.DecodeRuneInString(r.Text[m.Start:])
	switch {
	case m.Kind == lex.Separator || m.Kind == lex.OddSeparator:
		return lex.SeparatorName(c)
	case m.Kind == lex.OddSpace && (c == 0xA0 || c == utf8.RuneError):
		return "a no-break space (U+00A0)"
	case m.Kind == lex.OddSpace || m.Kind == lex.Invisible || m.Kind == lex.OddInvisible:
		return fmt.Sprintf("%U", c)
	}
	return quote(r.Text[m.Start:m.End])
}

func (r *reporter) markFix(m lex.Mark) syntax.Edit {
	blankAfter := m.End == len(r.Text) || lex.IsBlank(r.Text[m.End])
	switch {
	case m.Kind == lex.FullWidth:
		return replace(m.Span, lex.Narrow(r.Text[m.Start:m.End]))
	case m.Kind.InWord():
	case !blankAfter && m.Start > 0 && !lex.IsBlank(r.Text[m.Start-1]):
		return replace(m.Span, " ")
	case blankAfter && m.Kind.IsProse():
		return removal(r.Text, m.Span)
	}
	return replace(m.Span, "")
}
