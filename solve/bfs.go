package solve

import (
	"runtime"
	"slices"
	"sync"

	"snakels/internal/level"
)

// A state is everything that the future of a game depends on.
type state struct {
	shape shape
	head  int32
	eaten beanSet
}

// A trace is what a step destroyed, so that it can be undone: where the tail
// was, and whether a bean went. It fits four bits and is never 0.
type trace uint8

const (
	traceTail trace = 3
	traceAte  trace = 4
	traceSeen trace = 8
)

// heavySearch is the memory past which a search collects its own garbage.
// Otherwise the next one would pile its budget on top.
const heavySearch = 4 << 20

// breadthFirst is the reference engine: it visits every state in order of
// steps and prunes nothing.
func breadthFirst(b *board, budget *budget) (string, error) {
	before := budget.memory
	route, err := visitStates(b, budget)
	if before-budget.memory > heavySearch && budget.ctx.Err() == nil {
		runtime.GC()
	}
	return route, err
}

func visitStates(b *board, budget *budget) (string, error) {
	shapeBits := 2 * (b.length - 1)
	start := state{shape: b.shape, head: int32(b.head)}
	seen := newStateSet(b, budget)
	pages := paged[state]{pool: new(sync.Pool)}
	layer, next := stateList{paged: pages}, stateList{paged: pages}
	seen.add(start, traceSeen)
	layer.add(start, budget)
	var body [level.MaxSnake]int
	for steps := 1; layer.length > 0; steps++ {
		budget.prove(steps)
		for at := range layer.length {
			if !budget.spend(1) {
				return "", budget.err
			}
			from := *layer.at(at)
			body[0] = int(from.head)
			for i, rest := 1, from.shape; i <= b.blocking; i, rest = i+1, rest>>2 {
				body[i] = body[i-1] + b.step[rest&3]
			}
			for direction, step := range b.step {
				cell := body[0] + step
				tile := b.tiles[cell]
				if !from.eaten.has(tile.key) || slices.Contains(body[1:b.blocking+1], cell) {
					continue
				}
				moved := from.shape.after(direction)
				to := state{moved & (1<<shapeBits - 1), int32(cell), from.eaten | tile.bean}
				undo := traceSeen | trace(moved>>shapeBits)
				if to.eaten != from.eaten {
					undo |= traceAte
				}
				if to.eaten == b.all {
					return retrace(b, seen, to, undo, steps), nil
				}
				if seen.add(to, undo) {
					next.add(to, budget)
				}
			}
		}
		layer, next = next, stateList{paged: layer.paged}
	}
	if budget.err != nil {
		return "", budget.err
	}
	return "", errNoRoute
}

// retrace undoes the steps from the last state back to the first.
func retrace(b *board, seen stateSet, at state, undo trace, steps int) string {
	route := make([]byte, steps)
	for i := steps - 1; i >= 0; i-- {
		if undo&traceAte != 0 {
			at.eaten &^= b.tiles[at.head].bean
		}
		moved := at.shape | shape(undo&traceTail)<<(2*(b.length-1))
		route[i] = directionLetters[moved&3^1]
		at.head += int32(b.step[moved&3])
		at.shape = moved >> 2
		undo = seen.trace(at)
	}
	return string(route)
}
