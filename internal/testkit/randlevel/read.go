package randlevel

import (
	"errors"

	"snakels/internal/level"
	"snakels/parse"
	"snakels/parse/syntax"
)

// Levels reads a file in the judge's format. It fails on the first error.
func Levels(text []byte) ([]level.Level, error) {
	file := parse.Parse(text)
	for _, diagnostic := range file.Diagnostics {
		if diagnostic.Code.Severity() == syntax.Error {
			return nil, errors.New(diagnostic.Message)
		}
	}
	levels := make([]level.Level, len(file.Cases))
	for i, c := range file.Cases {
		levels[i] = *c.Level
	}
	return levels, nil
}
