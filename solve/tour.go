package solve

// impossible is the bound where no route is left. Two of them fit an int32.
const impossible = 1 << 29

// A tour bounds the steps that are left: the shortest walk through the uneaten
// beans, in an order that their keys allow, for a walker with no body.
//
// It cannot change the answer, because the head's own route is such a walk.
type tour struct {
	*board
	// Both tables have a column for each bean.
	distances []int32 // by cell: the walk from there to the bean
	onward    []int32 // by beans eaten: the walk from the bean on, if it is next
}

// newTour leaves the tables incomplete if the budget runs out, so check budget.err.
func newTour(b *board, budget *budget) *tour {
	t := &tour{b, allocate[int32](len(b.tiles)*len(b.beans), budget), allocate[int32](int(b.all)*len(b.beans), budget)}
	distances, queue := allocate[int32](len(b.tiles), budget), allocate[uint16](len(b.tiles), budget)
	for bean := 0; bean < len(t.beans) && budget.spend(len(t.tiles)/2); bean++ {
		t.flood(bean, distances, queue[:0])
		for cell, distance := range distances {
			t.row(t.distances, cell)[bean] = distance
		}
	}
	t.planOrders(budget)
	return t
}

func (t *tour) row(table []int32, i int) []int32 { return table[i*len(t.beans):][:len(t.beans)] }

// flood measures the way from each cell to a bean. The beans that wait for that
// one are walls until it is eaten.
func (t *tour) flood(bean int, distances []int32, queue []uint16) {
	closed := never
	for other := range t.beans {
		if t.withKeys(1 << other).has(1 << bean) {
			closed |= 1 << other
		}
	}
	for cell := range distances {
		distances[cell] = impossible
	}
	distances[t.beans[bean]] = 0
	queue = append(queue, uint16(t.beans[bean]))
	for i := 0; i < len(queue); i++ {
		cell := int(queue[i])
		for _, step := range t.step {
			if next := cell + step; distances[next] == impossible && t.tiles[next].key&closed == 0 {
				distances[next] = distances[cell] + 1
				queue = append(queue, uint16(next))
			}
		}
	}
}

// planOrders is the Held-Karp recurrence, from all beans eaten down to none.
func (t *tour) planOrders(budget *budget) {
	for eaten := t.all; eaten > 0 && budget.spend(1+len(t.beans)/2); {
		eaten--
		row := t.row(t.onward, int(eaten))
		for bean, cell := range t.beans {
			row[bean] = impossible
			if !eaten.has(1<<bean) && eaten.has(t.keys[bean]) {
				row[bean] = int32(t.bound(cell, 0, eaten|1<<bean))
			}
		}
	}
}

// bound is a [bound] that ignores the neck.
func (t *tour) bound(cell, _ int, eaten beanSet) int {
	if eaten == t.all {
		return 0
	}
	distances := t.row(t.distances, cell)
	onward := t.row(t.onward, int(eaten))
	best := int32(impossible)
	for bean, distance := range distances {
		best = min(best, distance+onward[bean])
	}
	return int(best)
}
