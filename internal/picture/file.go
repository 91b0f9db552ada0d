package picture

import (
	"regexp"
	"strings"

	"snakels/internal/format"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// leadingGrid matches the lines without inner blanks that a text starts with.
var leadingGrid = regexp.MustCompile(`^[\s\x{FEFF}]*(?:\S+[ \t]*(?:[\r\n]\s*|$))+`)

// gridPrefix is more bytes than the largest grid has.
const gridPrefix = 16 << 10

// Converted takes a file from [Diagnose]. If that is a picture without errors, it returns the
// levels that the picture shows, as a file in the judge's format. Any other file stays as it is.
func Converted(f *parse.File) *parse.File {
	if len(f.Cases) == 0 {
		if levels, errors := Import(f.Text); len(levels) > 0 && len(errors) == 0 {
			return parse.Parse([]byte(format.File(levels...)))
		}
	}
	return f
}

// Diagnose returns f, unless its text is a picture. Then it returns a file with no
// cases and one diagnostic, whose fix converts the picture if that has no error.
func Diagnose(f *parse.File) *parse.File {
	prefix := f.Text[:min(len(f.Text), gridPrefix)]
	if !strings.Contains(prefix, "@") {
		return f
	}
	grid := leadingGrid.FindString(prefix)
	if !strings.Contains(grid, "@") {
		return f
	}
	all := syntax.Span{Start: len(f.Text) - len(strings.TrimPrefix(f.Text, "\uFEFF")), End: len(f.Text)}
	d := syntax.Diagnostic{Code: syntax.MissingInput}
	switch levels, errors := Import(f.Text); {
	case len(errors) == 0:
		converted := strings.ReplaceAll(format.File(levels...), "\n", text.LineEnd(f.Text))
		d.Span = syntax.Span{Start: all.Start, End: len(strings.TrimRight(f.Text, " \t\r\n"))}
		d.Message = "this is a text picture, not the judge's format: `snakels import` converts it"
		d.Fixes = []syntax.Fix{{Title: "Convert the picture to the judge's format", Edits: []syntax.Edit{{Span: all, NewText: converted}}}}
	case isMostlyGlyphs(grid):
		d.Span, d.Message = errors[0].Span, "this is a text picture, but `snakels import` cannot convert it: "+errors[0].Message
	default:
		return f
	}
	return &parse.File{Text: f.Text, Diagnostics: []syntax.Diagnostic{d}}
}

// isMostlyGlyphs tells a faulty picture from a level or a note that has a stray @.
func isMostlyGlyphs(grid string) bool {
	cells := strings.Join(strings.Fields(grid), "")
	glyphs := 0
	for _, glyph := range []string{".", "#", "^", ">", "v", "<"} {
		glyphs += strings.Count(cells, glyph)
	}
	return 2*glyphs >= len(cells)
}
