package lsp

import (
	"context"
	"errors"
	"time"

	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/internal/whatif"
	"snakels/solve"
)

const (
	mapReplyTimeout = 200 * time.Millisecond // how long a request waits for the rest of a map
	mapIdleTimeout  = time.Second            // how long the work goes on after the last request
)

var errMapPanicked = requestFailed(errors.New("internal error while computing the map"))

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
	waiting, cancel := context.WithTimeout(ctx, mapReplyTimeout)
	defer cancel()
	s.pool.Prioritize(doc.searches[i:i+1], schedule.Selected)
	_ = s.pool.Await(waiting, doc.searches[i:i+1], schedule.Answered) // if it is late, its state is Solving
	a := s.answers(doc)[i]
	if a.Status == solve.Solving {
		return &whatIfMap{Title: a.Title, Cells: []outcome{}}, doc.stillWanted(ctx)
	}
	f := s.startMapJob(doc, mapKey{i, params.Bean, a.Status}, a.Result)
	select {
	case <-f.ended:
		if errors.Is(f.err, errMapPanicked) {
			return nil, f.err
		}
	case <-waiting.Done():
	}
	view := f.View()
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

// A mapJob fills in a what-if map, until no request has asked for it for a while.
type mapJob struct {
	*whatif.Map
	idle  *time.Timer // stops the job
	ended chan struct{}
	err   error // read it once ended is closed
}

// startMapJob starts or resumes the job of a map, or restarts its idle timer if it is running.
func (s *server) startMapJob(doc *snapshot, key mapKey, present solve.Result) *mapJob {
	s.mu.Lock()
	defer s.mu.Unlock()
	last := doc.maps[key]
	if last != nil && last.idle.Reset(mapIdleTimeout) {
		return last
	}
	ctx, stop := context.WithCancel(doc.ctx)
	f := &mapJob{idle: time.AfterFunc(mapIdleTimeout, stop), ended: make(chan struct{}), err: errMapPanicked}
	if last != nil {
		last.idle.Stop()
		f.Map = last.Map
	} else {
		f.Map = whatif.New(*doc.file.Cases[key.caseIndex].Level, present, key.bean)
	}
	doc.maps[key] = f
	s.spawn("running a map job", func() {
		defer close(f.ended)
		f.err = f.Fill(ctx, func(ctx context.Context, n int, search whatif.Search) error {
			_, err := s.pool.Run(ctx, doc.settings.Config, n, search)
			return err
		})
	})
	return f
}

// solveVariant solves a level that is no case of the document, unless an edit comes first.
func (s *server) solveVariant(ctx context.Context, doc *snapshot, l level.Level) (solve.Result, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(doc.ctx, cancel)()
	results, err := s.pool.Run(ctx, doc.settings.Config, 1, func(ctx context.Context, _ int, opts solve.Options) (solve.Result, error) {
		return solve.Solve(ctx, l, opts)
	})
	if err != nil {
		return solve.Result{}, err
	}
	return results[0], nil
}
