package ide

import (
	"fmt"
	"strings"

	"snakels/internal/detect"
	"snakels/internal/edit"
	"snakels/internal/format"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A Refusal says why a file is not formatted. The zero one is none.
type Refusal struct {
	Kind string // stays the same while the same error is being fixed
	Why  string
}

// Format returns the edits that give the plain layout, with the text's own line ends.
func (f *File) Format() ([]syntax.Edit, Refusal) {
	if strings.TrimSpace(f.Text) == "" {
		return nil, Refusal{}
	}
	if d := format.Obstacle(f.File); d != nil {
		return nil, Refusal{string(d.Code), fmt.Sprintf("line %d needs fixing first: %s", f.index.At(d.Start)+1, d.Message)}
	}
	edits := format.Edits(f.File, text.LineEnd(f.Text))
	if len(edits) > 0 && !f.leavesALevel(edits) {
		return nil, Refusal{"no level", "it does not look like a level file"}
	}
	return edits, Refusal{}
}

// FixAll returns every safe fix as one action, if there is any.
func (f *File) FixAll() (edit.Action, bool) {
	edits := edit.SafeFixes(f.Diagnostics)
	return edit.Action{Title: "Apply all safe fixes", Edits: edits}, len(edits) > 0 && f.leavesALevel(edits)
}

// leavesALevel guards edits that rewrite a whole text unseen.
func (f *File) leavesALevel(edits []syntax.Edit) bool {
	if len(f.Cases) > 0 && !f.HasErrors() {
		return true // such edits change no number, and a second parse would double the memory
	}
	return detect.IsLevel(parse.Parse([]byte(parse.Apply(f.Text, edits))))
}
