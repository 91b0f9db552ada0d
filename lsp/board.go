package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"snakels/internal/answer"
	"snakels/internal/edit"
	"snakels/internal/grid"
	"snakels/internal/picture"
	"snakels/internal/report"
	"snakels/parse"
	"snakels/solve"
)

// The board's messages and their types are described in docs/protocol.md.
const (
	methodBoard        = "snakels/board"
	methodBoardChanged = "snakels/boardChanged"
	methodGesture      = "snakels/gesture"
)

type board struct {
	URI      string         `json:"uri"`
	Version  int32          `json:"version"`
	Case     int            `json:"case"`
	Cases    int            `json:"cases"`
	Header   protocol.Range `json:"header"`
	Height   int            `json:"height"`
	Width    int            `json:"width"`
	Snake    []boardItem    `json:"snake"`
	Beans    []boardItem    `json:"beans"`
	Walls    []boardItem    `json:"walls"`
	Cursor   []cell         `json:"cursor"`
	Problems []boardProblem `json:"problems"`
	Answer   boardAnswer    `json:"answer"`
}

type cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type boardItem struct {
	Row     int            `json:"row"`
	Col     int            `json:"col"`
	Range   protocol.Range `json:"range"`
	Glyph   string         `json:"glyph,omitzero"`
	Segment int            `json:"segment,omitzero"`
	Number  int            `json:"number,omitzero"`
	Key     int            `json:"key,omitzero"`
	EatenAt int            `json:"eatenAt,omitzero"`
}

type boardProblem struct {
	Severity parse.Severity `json:"severity"`
	Code     parse.Code     `json:"code"`
	Message  string         `json:"message"`
	Range    protocol.Range `json:"range"`
	Cells    []cell         `json:"cells"`
}

type boardAnswer struct {
	Status solve.Status `json:"status"`
	Title  string       `json:"title"`
	Route  *string      `json:"route,omitzero"`
	Path   []cell       `json:"path"`
	Blame  []cell       `json:"blame"`
}

func (s *server) board(ctx context.Context, doc *snapshot, params *protocol.TextDocumentPositionParams) (*board, error) {
	s.mu.Lock()
	if d := s.documents[documentKey(doc.uri)]; d != nil {
		d.hasBoard = true
	}
	s.mu.Unlock()
	spot, ok := doc.spotAt(doc.offset(params.Position))
	if !ok {
		return nil, nil
	}
	c := &doc.file.Cases[spot.Case]
	level := picture.Sketch(c)
	s.awaitBriefly(ctx, doc.searches[spot.Case:spot.Case+1], blink)
	results := s.pool.Results(doc.searches)
	result := results[spot.Case]

	b := &board{
		URI: doc.uri, Version: doc.version, Case: spot.Case + 1, Cases: len(results), Header: doc.rangeOf(c.HeaderSpan()),
		Height: level.Height, Width: level.Width,
		Cursor: onBoard(level, doc.cellsAt(spot)), Problems: doc.problems(spot.Case, level),
		Answer: boardAnswer{Status: result.Status, Title: doc.titles(results)[spot.Case]},
	}
	trace, keys := picture.Follow(level, result.Route), edit.Keys(level)
	b.Walls = doc.items(c.Lines[parse.Walls], level, func(int, *boardItem) {})
	b.Snake = doc.items(c.Lines[parse.Snake], level, func(i int, item *boardItem) {
		item.Segment, item.Glyph = i+1, string(picture.SegmentGlyph(level.Snake, i))
	})
	b.Beans = doc.items(c.Lines[parse.Beans], level, func(i int, item *boardItem) {
		item.Number, item.Glyph, item.Key, item.EatenAt = i+1, string(picture.BeanGlyph(i+1)), keys[i+1], trace.EatenAt[i]
	})
	b.Answer.Path, b.Answer.Blame = onBoard(level, trace.Path), onBoard(level, result.Reason.Cells)
	for _, bean := range result.Reason.Beans {
		b.Answer.Blame = append(b.Answer.Blame, cell(level.Beans[bean-1]))
	}
	switch {
	case c.Level == nil:
		b.Answer.Status = answer.Invalid
	case result.Status == "":
		b.Answer.Status = "solving"
	case result.Status == solve.Solved:
		b.Answer.Route = &result.Route
	}
	return b, nil
}

func (doc *snapshot) items(pairs []parse.Pair, level parse.Level, describe func(int, *boardItem)) []boardItem {
	items := []boardItem{}
	for i, p := range pairs {
		if c, ok := p.Cell(); ok && grid.OnBoard(level, c) {
			item := boardItem{Row: c.Row, Col: c.Col, Range: doc.rangeOf(p.Span())}
			describe(i, &item)
			items = append(items, item)
		}
	}
	return items
}

// onBoard moves a cell that is off the board to the nearest one on it.
func onBoard(level parse.Level, cells []parse.Cell) []cell {
	moved := make([]cell, len(cells))
	for i, c := range cells {
		moved[i] = cell{min(max(c.Row, 1), level.Height), min(max(c.Col, 1), level.Width)}
	}
	return moved
}

func (doc *snapshot) problems(caseIndex int, level parse.Level) []boardProblem {
	var own []parse.Diagnostic
	for _, d := range doc.file.Diagnostics {
		if d.Case == caseIndex+1 {
			own = append(own, d)
		}
	}
	own, _ = report.Shown(own)
	problems := make([]boardProblem, len(own))
	for i, d := range own {
		spot, _ := doc.spotAt(d.Start)
		cells := doc.cellsAt(spot)
		if d.Code == parse.KeyCycle { // every bean of the cycle is at fault
			for _, link := range d.Related {
				spot, _ = doc.spotAt(link.Start)
				cells = append(cells, doc.cellsAt(spot)...)
			}
		}
		problems[i] = boardProblem{d.Code.Severity(), d.Code, d.Message, doc.rangeOf(d.Span), onBoard(level, cells)}
	}
	return problems
}
