package randlevel

import (
	"fmt"

	"snakels/internal/level"
	"snakels/parse"
)

// Levels reads a file in the judge's format. It fails if that has an error.
func Levels(text []byte) ([]level.Level, error) {
	file := parse.Parse(text)
	if file.HasErrors() {
		return nil, fmt.Errorf("the file has errors: %v", file.Diagnostics)
	}
	levels := make([]level.Level, len(file.Cases))
	for i, c := range file.Cases {
		levels[i] = *c.Level
	}
	return levels, nil
}
