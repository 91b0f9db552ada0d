package whatif

import (
	"context"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

func (m *Map) beanShortcuts(ctx context.Context, run Runner) (cellSearch, error) {
	err := run(ctx, 1, func(ctx context.Context, _ int, opts solve.Options) (solve.Result, error) {
		return solve.Result{}, m.placeByAtlas(ctx, opts)
	})
	return func(ctx context.Context, c level.Cell, opts solve.Options) (solve.Result, error) {
		return solve.Solve(ctx, withBean(m.level, m.bean, c), opts)
	}, err
}

// placeByAtlas settles the places of the bean from one search of the other beans. It
// leaves open those whose route crosses the bean while it is locked, and whatever the
// budget does not reach.
func (m *Map) placeByAtlas(ctx context.Context, opts solve.Options) error {
	others := level.WithoutBeans(m.level, m.bean)
	least, err := solve.Solve(ctx, others, opts)
	if least.Status == solve.Unsolvable { // one more bean never helps
		m.settle(least, m.open()...)
	}
	if least.Status != solve.Solved {
		return err
	}
	extra := m.extra()
	return solve.PlaceBean(ctx, others, opts, extra, m.open(), func(c level.Cell, r solve.Result) {
		if extra.Key == 0 || len(level.Follow(withBean(m.level, m.bean, c), r.Route).Path) == len(r.Route) {
			m.settle(r, c)
		}
	})
}

// withBean moves a bean to a cell, or adds it if it is one past the last.
func withBean(l level.Level, bean int, c level.Cell) level.Level {
	l.Beans = slices.Concat(l.Beans[:bean-1], []level.Cell{c}, l.Beans[min(bean, len(l.Beans)):])
	return l
}

// extra gives the bean's relations, in the numbers that the others have without it.
func (m *Map) extra() (extra solve.Extra) {
	number := func(other int) int {
		if other > m.bean {
			return other - 1
		}
		return other
	}
	for _, r := range m.level.Relations {
		if r.Bean == m.bean {
			extra.Key = number(r.Key)
		} else if r.Key == m.bean {
			extra.Unlocks = append(extra.Unlocks, number(r.Bean))
		}
	}
	return extra
}
