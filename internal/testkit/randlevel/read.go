package randlevel

import (
	"errors"

	"snakels/parse"
)

// Levels reads a file in the judge's format. It fails on the first error.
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
