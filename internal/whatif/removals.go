package whatif

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// WithoutEachWall gives the answer and the number of routes without each wall, in row
// order. present is the level's own result from [solve.Routes].
func WithoutEachWall(ctx context.Context, l level.Level, present solve.Result, opts solve.Options) ([]Outcome, error) {
	var outcomes []Outcome
	for _, c := range slices.Compact(slices.SortedFunc(slices.Values(l.Walls), level.RowOrder)) {
		r, err := solve.Routes(ctx, level.WithoutWalls(l, c), opts)
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, Outcome{c, r})
	}
	return outcomes, nil
}
