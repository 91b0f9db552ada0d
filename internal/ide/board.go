package ide

import (
	"slices"
	"strings"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/report"
	"snakels/parse/syntax"
	"snakels/solve"
)

// A Board is a case as far as it can be drawn. Every cell in it is on the board.
type Board struct {
	Height int          `json:"height"`
	Width  int          `json:"width"`
	Locked []int        `json:"locked"` // the beans that are locked at the start
	Cursor []level.Cell `json:"cursor"` // what the spot's line names
	Answer BoardAnswer  `json:"answer"`

	// These hold spans, which an editor needs as its own positions.
	Snake, Beans, Walls []Item    `json:"-"`
	Problems            []Problem `json:"-"`
}

// A BoardAnswer is an answer, and how to draw it.
type BoardAnswer struct {
	AnswerSummary
	Reason  string             `json:"reason,omitzero"` // for -1, unless a problem already gives it
	Title   string             `json:"title"`
	Route   *string            `json:"route,omitzero"`
	Path    []level.Cell       `json:"path"`    // the head after each step
	Strokes [][2]picture.Point `json:"strokes"` // where to draw each step
	Blame   []level.Cell       `json:"blame"`   // for -1
}

// An AnswerSummary is an answer without its route, or its reason for -1.
type AnswerSummary struct {
	Status  solve.Status `json:"status"`
	Summary string       `json:"summary"`
	Steps   *int         `json:"steps,omitzero"`
	AtLeast *int         `json:"atLeast,omitzero"`
}

// An Item is a thing on the board, and where the text says so.
type Item struct {
	level.Cell
	Span    syntax.Span `json:"-"`
	Glyph   string      `json:"glyph,omitzero"`
	Segment int         `json:"segment,omitzero"` // of the snake, from 1
	Number  int         `json:"number,omitzero"`  // this and the rest are a bean's
	Key     int         `json:"key,omitzero"`
	EatenAt int         `json:"eatenAt,omitzero"`
}

// A Problem is a diagnostic, and the cells that it is about.
type Problem struct {
	syntax.Diagnostic
	Cells []level.Cell
}

// Board describes the case of a spot.
func (f *File) Board(spot edit.Spot, a Answer) Board {
	c := &f.Cases[spot.Case]
	l := c.Sketch()
	trace, keys, entry := level.Follow(l, a.Route), level.Keys(l), answer.NewEntry("", 0, a.Result)
	summary, _, _ := strings.Cut(a.Title, ": ")
	b := Board{Height: l.Height, Width: l.Width, Cursor: nearestOn(l, f.cellsAt(spot)), Problems: f.problems(spot.Case, l)}
	b.Answer = BoardAnswer{
		AnswerSummary: AnswerSummary{a.Status, summary, entry.Steps, entry.AtLeast},
		Title:         a.Title, Route: entry.Route, Path: trace.Path, Blame: nearestOn(l, a.Reason.Cells),
	}
	if a.Status == solve.Solved {
		b.Answer.Strokes = picture.Strokes(l.Snake[0], trace.Path)
	}
	b.Walls = items(c.Lines[syntax.Walls], l, func(int, *Item) {})
	b.Snake = items(c.Lines[syntax.Snake], l, func(i int, item *Item) {
		item.Segment, item.Glyph = i+1, string(picture.SegmentGlyph(l.Snake, i))
	})
	b.Beans = items(c.Lines[syntax.Beans], l, func(i int, item *Item) {
		item.Number, item.Glyph, item.Key, item.EatenAt = i+1, string(picture.BeanGlyph(i+1)), keys[i+1], trace.EatenAt[i]
	})
	for _, bean := range b.Beans {
		if bean.Key != 0 {
			b.Locked = append(b.Locked, bean.Number)
		}
	}
	for _, bean := range a.Reason.Beans {
		b.Answer.Blame = append(b.Answer.Blame, l.Beans[bean-1])
	}
	if !slices.ContainsFunc(b.Problems, func(p Problem) bool { return string(p.Code) == a.Reason.Code }) {
		b.Answer.Reason = a.Reason.Message
	}
	return b
}

// CellSpan returns the line of case i that puts something on a cell or is at fault there,
// or else the header.
func (f *File) CellSpan(i int, cell level.Cell) syntax.Span {
	b := f.Board(edit.Spot{Case: i}, Answer{})
	for _, item := range slices.Concat(b.Snake, b.Beans, b.Walls) {
		if item.Cell == cell {
			return item.Span
		}
	}
	for _, p := range b.Problems {
		if slices.Contains(p.Cells, cell) {
			return p.Span
		}
	}
	return f.Cases[i].HeaderSpan()
}

func items(pairs []syntax.Pair, l level.Level, describe func(int, *Item)) (list []Item) {
	for i, p := range pairs {
		if c, ok := p.Cell(); ok && level.OnBoard(l, c) {
			item := Item{Cell: c, Span: p.Span()}
			describe(i, &item)
			list = append(list, item)
		}
	}
	return list
}

// nearestOn moves a cell that is off the board to the nearest one on it.
func nearestOn(l level.Level, cells []level.Cell) []level.Cell {
	moved := make([]level.Cell, len(cells))
	for i, c := range cells {
		moved[i] = level.Cell{Row: min(max(c.Row, 1), l.Height), Col: min(max(c.Col, 1), l.Width)}
	}
	return moved
}

func (f *File) problems(caseIndex int, l level.Level) []Problem {
	var own []syntax.Diagnostic
	for _, d := range f.Diagnostics {
		if d.Case == caseIndex+1 {
			own = append(own, d)
		}
	}
	own, _ = report.Shown(own)
	problems := make([]Problem, len(own))
	for i, d := range own {
		spot, _ := f.SpotAt(d.Start)
		cells := f.cellsAt(spot)
		if d.Code == syntax.KeyCycle { // every bean of the cycle is at fault
			for _, link := range d.Related {
				spot, _ = f.SpotAt(link.Start)
				cells = append(cells, f.cellsAt(spot)...)
			}
		}
		problems[i] = Problem{d, nearestOn(l, cells)}
	}
	return problems
}
