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

	level   level.Level
	graph   routeGraph          // nil unless counted
	entered map[level.Cell]bool // by the graph, or else by the one route
	sweep   *sweep              // if the search needed one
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
	if !slices.ContainsFunc(cells, func(c level.Cell) bool { return s.entered[c] }) {
		return r, s.Status != GaveUp
	}
	r.Routes = s.graph.count(cells, newBudget(ctx, Options{Timeout: DefaultTimeout}))
	return r, s.graph != nil && r.Routes != "" && r.Routes != "0"
}

func (t *task) survey(ctx context.Context, l level.Level, opts Options) (*Survey, error) {
	r, err := t.solve(ctx, l, opts)
	if err != nil {
		return new(Survey), err
	}
	s := &Survey{r, l, t.graph, map[level.Cell]bool{}, t.sweep}
	for _, c := range level.Follow(l, r.Route).Path {
		s.entered[c] = true
	}
	for _, edges := range t.graph {
		for _, e := range edges {
			s.entered[e.cell()] = true
		}
	}
	return s, nil
}
