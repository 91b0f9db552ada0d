// Package report presents diagnostics outside an editor: as text, as JSON and as
// GitHub annotations. File names and file text never act as markup or control codes.
package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"snakels/internal/text"
	"snakels/parse/syntax"
)

// MostShown bounds the diagnostics of a file that a person is shown.
const MostShown = 200

// Shown returns the diagnostics to show, and how many that leaves out. If it leaves
// any out, errors go first.
func Shown(all []syntax.Diagnostic) (shown []syntax.Diagnostic, rest int) {
	if len(all) <= MostShown {
		return all, 0
	}
	for _, severity := range []syntax.Severity{syntax.Error, syntax.Warning, syntax.Information} {
		for i := 0; i < len(all) && len(shown) < MostShown; i++ {
			if all[i].Code.Severity() == severity {
				shown = append(shown, all[i])
			}
		}
	}
	return shown, len(all) - MostShown
}

// Merge joins lists of diagnostics in the order of the text.
func Merge(lists ...[]syntax.Diagnostic) []syntax.Diagnostic {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b syntax.Diagnostic) int { return cmp.Compare(a.Start, b.Start) })
	return all
}

// A Source is a file that diagnostics refer to.
type Source struct {
	name, text string
	index      text.Lines
}

// NewSource indexes a file's text.
func NewSource(name, src string) Source { return Source{name, src, text.NewLines(src)} }

// A Place is a span in lines and code points, counted from 1. Its end is exclusive.
type Place struct {
	Line      int `json:"line"`
	Column    int `json:"column"`
	EndLine   int `json:"endLine"`
	EndColumn int `json:"endColumn"`
}

func (s Source) place(at syntax.Span) (p Place) {
	p.Line, p.Column = s.position(at.Start)
	p.EndLine, p.EndColumn = s.position(at.End)
	return p
}

func (s Source) position(offset int) (line, column int) {
	line = s.index.At(offset)
	start, _ := s.index.Bounds(line)
	column, _ = s.index.Measure(start, offset)
	return line + 1, column + 1
}

// An Entry is one diagnostic of `snakels check --format json`.
type Entry struct {
	File string `json:"file"`
	Case int    `json:"case"`
	Place
	Severity syntax.Severity `json:"severity"`
	Code     syntax.Code     `json:"code"`
	Message  string          `json:"message"`
	Related  []Related       `json:"related"`
}

// Related is another place that an [Entry] involves.
type Related struct {
	Place
	Message string `json:"message"`
}

// Entries converts every diagnostic.
func (s Source) Entries(all []syntax.Diagnostic) []Entry {
	entries := make([]Entry, len(all))
	for i, d := range all {
		entries[i] = Entry{s.name, d.Case, s.place(d.Span), d.Code.Severity(), d.Code, d.Message, []Related{}}
		for _, link := range d.Related {
			entries[i].Related = append(entries[i].Related, Related{s.place(link.Span), link.Message})
		}
	}
	return entries
}

// GitHub writes every diagnostic as a workflow command. GitHub attaches one to a diff
// only under a clean path with forward slashes.
func (s Source) GitHub(w io.Writer, all []syntax.Diagnostic) {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer(":", "%3A", ",", "%2C")
	levels := map[syntax.Severity]string{syntax.Error: "error", syntax.Warning: "warning", syntax.Information: "notice"}
	name := property.Replace(Printable(data.Replace(filepath.ToSlash(filepath.Clean(s.name)))))
	for _, e := range s.Entries(all) {
		columns := ""
		if e.Line == e.EndLine { // GitHub takes no columns on a span of several lines
			columns = fmt.Sprintf(",col=%d,endColumn=%d", e.Column, e.EndColumn)
		}
		fmt.Fprintf(w, "::%s file=%s,line=%d,endLine=%d%s,title=%s::%s\n",
			levels[e.Severity], name, e.Line, e.EndLine, columns, e.Code, Printable(data.Replace(e.Message)))
	}
}
