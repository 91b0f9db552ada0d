package ide

import (
	"slices"

	"snakels/internal/level"
	"snakels/internal/review"
	"snakels/parse/syntax"
)

// screenLines is about as many lines as an editor shows.
const screenLines = 60

// A CaseRange is the cases from First, counted from 0, up to but not including End.
type CaseRange struct{ First, End int }

// ScreenAt returns the cases that may be on the screen together with a span. It fails for a
// span of many screens, such as a whole file, which says nothing of what is in view.
func (f *File) ScreenAt(span syntax.Span) (CaseRange, bool) {
	top, bottom := f.index.At(span.Start), f.index.At(span.End)
	start, _ := f.index.Bounds(max(top-screenLines, 0))
	_, end := f.index.Bounds(min(bottom+screenLines, f.index.Count()-1))
	first, ok := f.SpotAt(start)
	if !ok || bottom-top > 5*screenLines {
		return CaseRange{}, false
	}
	last, _ := f.SpotAt(end)
	return CaseRange{first.Case, last.Case + 1}, true
}

// ScreenAtEdit returns the cases round the last edit, or else round the top of the text.
func (f *File) ScreenAtEdit() CaseRange {
	var offset int
	if f.edited != nil {
		offset = f.edited.Start
	}
	cases, _ := f.ScreenAt(point(offset))
	return cases
}

// NoEffect returns a hint for each line of case i that holds one of its idle relations.
func (f *File) NoEffect(i int, idle []level.Relation) (hints []syntax.Diagnostic) {
	for _, line := range f.Cases[i].Lines[syntax.Relations] {
		if r := (level.Relation{Key: line[0].Value, Bean: line[1].Value}); slices.Contains(idle, r) {
			hints = append(hints, syntax.Diagnostic{Code: "no-effect", Span: line.Span(), Case: i + 1, Message: review.NoEffect(r)})
		}
	}
	return hints
}

// BoardFacts is what a board shows of a case's facts.
type BoardFacts struct {
	Line      string       `json:"line"`
	Tight     bool         `json:"tight"`
	Advice    []string     `json:"advice"`
	IdleWalls []level.Cell `json:"idleWalls"`
	IdleKeys  []int        `json:"idleKeys"` // the beans that they lock
}

// NewBoardFacts returns nil for nil.
func NewBoardFacts(f *review.Facts) *BoardFacts {
	if f == nil {
		return nil
	}
	b := &BoardFacts{f.Summary(), f.IsTight(), f.Advice(), f.IdleWalls, nil}
	for _, r := range f.IdleRelations {
		b.IdleKeys = append(b.IdleKeys, r.Bean)
	}
	return b
}
