package lsp

import (
	"cmp"
	"context"

	"snakels/internal/edit"
	"snakels/internal/ide"
	"snakels/solve"
)

type playParams struct {
	caseParams
	Route string `json:"route"`
	Moves string `json:"moves"`
	Hint  bool   `json:"hint"`
}

func (s *server) play(ctx context.Context, doc *snapshot, i int, params *playParams) (*ide.Play, error) {
	l, err := edit.Valid(doc.file.File, i)
	if err != nil {
		return nil, requestFailed(err)
	}
	s.awaitCase(ctx, doc, i, answerGrace)
	p, err := ide.Played(l, doc.settings.Tail, s.answers(doc)[i], params.Route, params.Moves)
	if err != nil {
		return nil, requestFailed(err)
	}
	if params.Hint && !p.Won {
		rest, err := s.runNow(ctx, doc, func(ctx context.Context, opts solve.Options) (solve.Result, error) {
			return solve.Solve(ctx, p.Rest(), opts)
		})
		if err != nil {
			return nil, cmp.Or(doc.stillWanted(ctx), err)
		}
		p.Hint(rest)
	}
	return &p, nil
}
