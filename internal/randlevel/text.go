package randlevel

import (
	"errors"
	"fmt"

	"snakels/parse"
)

// Text returns the levels as a file in the judge's format.
func Text(levels []parse.Level) []byte {
	text := fmt.Appendln(nil, len(levels))
	addCells := func(cells []parse.Cell) {
		for _, cell := range cells {
			text = fmt.Appendln(text, cell.Row, cell.Col)
		}
	}
	for _, l := range levels {
		text = fmt.Appendln(text, l.Height, l.Width, len(l.Snake), len(l.Beans), len(l.Relations), len(l.Walls))
		addCells(l.Snake)
		addCells(l.Beans)
		for _, relation := range l.Relations {
			text = fmt.Appendln(text, relation.Key, relation.Bean)
		}
		addCells(l.Walls)
	}
	return text
}

// Levels is the reverse of Text. It fails on the file's first error.
func Levels(text []byte) ([]parse.Level, error) {
	file := parse.Parse(text)
	for _, diagnostic := range file.Diagnostics {
		if diagnostic.Code.Severity() == parse.Error {
			return nil, errors.New(diagnostic.Message)
		}
	}
	levels := make([]parse.Level, len(file.Cases))
	for i, c := range file.Cases {
		levels[i] = *c.Level
	}
	return levels, nil
}
