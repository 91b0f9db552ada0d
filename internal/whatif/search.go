package whatif

import (
	"context"
	"slices"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// A Search is search i of several. It may be run again, with a larger budget.
type Search = func(ctx context.Context, i int, opts solve.Options) (solve.Result, error)

// A Runner runs n searches, about in order, and several at once if it likes.
type Runner func(ctx context.Context, n int, search Search) error

// Fill completes the map. After an error it can be called again to go on.
func (m *Map) Fill(ctx context.Context, run Runner) error {
	if m.View().Done {
		return nil
	}
	present, err := m.prepare(ctx, run)
	if err != nil {
		return err
	}
	open := m.open()
	err = run(ctx, len(open), func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		r, err := m.search(ctx, present, open[i], opts)
		if err == nil {
			m.settle(open[i], r)
		}
		return r, err
	})
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done = m.done || err == nil
	return err
}

// prepare makes the one search that helps with all the others: for walls a survey of
// the level as it is, and for a bean a search that settles most of its places.
func (m *Map) prepare(ctx context.Context, run Runner) (s *solve.Survey, err error) {
	err = run(ctx, 1, func(ctx context.Context, _ int, opts solve.Options) (r solve.Result, err error) {
		if m.bean > 0 {
			return r, solve.PlaceBean(ctx, m.level, m.bean, m.open(), opts, m.settle)
		}
		if s, err = solve.NewSurvey(ctx, m.level, opts); err == nil {
			r = s.Result
		}
		return r, err
	})
	if err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.present.Routes = ""; m.bean == 0 && answer.Known(m.present) {
		m.present.Routes = s.Routes
	}
	return s, nil
}

// search solves the level with the change at a cell.
func (m *Map) search(ctx context.Context, present *solve.Survey, c level.Cell, opts solve.Options) (solve.Result, error) {
	l := m.level
	switch {
	case m.bean > 0: // a new one is appended
		l.Beans = slices.Replace(slices.Clone(l.Beans), m.bean-1, min(m.bean, len(l.Beans)), c)
		return solve.Solve(ctx, l, opts)
	case m.walls[c]:
		return present.WithoutWall(ctx, c, opts)
	}
	return present.WithWall(ctx, c, opts)
}
