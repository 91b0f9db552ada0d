package solve

import (
	"context"
	"slices"

	"snakels/internal/level"
)

// A Survey is a level's result and all its shortest routes. It answers for the level with one
// wall more or less faster than Solve would. Its methods may run concurrently, and must get the tail
// rule that it was made with. They count routes only if the survey could.
type Survey struct {
	Result // a solved one has no Routes if the budget ran out while counting

	level   level.Level
	graph   routeGraph          // nil unless counted
	entered map[level.Cell]bool // by the graph, dead ends too, or else by the one route
	sweep   *sweep              // if the search needed one
}

// NewSurvey solves a level with the fast engine and counts its routes. It fails as Solve does.
func NewSurvey(ctx context.Context, l level.Level, opts Options) (*Survey, error) {
	t := task{counting: true}
	r, err := t.solve(ctx, l, opts)
	if err != nil {
		return nil, err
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

// WithWall solves the level with a wall more. A wall opens no way, so while any shortest
// route avoids it the steps stay. Only then are the routes counted, and none is given.
func (s *Survey) WithWall(ctx context.Context, wall level.Cell, opts Options) (Result, error) {
	if !s.entered[wall] && s.Status != GaveUp {
		return Result{Status: s.Status, Steps: s.Steps, Routes: s.Routes}, nil
	}
	if s.graph != nil {
		switch routes := s.graph.count(wall, newBudget(ctx, Options{Timeout: DefaultTimeout})); routes {
		case "":
			return Result{Status: GaveUp, AtLeast: s.Steps}, ctx.Err()
		case "0":
		default:
			return Result{Status: Solved, Steps: s.Steps, Routes: routes}, nil
		}
	}
	l := s.level
	l.Walls = append(slices.Clip(l.Walls), wall)
	return (&task{sweep: s.sweep}).solve(ctx, l, opts)
}

// WithoutWall solves the level with a wall less.
func (s *Survey) WithoutWall(ctx context.Context, wall level.Cell, opts Options) (Result, error) {
	t := task{counting: s.Routes != "", hard: s.sweep != nil}
	return t.solveWhole(ctx, level.WithoutWalls(s.level, wall), opts)
}
