package lsp

import (
	"context"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"snakels/internal/edit"
	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/parse/syntax"
	"snakels/solve"
)

// The board's messages and their types are described in docs/board-protocol.md.
const (
	methodBoard        = "snakels/board"
	methodBoardChanged = "snakels/boardChanged"
	methodEdit         = "snakels/edit"
	methodPreview      = "snakels/preview"
	methodCellRange    = "snakels/cellRange"
	methodOverview     = "snakels/overview"
	methodCaseText     = "snakels/caseText"
	methodWhatIf       = "snakels/whatIf"
	methodPlay         = "snakels/play"
)

type boardResult struct {
	ide.Board
	URI        string          `json:"uri"`
	Version    int32           `json:"version"`
	Settings   boardSettings   `json:"settings"`
	Stamp      string          `json:"stamp"`
	Bookmark   string          `json:"bookmark"`
	Case       int             `json:"case"`
	Cases      int             `json:"cases"`
	Header     protocol.Range  `json:"header"`
	Snake      []boardItem     `json:"snake"`
	Beans      []boardItem     `json:"beans"`
	Walls      []boardItem     `json:"walls"`
	Problems   []boardProblem  `json:"problems"`
	Transforms []transform     `json:"transforms"`
	Facts      *ide.BoardFacts `json:"facts,omitzero"`
}

type boardSettings struct {
	Tail    solve.Tail `json:"tail"`
	Timeout float64    `json:"timeout"`
	Memory  int64      `json:"memory"`
}

type transform struct {
	Kind   string `json:"kind"`
	Title  string `json:"title"`
	AtCell bool   `json:"atCell"`
	Case   int    `json:"case"`
}

type boardItem struct {
	ide.Item
	Range protocol.Range `json:"range"`
}

type boardProblem struct {
	Severity syntax.Severity `json:"severity"`
	Code     syntax.Code     `json:"code"`
	Message  string          `json:"message"`
	Range    protocol.Range  `json:"range"`
	Cells    []level.Cell    `json:"cells"`
}

type boardParams struct {
	Position protocol.Position `json:"position"`
	Case     int               `json:"case"` // from 1; 0 means the one at the position
	Bookmark string            `json:"bookmark"`
	Facts    bool              `json:"facts"`
}

func (s *server) board(ctx context.Context, doc *snapshot, params *boardParams) (*boardResult, error) {
	doc.of.hasBoard.Store(true)
	spot, ok := doc.file.SpotAt(doc.offset(params.Position))
	if !ok {
		return nil, nil
	}
	i, bookmarked := doc.file.Bookmarked(params.Bookmark)
	if !bookmarked {
		i = min(params.Case, len(doc.file.Cases)) - 1
	}
	if i >= 0 && i != spot.Case {
		spot = edit.Spot{Case: i}
	}
	s.awaitCase(ctx, doc, spot.Case, answerGrace)
	b := doc.board(spot, s.pool.Results(doc.searches))
	if params.Facts {
		b.Facts = ide.NewBoardFacts(s.facts(doc, spot.Case, spot.Case+1)[0])
	}
	return b, nil
}

func (doc *snapshot) board(spot edit.Spot, results []solve.Result) *boardResult {
	a := doc.file.Answers(results)[spot.Case]
	shown := doc.file.Board(spot, a)
	b := &boardResult{
		Board: shown, URI: doc.uri, Version: doc.version, Case: spot.Case + 1, Cases: len(doc.file.Cases),
		Header: doc.rangeOf(doc.file.Cases[spot.Case].HeaderSpan()), Bookmark: doc.file.Bookmark(spot.Case),
		Snake: convert(shown.Snake, doc.boardItem), Beans: convert(shown.Beans, doc.boardItem), Walls: convert(shown.Walls, doc.boardItem),
		Problems: convert(shown.Problems, doc.boardProblem),
		Settings: boardSettings{doc.settings.Tail, doc.settings.Timeout.Seconds(), doc.settings.Memory >> 20},
	}
	for _, t := range edit.Transforms(doc.file.File, spot.Case) {
		b.Transforms = append(b.Transforms, transform{t.Kind, t.Title, t.AtCell(), b.Case + t.Shift})
	}
	for _, r := range remakes {
		b.Transforms = append(b.Transforms, transform{Kind: r.kind, Title: r.title, Case: b.Case})
	}
	if b.Cases > 1 {
		sorted := transform{Kind: edit.SortKind, Title: edit.SortTitle, Case: b.Case}
		if order, err := edit.SortedOrder(doc.file.File, results); err == nil {
			sorted.Case = slices.Index(order, spot.Case) + 1
		}
		b.Transforms = append(b.Transforms, sorted)
	}
	b.Stamp = fmt.Sprint(b.Version, " ", b.Bookmark, b.Settings, a.Status)
	return b
}

type cellParams struct {
	caseParams
	Cell level.Cell `json:"cell"`
}

func (*server) cellRange(_ context.Context, doc *snapshot, i int, params *cellParams) (protocol.Range, error) {
	return doc.rangeOf(doc.file.CellSpan(i, params.Cell)), nil
}

func (doc *snapshot) boardItem(i ide.Item) boardItem {
	return boardItem{i, doc.rangeOf(i.Span)}
}

func (doc *snapshot) boardProblem(p ide.Problem) boardProblem {
	return boardProblem{p.Code.Severity(), p.Code, p.Message, doc.rangeOf(p.Span), p.Cells}
}

// caseParams name a case of the board that the user saw.
type caseParams struct {
	TextDocument struct {
		Version int32 `json:"version"`
	} `json:"textDocument"`
	Case int `json:"case"` // from 1
}

func (p caseParams) named() caseParams { return p }

func (doc *snapshot) caseIndex(p caseParams) (int, error) {
	switch {
	case !doc.served || doc.version != p.TextDocument.Version:
		return 0, protocol.ErrContentModified
	case p.Case < 1 || p.Case > len(doc.file.Cases):
		return 0, invalidParams("there is no case %d", p.Case)
	}
	return p.Case - 1, nil
}

// onCase gives a handler the index of the case that its parameters name.
func onCase[P interface{ named() caseParams }, R any](s *server, handle func(context.Context, *snapshot, int, *P) (R, error)) handler {
	return onDocument(s, func(ctx context.Context, doc *snapshot, params *P) (any, error) {
		i, err := doc.caseIndex((*params).named())
		if err != nil {
			return nil, err
		}
		return handle(ctx, doc, i, params)
	})
}

// stillWanted fails if a request was cancelled, or its text changed, while it waited.
func (doc *snapshot) stillWanted(request context.Context) error {
	if request.Err() == nil && doc.ctx.Err() != nil {
		return protocol.ErrContentModified
	}
	return request.Err()
}
