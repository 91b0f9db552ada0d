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
	Kind   string       `json:"kind"`
	Tool   edit.Tool    `json:"tool"`
	Cells  []level.Cell `json:"cells"`
	Height int          `json:"height"`
	Width  int          `json:"width"`
}

type gestureResult struct {
	Edits    []protocol.TextEdit `json:"edits"`
	Case     int                 `json:"case"` // the one to show afterwards, from 1
	Note     string              `json:"note,omitzero"`
	Progress string              `json:"progress,omitzero"` // of a remake that has not ended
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
	case remakeOf(g.Kind) != nil:
		return s.remake(ctx, doc, i, remakeOf(g.Kind))
	case g.Kind == "addCase":
		edits, err = edit.AddCase(doc.file.File, params.Case)
		result.Case++
	case isTransform && !t.AtCell():
		edits, _, err = t.Edits(doc.file.File, i, level.Cell{})
		result.Case += t.Shift
	case isTransform && len(g.Cells) == 1:
		edits, result.Note, err = t.Edits(doc.file.File, i, g.Cells[0])
	case g.Kind == "resize":
		edits, result.Note, err = edit.Case(doc.file.File, i, edit.Resize(g.Height, g.Width))
	case g.Kind == "stroke":
		var stroke edit.Stroke
		if stroke, err = g.stroke(); err != nil {
			return gestureResult{}, err
		}
		edits, result.Note, err = edit.Case(doc.file.File, i, stroke.Change)
	default:
		return gestureResult{}, invalidParams("there is no gesture %q with %d cells", g.Kind, len(g.Cells))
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
	order, err := edit.SortedOrder(doc.file.File, s.pool.Results(doc.searches))
	if err != nil {
		return gestureResult{}, requestFailed(err)
	}
	result := gestureResult{Edits: doc.textEdits(edit.SortCases(doc.file.File, order)), Case: slices.Index(order, shown) + 1}
	if len(result.Edits) == 0 {
		result.Note = "The cases are already in order."
	}
	return result, doc.stillWanted(ctx)
}

func (g gesture) stroke() (edit.Stroke, error) {
	if !slices.Contains(edit.Tools, g.Tool) || len(g.Cells) == 0 || len(g.Cells) > 4*level.MaxSide*level.MaxSide {
		return edit.Stroke{}, invalidParams("there is no stroke of the tool %q with %d cells", g.Tool, len(g.Cells))
	}
	return edit.Stroke{Tool: g.Tool, Points: g.Cells}, nil
}

type preview struct {
	Cells  []ide.Item `json:"cells"`
	Erases bool       `json:"erases"`
}

func (*server) preview(_ context.Context, doc *snapshot, i int, params *gestureParams) (*preview, error) {
	stroke, err := params.Gesture.stroke()
	if err != nil {
		return nil, err
	}
	l := doc.file.Cases[i].Sketch()
	cells, err := stroke.Cells(l)
	if err != nil {
		return nil, requestFailed(err)
	}
	return &preview{ide.Segments(cells), stroke.Erases(l)}, nil
}
