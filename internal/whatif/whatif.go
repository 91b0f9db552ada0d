// Package whatif maps the answer of a level under every single change of one kind: a
// wall toggled, or a bean placed. It knows nothing of files or editors, and its caller
// decides when searches run.
package whatif

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"snakels/internal/base/limit"
	"snakels/internal/level"
	"snakels/parse"
	"snakels/solve"
)

// A Map is safe to read while it is being filled.
type Map struct {
	level   parse.Level
	present solve.Result // of the level as it is
	bean    int          // the one that is placed, or 0 for the wall map
	walls   map[parse.Cell]bool

	mu    sync.Mutex
	cells []Outcome // in row order; with no Status until it is known
	done  bool
}

// An Outcome is the result of the change at a cell. It has no route and no reason.
type Outcome struct {
	parse.Cell
	solve.Result
}

// Check fails unless a level has a map for a bean, where one past the last is a new
// bean and 0 stands for the walls.
func Check(l parse.Level, bean int) error {
	switch {
	case bean < 0 || bean > len(l.Beans)+1:
		return fmt.Errorf("there is no bean %d, and a new one would be bean %d", bean, len(l.Beans)+1)
	case bean > limit.Beans:
		return fmt.Errorf("snakels takes at most %d beans", limit.Beans)
	}
	return nil
}

// New returns an empty map of a valid level, given its result and a bean that passes [Check].
func New(l parse.Level, present solve.Result, bean int) *Map {
	m := &Map{level: l, present: present, bean: bean, walls: setOf(l.Walls)}
	for row := 1; row <= l.Height; row++ {
		for col := 1; col <= l.Width; col++ {
			c := parse.Cell{Row: row, Col: col}
			holds := slices.Index(l.Beans, c) + 1
			if !slices.Contains(l.Snake, c) && (holds == 0 || holds == bean) && (bean == 0 || !m.walls[c]) {
				m.cells = append(m.cells, Outcome{Cell: c})
			}
		}
	}
	return m
}

func setOf(cells []parse.Cell) map[parse.Cell]bool {
	set := make(map[parse.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// A Search is search i of several. It may be run again, with a larger budget.
type Search = func(ctx context.Context, i int, opts solve.Options) (solve.Result, error)

// A Runner runs n searches, about in order, and several at once if it likes.
type Runner func(ctx context.Context, n int, search Search) error

// Fill completes the map. After an error it can be called again to go on.
func (m *Map) Fill(ctx context.Context, run Runner) error {
	if m.View().Done {
		return nil
	}
	err := run(ctx, len(m.cells), func(ctx context.Context, i int, opts solve.Options) (solve.Result, error) {
		r, err := solve.Solve(ctx, m.changed(m.cells[i].Cell), opts)
		m.mu.Lock()
		defer m.mu.Unlock()
		m.cells[i].Result = solve.Result{Status: r.Status, Steps: r.Steps, AtLeast: r.AtLeast}
		return r, err
	})
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done = m.done || err == nil
	return err
}

// changed returns the level with the change at a cell made.
func (m *Map) changed(c parse.Cell) parse.Level {
	l := m.level
	switch {
	case m.bean > 0:
		l.Beans = slices.Concat(l.Beans[:m.bean-1], []parse.Cell{c}, l.Beans[min(m.bean, len(l.Beans)):])
	case m.walls[c]:
		l = level.WithoutWalls(l, c)
	default:
		l.Walls = append(slices.Clip(l.Walls), c)
	}
	return l
}

// View returns what is known so far.
func (m *Map) View() View {
	m.mu.Lock()
	defer m.mu.Unlock()
	known := slices.DeleteFunc(slices.Clone(m.cells), func(o Outcome) bool { return o.Status == "" })
	return View{m, known, m.done}
}
