package parse

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// checkMarks reports each kind of mark once: forty commas are one slip, with one fix. An
// error is reported once in each case, since it costs each its answer; spoil hears of it.
func (r *reader) checkMarks(f *File, owner owners, spoil func(offset int)) {
	r.doubtSeparators(f)
	pasted := len(r.marks) > 0 && r.marks[len(r.marks)-1].kind == sampleOutput
	open, listed := map[*markKind]*markGroup{}, map[*markKind]*markGroup{}
	var groups []*markGroup
	for i := range r.marks {
		m, own := &r.marks[i], 0
		if pasted && m.kind == title && m.End <= f.Count.Start {
			m.kind = sampleOutput // "Sample Input" came with the same paste
		}
		if m.kind.code.Severity() == Error {
			own = owner.of(m.Start)
		}
		g := open[m.kind]
		if g == nil || own != 0 && g.owner != 0 && own != g.owner {
			g = &markGroup{from: i, shown: i}
			if open[m.kind] = g; r.found.count(m.kind.code) || listed[m.kind] == nil {
				groups, listed[m.kind] = append(groups, g), g
			}
		}
		if g.owner == 0 && own != 0 {
			spoil(m.Start)
			g.shown, g.owner = i, own
		} else if m.kind == sampleOutput {
			g.shown = i
		}
		g = listed[m.kind] // it also mends the cases that are past listing
		g.to, g.size = i+1, g.size+1
	}
	edits := 0
	for _, g := range groups {
		edits += g.size
		r.reportMarks(g, edits > mostListed)
	}
}

// A markGroup is the marks of one kind within a range of the list.
type markGroup struct {
	from, to, size int
	shown          int // the mark that the diagnostic sits on
	owner          int // its case
}

// doubtSeparators finds those that spaces would not mend, as in "1,000": their line
// would have the wrong count of numbers, or none. In a sound file any count is right.
func (r *reader) doubtSeparators(f *File) {
	sound := r.found.errors == 0 && r.allValid(0, len(r.words))
	word, lineEnd, safe := 0, -1, false
	for i := range r.marks {
		m := &r.marks[i]
		if m.kind != separator {
			continue
		}
		if m.Start > lineEnd {
			lineStart := strings.LastIndexAny(r.text[:m.Start], "\r\n") + 1
			if lineEnd = m.Start + strings.IndexAny(r.text[m.Start:], "\r\n"); lineEnd < m.Start {
				lineEnd = len(r.text)
			}
			for word < len(r.words) && r.words[word].Start < lineStart {
				word++
			}
			if safe = word < len(r.words) && r.words[word].Start < lineEnd && r.allValid(word, r.lineEnd(word)); safe && !sound {
				words := r.lineEnd(word) - word
				if r.words[word] == f.Count {
					safe = words == 1
				} else {
					safe = words == 2 || words == 6
				}
			}
		}
		if !safe {
			m.kind = oddSeparator
		}
	}
}

// reportMarks can join a group's edits into one, where they would cost more than the text.
func (r *reader) reportMarks(g *markGroup, join bool) {
	const maxLinks = 3
	shown := r.marks[g.shown]
	kind := shown.kind
	message := strings.Replace(kind.message, "%s", shown.name(r.text), 1)
	if g.size > 1 && kind != sampleOutput {
		message += fmt.Sprintf(" (and %d more)", g.size-1)
	}
	d := r.found.add(kind.code, shown.Span, "%s", message)
	fix := Fix{Title: kind.fix, Safe: !kind.prose && kind != oddSeparator}
	var joined strings.Builder
	var last mark
	whole := Span{Start: r.marks[g.from].mend(r.text).Start}
	whole.End = whole.Start
	for _, m := range r.marks[g.from:g.to] {
		if m.kind != kind {
			continue
		}
		e := m.mend(r.text)
		if e.Start = max(e.Start, whole.End); join {
			joined.WriteString(r.text[whole.End:e.Start])
			joined.WriteString(e.NewText)
		} else {
			fix.Edits = append(fix.Edits, e)
		}
		if m != shown && len(d.Related) < maxLinks && (last.kind == nil || strings.ContainsAny(r.text[last.End:m.Start], "\r\n")) {
			d.link(m.Span, "also here")
		}
		whole.End, last = e.End, m
	}
	if join {
		fix.Edits = []Edit{{whole, joined.String()}}
	}
	d.Fixes = []Fix{fix}
}

func (m mark) name(text string) string {
	r, _ := utf8.DecodeRuneInString(text[m.Start:])
	switch {
	case m.kind == separator || m.kind == oddSeparator:
		return separatorName(r)
	case m.kind == oddSpace && (r == 0xA0 || r == utf8.RuneError):
		return "a no-break space (U+00A0)"
	case m.kind == oddSpace || m.kind == invisible:
		return fmt.Sprintf("%U", r)
	}
	return quote(text[m.Start:m.End])
}

func (m mark) mend(text string) Edit {
	switch {
	case m.kind.digit:
		return Edit{m.Span, narrowed(text[m.Start:m.End])}
	case m.kind.inWord:
		return Edit{Span: m.Span}
	case m.End < len(text) && !isBlank(text[m.End]) && m.Start > 0 && !isBlank(text[m.Start-1]):
		return Edit{m.Span, " "}
	case m.kind.prose && (m.End == len(text) || isBlank(text[m.End])):
		return removal(text, m.Span)
	}
	return Edit{Span: m.Span}
}
