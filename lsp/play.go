package lsp

import (
	"cmp"
	"context"

	"snakels/internal/ide"
	"snakels/solve"
)

type playParams struct {
	caseParams
	Route string `json:"route"`
	Moves string `json:"moves"`
	Hint  bool   `json:"hint"`
}

func (s *server) play(ctx context.Context, doc *snapshot, params *playParams) (*ide.Play, error) {
	i, l, err := doc.validCase(params.caseParams)
	if err != nil {
		return nil, err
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
