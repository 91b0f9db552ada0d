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

type play struct {
	Route   string    `json:"route"`
	Snake   []segment `json:"snake"`
	Eaten   []int     `json:"eaten"`
	Locked  []int     `json:"locked"`
	Won     bool      `json:"won"`
	Refused *cell     `json:"refused,omitzero"`
	Next    *cell     `json:"next,omitzero"`
	Message string    `json:"message"`
}

type segment struct {
	cell
	Segment int    `json:"segment"`
	Glyph   string `json:"glyph"`
}

func segments(snake []ide.Item) []segment {
	return convert(snake, func(i ide.Item) segment { return segment{cell(i.Cell), i.Segment, i.Glyph} })
}

func (s *server) play(ctx context.Context, doc *snapshot, params *playParams) (*play, error) {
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
	return &play{
		Route: p.Route, Snake: segments(p.Snake),
		Eaten: append([]int{}, p.Eaten...), Locked: append([]int{}, p.Locked...), Won: p.Won,
		Refused: (*cell)(p.Refused), Next: (*cell)(p.Next), Message: p.Message,
	}, nil
}
