package solve

import (
	"context"
	"slices"

	"snakels/internal/level"
)

// A Survey is a level's result and all its shortest routes. It answers for the same level
// with other walls faster than a new search would. Its methods may run concurrently, and
// must get the tail rule that it was made with.
type Survey struct {
	Result // a solved one has no Routes if the budget ran out while counting

	level level.Level
	graph routeGraph
	sweep *sweep // if the search needed one
}

// NewSurvey solves a level with the fast engine and counts its routes. It fails as Solve does.
func NewSurvey(ctx context.Context, l level.Level, opts Options) (*Survey, error) {
	return (&task{counting: true}).survey(ctx, l, opts)
}

// WithoutWalls surveys the level with some walls less. It counts only if s could.
func (s *Survey) WithoutWalls(ctx context.Context, opts Options, walls ...level.Cell) (*Survey, error) {
	t := task{counting: s.Routes != "", hard: s.sweep != nil}
	return t.survey(ctx, level.WithoutWalls(s.level, walls...), opts)
}

// WithWall solves the level with a wall more. It does not count.
func (s *Survey) WithWall(ctx context.Context, opts Options, wall level.Cell) (*Survey, error) {
	l := s.level
	l.Walls = append(slices.Clip(l.Walls), wall)
	return (&task{sweep: s.sweep}).survey(ctx, l, opts)
}

// Avoiding gives the result with walls on some cells, without a route, if that needs no
// search. A new wall opens no way: so -1 stays, and so do the steps if any route is left.
func (s *Survey) Avoiding(ctx context.Context, cells ...level.Cell) (r Result, known bool) {
	r = Result{Status: s.Status, Steps: s.Steps, Routes: s.Routes}
	if s.graph != nil {
		r.Routes = s.graph.count(cells, newBudget(ctx, Options{Timeout: DefaultTimeout}))
		return r, r.Routes != "" && r.Routes != "0"
	}
	crossed := func(c level.Cell) bool { return slices.Contains(cells, c) }
	return r, s.Status != GaveUp && !slices.ContainsFunc(level.Follow(s.level, s.Route).Path, crossed)
}

func (t *task) survey(ctx context.Context, l level.Level, opts Options) (*Survey, error) {
	r, err := t.solve(ctx, l, opts)
	return &Survey{r, l, t.graph, t.sweep}, err
}
