package ide_test

import (
	"testing"

	"snakels/parse"
)

func init() {
	features["format"] = func(_ *testing.T, p place) string {
		edits, refusal := p.Format()
		if refusal.Kind != "" {
			return refusal.Why
		}
		return parse.Apply(p.Text, edits)
	}
	features["fixAll"] = func(_ *testing.T, p place) string {
		if a, ok := p.FixAll(); ok {
			return parse.Apply(p.Text, a.Edits)
		}
		return "none"
	}
}
