package lsp

import (
	"context"
	"errors"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/edit"
	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/parse/syntax"
)

// sortTimeout is how long a sort waits for answers that are still being searched for.
const sortTimeout = 2 * time.Second

type gestureParams struct {
	caseParams
	Gesture gesture `json:"gesture"`
}

type gesture struct {
	Kind   string    `json:"kind"`
	Tool   edit.Tool `json:"tool"`
	Cells  []cell    `json:"cells"`
	Bean   int       `json:"bean"`
	Key    int       `json:"key"`
	Height int       `json:"height"`
	Width  int       `json:"width"`
}

type gestureResult struct {
	Edits []protocol.TextEdit `json:"edits"`
	Case  int                 `json:"case"` // the one to show afterwards, from 1
	Note  string              `json:"note,omitzero"`
}

// gesture is edit, with only the edits as its result.
func (s *server) gesture(ctx context.Context, doc *snapshot, params *gestureParams) ([]protocol.TextEdit, error) {
	result, err := s.edit(ctx, doc, params)
	return result.Edits, err
}

func (s *server) edit(ctx context.Context, doc *snapshot, params *gestureParams) (gestureResult, error) {
	g := params.Gesture
	i, err := doc.caseIndex(params.caseParams)
	starting := g.Kind == "addCase" && params.Case == 0 && !errors.Is(err, protocol.ErrContentModified)
	if err != nil && !starting {
		return gestureResult{}, err
	}
	var edits []syntax.Edit
	result := gestureResult{Case: params.Case}
	switch t, isTransform := edit.TransformOf(g.Kind); {
	case g.Kind == edit.SortKind:
		return s.sortCases(ctx, doc, i)
	case g.Kind == "addCase":
		edits, err = edit.AddCase(doc.file.File, params.Case)
		result.Case++
	case isTransform && !t.AtCell():
		edits, err = t.Edits(doc.file.File, i, level.Cell{})
		result.Case += t.Shift
	case isTransform && len(g.Cells) == 1:
		edits, err = t.Edits(doc.file.File, i, level.Cell(g.Cells[0]))
	default:
		var change edit.Change
		if change, err = g.change(); err != nil {
			return gestureResult{}, err
		}
		edits, result.Note, err = doc.file.Change(i, change)
	}
	if err != nil {
		return gestureResult{}, requestFailed(err)
	}
	result.Edits = doc.textEdits(edits)
	return result, nil
}

func (s *server) sortCases(ctx context.Context, doc *snapshot, shown int) (gestureResult, error) {
	waiting, cancel := context.WithTimeout(ctx, sortTimeout)
	defer cancel()
	_ = s.pool.Await(waiting, doc.searches, schedule.Answered) // SortedOrder names a case that is late
	order, err := edit.SortedOrder(s.pool.Results(doc.searches))
	if err != nil {
		return gestureResult{}, requestFailed(err)
	}
	result := gestureResult{Edits: doc.textEdits(edit.SortCases(doc.file.File, order)), Case: slices.Index(order, shown) + 1}
	if len(result.Edits) == 0 {
		result.Note = "The cases are already in order."
	}
	return result, doc.stillWanted(ctx)
}

func (g gesture) levelCells() ([]level.Cell, error) {
	if len(g.Cells) > 4*level.MaxSide*level.MaxSide {
		return nil, invalidParams("a gesture of %d cells is too long", len(g.Cells))
	}
	return convert(g.Cells, func(c cell) level.Cell { return level.Cell(c) }), nil
}

func (g gesture) stroke() (edit.Stroke, error) {
	if !slices.Contains(edit.Tools, g.Tool) || len(g.Cells) == 0 {
		return edit.Stroke{}, invalidParams("there is no stroke of the tool %q with %d cells", g.Tool, len(g.Cells))
	}
	points, err := g.levelCells()
	return edit.Stroke{Tool: g.Tool, Points: points}, err
}

func (g gesture) change() (edit.Change, error) {
	cells, err := g.levelCells()
	switch {
	case err != nil:
		return nil, err
	case g.Kind == "stroke":
		stroke, err := g.stroke()
		return stroke.Change, err
	case g.Kind == "toggleWalls":
		return edit.ToggleWalls(cells), nil
	case g.Kind == "addBean" && len(cells) == 1:
		return edit.AddBean(cells[0]), nil
	case g.Kind == "moveBean" && len(cells) == 1:
		return edit.MoveBean(g.Bean, cells[0]), nil
	case g.Kind == "removeBean":
		return edit.RemoveBean(g.Bean), nil
	case g.Kind == "setKey":
		return edit.SetKey(g.Bean, g.Key), nil
	case g.Kind == "drawSnake":
		return edit.DrawSnake(cells), nil
	case g.Kind == "resize":
		return edit.Resize(g.Height, g.Width), nil
	}
	return nil, invalidParams("there is no gesture %q with %d cells", g.Kind, len(cells))
}

type preview struct {
	Cells  []segment `json:"cells"`
	Erases bool      `json:"erases"`
}

func (*server) preview(_ context.Context, doc *snapshot, params *gestureParams) (*preview, error) {
	i, err := doc.caseIndex(params.caseParams)
	if err != nil {
		return nil, err
	}
	stroke, err := params.Gesture.stroke()
	if err != nil {
		return nil, err
	}
	cells, erases, err := doc.file.Preview(i, stroke)
	if err != nil {
		return nil, requestFailed(err)
	}
	return &preview{segments(ide.Segments(cells)), erases}, nil
}
