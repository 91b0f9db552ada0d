package lsp

import (
	"cmp"
	"context"

	"snakels/internal/edit"
	"snakels/internal/schedule"
	"snakels/internal/whatif"
	"snakels/solve"
)

type whatIfParams struct {
	caseParams
	Bean int `json:"bean"`
}

func (s *server) whatIf(ctx context.Context, doc *snapshot, i int, params *whatIfParams) (*whatif.Message, error) {
	l, err := edit.Valid(doc.file.File, i)
	if err = cmp.Or(err, whatif.Check(l, params.Bean)); err != nil {
		return nil, requestFailed(err)
	}
	waiting, cancel := context.WithTimeout(ctx, taskReplyTimeout)
	defer cancel()
	s.pool.Select(doc.searches[i])
	_ = s.pool.Await(waiting, doc.searches[i:i+1], schedule.Answered) // if it is late, its state is Solving
	a := s.answers(doc)[i]
	if a.Status == solve.Solving {
		return &whatif.Message{Title: a.Title, Legend: []whatif.Sign{}, Cells: []whatif.Mark{}}, doc.stillWanted(ctx)
	}
	t := keepUp(s, doc, mapKey{i, params.Bean, a.Status}, whatif.New(l, a.Result, params.Bean), func(ctx context.Context, m *whatif.Map) error {
		return m.Fill(ctx, func(ctx context.Context, n int, search whatif.Search) error {
			_, err := s.pool.Run(ctx, doc.settings.Config, n, search)
			return err
		})
	})
	if _, err := t.await(waiting); err != nil {
		return nil, err
	}
	return new(t.state.View().Message()), doc.stillWanted(ctx)
}

// A mapKey identifies one of a snapshot's maps. It includes the state of the case's own
// search, which changes when one that gave up is run again.
type mapKey struct {
	caseIndex, bean int
	state           solve.Status
}
