// Package ide answers an editor's questions. Each feature is a function from a
// parsed file, the searches' results and an offset to plain data, in a file of its
// own. It does no I/O, never waits, and knows nothing of the protocol.
package ide

import (
	"sort"

	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A File is one version of a text, as read. It never changes.
type File struct {
	*parse.File
	index   text.Lines
	history parse.History
	edited  *syntax.Span // what the edit that made it changed, or nil
}

// Empty is a file with nothing to show, not even that it is empty.
func Empty() *File { return &File{File: &parse.File{}, index: text.NewLines("")} }

// Open reads a text that has no past.
func Open(src text.Lines) *File { return read(parse.History{}, src, -1) }

func read(history parse.History, src text.Lines, began int) *File {
	parsed, history := history.Read(src.Text(), began)
	return &File{File: picture.Diagnose(parsed), index: src, history: history}
}

// Edited reads the text that edits have made of f's. began is the offset in f's text
// at which they began, or -1 if the editor does not say.
func (f *File) Edited(src text.Lines, began int) *File {
	next := read(f.history, src, began)
	if next.edited = f.edited; next.Text != f.Text {
		next.edited = new(changed(f.Text, next.Text))
	}
	return next
}

// changed returns the part of a text that may differ from the one before. Beside repeated
// text an edit could have been made in several places, and it covers them all.
func changed(before, after string) syntax.Span {
	shorter, front, back := min(len(before), len(after)), 0, 0
	for _, step := range []int{256, 1} { // comparing strings is much quicker than comparing bytes
		for front+step <= shorter && before[front:front+step] == after[front:front+step] {
			front += step
		}
		for back+step <= shorter && before[len(before)-back-step:][:step] == after[len(after)-back-step:][:step] {
			back += step
		}
	}
	return syntax.Span{Start: min(front, shorter-back), End: len(after) - min(back, shorter-front)}
}

// Accepted returns the file in which a case, counted from 1, was meant as the judge reads it.
func (f *File) Accepted(number int) *File {
	next := read(f.history.Accept(number), f.index, -1)
	next.edited = f.edited
	return next
}

// EditedCase returns the case of the last edit, counted from 0.
func (f *File) EditedCase() (i int, ok bool) {
	if f.edited == nil {
		return 0, false
	}
	spot, ok := f.SpotAt(f.edited.Start)
	return spot.Case, ok
}

// SpotAt returns the data line at an offset, if its line has one, and the nearest
// case. It fails only in a file with no case.
func (f *File) SpotAt(offset int) (edit.Spot, bool) {
	cases := f.Cases
	if len(cases) == 0 {
		return edit.Spot{}, false
	}
	offset = max(0, offset)
	line := f.wholeLines(point(offset))
	// Between two cases the earlier one wins, unless the later starts on this line.
	i := max(0, sort.Search(len(cases), func(i int) bool { return cases[i].Start > offset })-1)
	if i+1 < len(cases) && cases[i].End < line.Start && cases[i+1].Start <= line.End {
		i++
	}
	spot := edit.Spot{Case: i}
	for s, section := range cases[i].Lines {
		from := sort.Search(len(section), func(j int) bool { return section[j][1].End >= line.Start })
		for j := from; j < len(section) && section[j][0].Start <= line.End; j++ {
			first := !spot.OnLine && cases[i].HeaderSpan().End < line.Start
			if !first && section[j][0].Start > offset {
				break
			}
			spot = edit.Spot{Case: i, OnLine: true, Section: syntax.Section(s), Line: j}
		}
	}
	return spot, true
}

func (f *File) pairAt(spot edit.Spot) syntax.Pair {
	return f.Cases[spot.Case].Lines[spot.Section][spot.Line]
}

// cellsAt returns the cells that a line names: its own, or a relation's two beans.
func (f *File) cellsAt(spot edit.Spot) []level.Cell {
	if !spot.OnLine {
		return nil
	}
	pairs := []syntax.Pair{f.pairAt(spot)}
	if spot.On(syntax.Relations) {
		pairs = nil
		for _, n := range f.pairAt(spot) {
			if beans := f.Cases[spot.Case].Lines[syntax.Beans]; namesBean(n, beans) {
				pairs = append(pairs, beans[n.Value-1])
			}
		}
	}
	var cells []level.Cell
	for _, p := range pairs {
		if cell, ok := p.Cell(); ok {
			cells = append(cells, cell)
		}
	}
	return cells
}

// wholeLines widens a span to the starts and ends of its lines.
func (f *File) wholeLines(s syntax.Span) syntax.Span {
	s.Start, _ = f.index.Bounds(f.index.At(s.Start))
	_, s.End = f.index.Bounds(f.index.At(s.End))
	return s
}

// touches counts spans that only meet, as a cursor at a word's end does.
func touches(a, b syntax.Span) bool { return a.Start <= b.End && b.Start <= a.End }

func point(offset int) syntax.Span { return syntax.Span{Start: offset, End: offset} }
