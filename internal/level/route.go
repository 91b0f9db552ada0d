package level

import (
	"cmp"
	"slices"
)

// Moves has a route's letter for each of [Steps].
const Moves = "UDLR"

// A Trace is a route laid on its level.
type Trace struct {
	Path    []Cell // the head after each step
	EatenAt []int  // for each bean, the step that eats it, or 0
}

// Follow traces a route as far as it is legal. Either tail rule's routes are legal
// when the tail frees its cell.
func Follow(l Level, route string) Trace {
	t, g := Trace{EatenAt: make([]int, len(l.Beans))}, NewGame(l, true)
	for i := 0; i < len(route) && g.Step(route[i]) == nil; i++ {
		t.Path = append(t.Path, g.Snake[0])
		if n := len(g.Eaten); n > 0 && t.EatenAt[g.Eaten[n-1]-1] == 0 {
			t.EatenAt[g.Eaten[n-1]-1] = i + 1
		}
	}
	return t
}

// Order spells out the beans as the route eats them: "2 → 1".
func (t Trace) Order() string {
	order := make([]int, len(t.EatenAt))
	for i := range order {
		order[i] = i + 1
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(t.EatenAt[a-1], t.EatenAt[b-1]) })
	return chain(order...)
}
