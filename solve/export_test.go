package solve

import (
	"context"

	"snakels/internal/level"
)

// RoutesSwept is Routes with the sweep forced on, wherever one can be made.
func RoutesSwept(ctx context.Context, l level.Level, opts Options) (r Result, swept bool, err error) {
	t := task{counting: true, hard: true}
	r, err = t.solve(ctx, l, opts)
	return r, t.sweep != nil, err
}

// SweptBound returns the bound of a level's sweep, for a head that has just come from neck.
func SweptBound(ctx context.Context, l level.Level, tail Tail) func(head, neck level.Cell, eaten []int) int {
	b, budget := layOut(ctx, l, Options{Tail: tail, Timeout: DefaultTimeout, Memory: DefaultMemory})
	if !b.sweepable() {
		return nil
	}
	w := &walker{board: b, pastTable: pastsOnce()}
	w.list(budget)
	s := w.sweep(budget)
	return func(head, neck level.Cell, eaten []int) int {
		var set beanSet
		for _, bean := range eaten {
			set |= 1 << (bean - 1)
		}
		direction := 0
		for level.Moved(head, level.Steps[direction]) != neck {
			direction++
		}
		return s.bound(b.cell(head), direction, set)
	}
}

// TourBound returns the tour's bound at the start of a level.
func TourBound(ctx context.Context, l level.Level) int {
	b, budget := layOut(ctx, l, Options{Timeout: DefaultTimeout, Memory: DefaultMemory})
	return newTour(b, budget).bound(b.head, 0, 0)
}
