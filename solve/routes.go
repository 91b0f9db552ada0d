package solve

import "math/big"

// countRoutes counts the routes of the given length, which is the shortest.
func countRoutes(b *board, budget *budget, steps int) (Count, error) {
	t := newTour(b, budget)
	defer t.release(budget)
	s := search{board: b}
	layer := map[state]*big.Int{{shape: b.shape, head: int32(b.head)}: big.NewInt(1)}
	for left := steps - 1; left >= 0 && budget.err == nil; left-- {
		next := map[state]*big.Int{}
		for from, ways := range layer {
			for direction, step := range b.step {
				cell := int(from.head) + step
				to := state{from.shape.after(direction) & (1<<(2*b.blocking) - 1), int32(cell), from.eaten | b.tiles[cell].bean}
				if !from.eaten.has(b.tiles[cell].key) || t.bound(cell, to.eaten) > left ||
					s.hits(&node{cell: uint16(from.head), shape: from.shape}, &node{cell: uint16(cell)}) != 0 {
					continue
				}
				if next[to] == nil {
					next[to] = new(big.Int)
				}
				next[to].Add(next[to], ways)
			}
			if !budget.spend(4) || !budget.reserve(2*mappedBytes) {
				return "", budget.err
			}
		}
		budget.memory += int64(2 * mappedBytes * len(layer))
		layer = next
	}
	var total big.Int
	for _, ways := range layer {
		total.Add(&total, ways)
	}
	return Count(total.String()), budget.err
}
