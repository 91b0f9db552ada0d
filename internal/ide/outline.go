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
	Sections     []Symbol
}

// Outline lists the cases, and under each the sections that have lines.
func (f *File) Outline() []Symbol {
	symbols := make([]Symbol, len(f.Cases))
	for i, c := range f.Cases {
		symbols[i] = Symbol{Span: c.Span, Name: fmt.Sprint("Case ", i+1), Heading: c.HeaderSpan()}
		if c.Header[0].Valid && c.Header[1].Valid {
			symbols[i].Detail = fmt.Sprintf("%d×%d", c.Header[0].Value, c.Header[1].Value)
		}
		for s, pairs := range c.Lines {
			if len(pairs) > 0 {
				symbols[i].Sections = append(symbols[i].Sections, Symbol{
					Span: syntax.Span{Start: pairs[0][0].Start, End: pairs[len(pairs)-1][1].End},
					Name: sectionNames[s], Detail: fmt.Sprint(len(pairs)), Heading: pairs[0].Span(),
				})
			}
		}
	}
	return symbols
}
