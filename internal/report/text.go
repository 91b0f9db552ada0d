package report

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"snakels/parse/syntax"
)

const (
	bold = "1"
	dim  = "2"
)

var severityStyles = map[syntax.Severity]string{syntax.Error: "1;31", syntax.Warning: "1;33", syntax.Information: "1;34"}

// Text writes diagnostics as a compiler does, each with its line and a caret. The
// omitted are those that the parser only counted.
func (s Source) Text(w io.Writer, all []syntax.Diagnostic, omitted int, coloured bool) {
	paint := func(style, text string) string {
		if !coloured {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	name := Printable(s.name)
	shown, rest := Shown(all)
	for _, d := range shown {
		p, style := s.place(d.Span), severityStyles[d.Code.Severity()]
		fmt.Fprintf(w, "%s %s %s %s\n", paint(bold, fmt.Sprintf("%s:%d:%d:", name, p.Line, p.Column)),
			paint(style, string(d.Code.Severity())+":"), Printable(d.Message), paint(dim, "["+string(d.Code)+"]"))
		gutter := strings.Repeat(" ", len(fmt.Sprintf("%5d", p.Line)))
		if d.End > 0 { // else it is about the whole file, which may not be text
			before, marked, after := s.excerpt(d.Span)
			carets := strings.Repeat("^", max(1, uniseg.StringWidth(marked)))
			fmt.Fprintf(w, "%s %s\n", paint(dim, fmt.Sprintf("%5d |", p.Line)), before+marked+after)
			fmt.Fprintf(w, "%s %s%s\n", paint(dim, gutter+" |"), strings.Repeat(" ", uniseg.StringWidth(before)), paint(style, carets))
		}
		for _, link := range d.Related {
			fmt.Fprintf(w, "%s line %d: %s\n", paint(dim, gutter+" ="), s.place(link.Span).Line, link.Message)
		}
		for _, fix := range d.Fixes {
			fmt.Fprintf(w, "%s fix: %s\n", paint(dim, gutter+" ="), fix.Title)
		}
	}
	if rest += omitted; rest > 0 {
		fmt.Fprintf(w, "%s: %d more not shown\n", name, rest)
	}
}

// excerpt splits the first line of a span around it, shortening a long line.
func (s Source) excerpt(at syntax.Span) (before, marked, after string) {
	const most = 48
	lineStart, lineEnd := s.index.Bounds(s.index.At(at.Start))
	start, end := min(at.Start, lineEnd), min(at.End, lineEnd)
	boundary := func(i int) int {
		for i > lineStart && i < lineEnd && !utf8.RuneStart(s.text[i]) {
			i--
		}
		return i
	}
	end = max(start, min(end, boundary(start+most)))
	from, to := max(lineStart, boundary(start-most)), max(end, min(lineEnd, boundary(end+most)))
	before, marked, after = Printable(s.text[from:start]), Printable(s.text[start:end]), Printable(s.text[end:to])
	if from > lineStart {
		before = "…" + before
	}
	if to < lineEnd {
		after += "…"
	}
	return before, marked, after
}

// Printable spells out whatever a terminal would hide or obey.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			b.WriteByte(' ')
		case unicode.IsPrint(r):
			b.WriteRune(r)
		default:
			fmt.Fprintf(&b, "<%U>", r)
		}
	}
	return b.String()
}
