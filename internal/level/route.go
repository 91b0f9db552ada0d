package level

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakels/parse"
)

// Moves has a route's letter for each of [Steps].
const Moves = "UDLR"

// A Trace is a route laid on its level.
type Trace struct {
	Path    []parse.Cell // the head after each step
	EatenAt []int        // for each bean, the step that eats it, or 0
}

// Follow traces a legal route. Such a route meets no locked bean, so it eats each
// bean at its first visit.
func Follow(l parse.Level, route string) Trace {
	t := Trace{EatenAt: make([]int, len(l.Beans))}
	for _, move := range []byte(route) {
		from := l.Snake[0]
		if len(t.Path) > 0 {
			from = t.Path[len(t.Path)-1]
		}
		t.Path = append(t.Path, Moved(from, Steps[strings.IndexByte(Moves, move)]))
	}
	for i, bean := range l.Beans {
		t.EatenAt[i] = slices.Index(t.Path, bean) + 1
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
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(order), "[]"), " ", " → ")
}
