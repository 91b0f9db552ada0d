package ide

import (
	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/syntax"
)

// Change returns the edits that make a change to case i, and a note on any loss that
// the user may not have meant.
func (f *File) Change(i int, change edit.Change) (edits []syntax.Edit, note string, err error) {
	edits, err = edit.Case(f.File, i, func(l *level.Level) error {
		before := *l
		err := change(l)
		note = loss(before, *l)
		return err
	})
	return edits, note, err
}

func loss(before, after level.Level) string {
	resized := after.Height != before.Height || after.Width != before.Width
	switch lostWalls := len(before.Walls) - len(after.Walls); {
	case len(after.Snake) == 1 && len(before.Snake) > 1:
		return "The snake is now one cell long. Undo brings the old one back."
	case resized && lostWalls > 0:
		return text.Count(lostWalls, "wall") + " fell off the board. Undo brings back what was lost."
	}
	return ""
}
