package ide

import (
	"fmt"

	"snakels/parse/syntax"
)

var sectionNames = [4]string{"Snake", "Beans", "Relations", "Walls"}

// A Symbol is a case, or a section of one.
type Symbol struct {
	syntax.Span
	Name, Detail string
	Heading      syntax.Span // the header, or the first line
	Case         string      // the name of a section's case, and "" for a case
}

// Outline lists the cases, each followed by its sections that have lines.
func (f *File) Outline() (symbols []Symbol) {
	for i, c := range f.Cases {
		own := Symbol{Span: c.Span, Name: fmt.Sprint("Case ", i+1), Heading: c.HeaderSpan()}
		if c.Header[0].Valid && c.Header[1].Valid {
			own.Detail = fmt.Sprintf("%d×%d", c.Header[0].Value, c.Header[1].Value)
		}
		symbols = append(symbols, own)
		for s, pairs := range c.Lines {
			if len(pairs) > 0 {
				lines := syntax.Span{Start: pairs[0][0].Start, End: pairs[len(pairs)-1][1].End}
				symbols = append(symbols, Symbol{lines, sectionNames[s], fmt.Sprint(len(pairs)), pairs[0].Span(), own.Name})
			}
		}
	}
	return symbols
}
