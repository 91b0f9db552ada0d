// Package whatif maps the answer of a level under every single change of one kind: a
// wall toggled, or a bean placed. It knows nothing of files or editors, and its caller
// decides when searches run.
package whatif

import (
	"fmt"
	"slices"
	"sync"

	"snakels/internal/answer"
	"snakels/internal/level"
	"snakels/solve"
)

// A Map is safe to read while it is being filled.
type Map struct {
	level level.Level
	bean  int // the one that is placed, or 0 for the wall map
	walls map[level.Cell]bool
	cells []level.Cell // those that the map is of, in row order

	mu      sync.Mutex
	present solve.Result // of the level as it is
	results map[level.Cell]solve.Result
	done    bool
}

// An Outcome is the result of the change at a cell. It has no route and no reason, and
// Routes only on a wall map.
type Outcome struct {
	level.Cell
	solve.Result
}

// Check fails unless a level has a map for a bean, where one past the last is a new
// bean and 0 stands for the walls.
func Check(l level.Level, bean int) error {
	switch {
	case bean < 0 || bean > len(l.Beans)+1:
		return fmt.Errorf("there is no bean %d, and a new one would be bean %d", bean, len(l.Beans)+1)
	case bean > level.MaxBeans:
		return fmt.Errorf("snakels takes at most %d beans", level.MaxBeans)
	}
	return nil
}

// New returns an empty map of a valid level, given its result and a bean that passes [Check].
func New(l level.Level, present solve.Result, bean int) *Map {
	m := &Map{level: l, present: present, bean: bean, walls: setOf(l.Walls), results: map[level.Cell]solve.Result{}}
	for row := 1; row <= l.Height; row++ {
		for col := 1; col <= l.Width; col++ {
			c := level.Cell{Row: row, Col: col}
			holds := slices.Index(l.Beans, c) + 1
			if !slices.Contains(l.Snake, c) && (holds == 0 || holds == bean) && (bean == 0 || !m.walls[c]) {
				m.cells = append(m.cells, c)
			}
		}
	}
	return m
}

func setOf(cells []level.Cell) map[level.Cell]bool {
	set := make(map[level.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// open lists the cells that have no answer yet.
func (m *Map) open() []level.Cell {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(m.cells), func(c level.Cell) bool { return answer.Known(m.results[c]) })
}

func (m *Map) settle(c level.Cell, r solve.Result) {
	m.mu.Lock()
	defer m.mu.Unlock()
	r.Route, r.Reason = "", solve.Reason{}
	m.results[c] = r
}

// View returns what is known so far.
func (m *Map) View() View {
	m.mu.Lock()
	defer m.mu.Unlock()
	v := View{of: m, Present: m.present, Done: m.done}
	for _, c := range m.cells {
		if r, found := m.results[c]; found {
			v.Cells = append(v.Cells, Outcome{c, r})
		}
	}
	return v
}
