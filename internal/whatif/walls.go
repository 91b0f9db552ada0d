package whatif

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// A new wall can only lengthen the answer, and a wall less can only shorten it. Both
// shortcuts below rest on that.

// wallsAtOnce is how many walls are removed in one search. Few of them matter, as a rule.
const wallsAtOnce = 8

// settleNewWalls takes a result that no new wall can better. If it is -1, that stays;
// and a route stays open under every wall that is not on it.
func (m *Map) settleNewWalls(best solve.Result) {
	onRoute := setOf(level.Follow(m.level, best.Route).Path)
	m.settle(best, slices.DeleteFunc(m.open(), func(c level.Cell) bool { return m.walls[c] || onRoute[c] })...)
}

// removeWallsInGroups leaves open only the walls that it could not tell apart.
func (m *Map) removeWallsInGroups(ctx context.Context, run Runner) error {
	walls := slices.DeleteFunc(m.open(), func(c level.Cell) bool { return !m.walls[c] })
	groups := make([][]level.Cell, (len(walls)+wallsAtOnce-1)/wallsAtOnce)
	for i, c := range walls { // neighbours go apart, or they would open ways together
		groups[i%len(groups)] = append(groups[i%len(groups)], c)
	}
	return run(ctx, len(groups), func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		return solve.Result{}, m.removeTogether(ctx, slices.Clone(groups[i]), opts)
	})
}

// removeTogether uses that no one of the walls can gain more than all of them do.
func (m *Map) removeTogether(ctx context.Context, walls []level.Cell, opts solve.Options) error {
	for len(walls) > 1 {
		l := level.WithoutWalls(m.level, walls...)
		best, err := solve.Solve(ctx, l, opts)
		if err != nil || best.Status == solve.GaveUp {
			return err
		}
		path := level.Follow(l, best.Route).Path
		crossed := slices.DeleteFunc(slices.Clone(walls), func(c level.Cell) bool { return !slices.Contains(path, c) })
		if len(crossed) == 0 || m.isPresent(best) {
			m.settle(best, walls...)
			return nil
		}
		if len(crossed) == 1 {
			m.settle(best, crossed...)
		}
		walls = slices.DeleteFunc(walls, func(c level.Cell) bool { return slices.Contains(crossed, c) })
	}
	return nil
}
