package lsp

import (
	"context"

	"snakels/internal/schedule"
	"snakels/internal/whatif"
	"snakels/solve"
)

type whatIfParams struct {
	caseParams
	Bean int `json:"bean"`
}

type whatIfMap struct {
	Done  bool      `json:"done"`
	Title string    `json:"title"`
	Best  *cell     `json:"best,omitzero"`
	Cells []outcome `json:"cells"`
}

type outcome struct {
	whatif.Entry
	Effect  whatif.Effect `json:"effect"`
	Marked  bool          `json:"marked"`
	Longest bool          `json:"longest,omitzero"`
	Change  int           `json:"change,omitzero"`
	Label   string        `json:"label"`
	Text    string        `json:"text"`
}

func (s *server) whatIf(ctx context.Context, doc *snapshot, params *whatIfParams) (*whatIfMap, error) {
	i, l, err := doc.validCase(params.caseParams)
	if err != nil {
		return nil, err
	}
	if err := whatif.Check(l, params.Bean); err != nil {
		return nil, requestFailed(err)
	}
	waiting, cancel := context.WithTimeout(ctx, taskReplyTimeout)
	defer cancel()
	s.pool.Select(doc.searches[i])
	_ = s.pool.Await(waiting, doc.searches[i:i+1], schedule.Answered) // if it is late, its state is Solving
	a := s.answers(doc)[i]
	if a.Status == solve.Solving {
		return &whatIfMap{Title: a.Title, Cells: []outcome{}}, doc.stillWanted(ctx)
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
	view := t.state.View()
	best, found := view.Best()
	shown := &whatIfMap{Done: view.Done, Title: view.Title(), Cells: convert(view.Cells, func(o whatif.Outcome) outcome {
		longest := found && o.Status == solve.Solved && o.Steps == best.Steps
		return outcome{o.Entry(), view.Effect(o), view.Marked(o), longest, view.Change(o), o.Label(), view.Text(o)}
	})}
	if found {
		shown.Best = new(cell(best.Cell))
	}
	return shown, doc.stillWanted(ctx)
}

// A mapKey identifies one of a snapshot's maps. It includes the state of the case's own
// search, which changes when one that gave up is run again.
type mapKey struct {
	caseIndex, bean int
	state           solve.Status
}
