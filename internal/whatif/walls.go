package whatif

import (
	"cmp"
	"context"
	"slices"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// A wall only takes routes away. So the shortest routes of one level also answer for each
// level with more walls that leaves any of them open. Both shortcuts below rest on that.

// wallsAtOnce is how many walls are removed in one search. Few of them matter, as a rule.
const wallsAtOnce = 8

// WithoutEachWall gives the answer and the number of routes without each wall, in row
// order. present is the level's own result from [solve.Routes]. opts is for each search.
func WithoutEachWall(ctx context.Context, l level.Level, present solve.Result, opts solve.Options) ([]Outcome, error) {
	m := New(l, present, 0)
	m.cells = slices.Compact(slices.SortedFunc(slices.Values(l.Walls), level.RowOrder))
	err := m.Fill(ctx, func(ctx context.Context, n int, search Search) (err error) {
		for i := 0; i < n && err == nil; i++ {
			_, err = search(ctx, i, opts)
		}
		return err
	})
	return m.View().Cells, err
}

// wallShortcuts surveys the level as it is, and settles what the two shortcuts can.
func (m *Map) wallShortcuts(ctx context.Context, run Runner) (cellSearch, error) {
	var present *solve.Survey
	err := run(ctx, 1, func(ctx context.Context, _ int, opts solve.Options) (r solve.Result, err error) {
		if present, err = solve.NewSurvey(ctx, m.level, opts); present.OutOfMemory {
			r = solve.Result{Status: solve.GaveUp, OutOfMemory: true} // so that it is run again with more
		}
		return r, err
	})
	if err != nil {
		return nil, err
	}
	m.mu.Lock()
	if answer.Known(m.present) {
		m.present.Routes = cmp.Or(present.Routes, m.present.Routes)
	}
	m.mu.Unlock()
	m.settleNewWalls(ctx, present)
	return func(ctx context.Context, c level.Cell, opts solve.Options) (solve.Result, error) {
		if m.walls[c] {
			s, err := present.WithoutWalls(ctx, opts, c)
			return s.Result, err
		}
		s, err := present.WithWall(ctx, opts, c)
		if s.Status == solve.Solved && s.Steps == present.Steps { // only if the routes are not counted
			m.settleNewWalls(ctx, s)
		}
		return s.Result, err
	}, m.removeWallsInGroups(ctx, run, present)
}

// settleNewWalls takes a survey with the present answer.
func (m *Map) settleNewWalls(ctx context.Context, s *solve.Survey) {
	for _, c := range m.open() {
		if m.walls[c] || ctx.Err() != nil {
			continue
		}
		if r, known := s.Avoiding(ctx, c); known {
			m.settle(r, c)
		}
	}
}

// removeWallsInGroups leaves open only the walls that it could not tell apart.
func (m *Map) removeWallsInGroups(ctx context.Context, run Runner, present *solve.Survey) error {
	walls := slices.DeleteFunc(m.open(), func(c level.Cell) bool { return !m.walls[c] })
	groups := make([][]level.Cell, (len(walls)+wallsAtOnce-1)/wallsAtOnce)
	for i, c := range walls { // neighbours go apart, or they would open ways together
		groups[i%len(groups)] = append(groups[i%len(groups)], c)
	}
	return run(ctx, len(groups), func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		return solve.Result{}, m.removeTogether(ctx, present, groups[i], opts)
	})
}

// removeTogether removes some walls, and then puts back all but each one.
func (m *Map) removeTogether(ctx context.Context, present *solve.Survey, walls []level.Cell, opts solve.Options) error {
	for len(walls) > 1 {
		s, err := present.WithoutWalls(ctx, opts, walls...)
		if err != nil || s.Status == solve.GaveUp {
			return err
		}
		path := level.Follow(level.WithoutWalls(m.level, walls...), s.Route).Path
		var rest []level.Cell
		for i, c := range walls {
			if r, known := s.Avoiding(ctx, slices.Concat(walls[:i], walls[i+1:])...); known {
				m.settle(r, c)
			} else if !slices.Contains(path, c) {
				rest = append(rest, c)
			}
		}
		if err := ctx.Err(); err != nil || len(rest) == len(walls) {
			return err
		}
		walls = rest
	}
	return nil
}
