package lsp

import (
	"context"
	"errors"

	"go.lsp.dev/protocol"

	"snakels/internal/base/limit"
	"snakels/internal/edit"
	"snakels/parse"
)

type gestureParams struct {
	caseParams
	Gesture gesture `json:"gesture"`
}

type gesture struct {
	Kind   string `json:"kind"`
	Cells  []cell `json:"cells"`
	Bean   int    `json:"bean"`
	Key    int    `json:"key"`
	Height int    `json:"height"`
	Width  int    `json:"width"`
}

func (*server) gesture(_ context.Context, doc *snapshot, params *gestureParams) ([]protocol.TextEdit, error) {
	g := params.Gesture
	i, err := doc.caseIndex(params.caseParams)
	starting := g.Kind == "addCase" && params.Case == 0 && !errors.Is(err, protocol.ErrContentModified)
	if err != nil && !starting {
		return nil, err
	}
	switch t, isTransform := edit.TransformOf(g.Kind); {
	case g.Kind == "addCase":
		return doc.gestureEdits(edit.AddCase(doc.file.File, params.Case))
	case isTransform && !t.AtCell():
		return doc.gestureEdits(t.Edits(doc.file.File, i, parse.Cell{}))
	case isTransform && len(g.Cells) == 1:
		return doc.gestureEdits(t.Edits(doc.file.File, i, parse.Cell(g.Cells[0])))
	}
	change, err := g.change()
	if err != nil {
		return nil, err
	}
	return doc.gestureEdits(edit.Case(doc.file.File, i, change))
}

func (doc *snapshot) gestureEdits(edits []parse.Edit, err error) ([]protocol.TextEdit, error) {
	if err != nil {
		return nil, requestFailed(err)
	}
	return doc.textEdits(edits), nil
}

func (g gesture) change() (edit.Change, error) {
	cells := make([]parse.Cell, len(g.Cells))
	for i, c := range g.Cells {
		cells[i] = parse.Cell(c)
	}
	switch {
	case len(cells) > 4*limit.Side*limit.Side:
		return nil, invalidParams("a gesture of %d cells is too long", len(cells))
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
