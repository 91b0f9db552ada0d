package solve

// A moveQueue has a list of moves for each rank, in place of a heap. Within a
// rank the newest comes first, so the search follows one route to its end
// before it tries the many that are equally good.
type moveQueue struct {
	lists  []move
	lowest int // no lower rank has a move
	length int
}

func (q *moveQueue) push(m move, rank int, store *nodeStore) {
	if rank >= len(q.lists) {
		lists := allocate[move](2*rank+1, store.budget)
		if lists == nil {
			return
		}
		copy(lists, q.lists)
		q.lists = lists
	}
	if q.length == 0 || rank < q.lowest {
		q.lowest = rank
	}
	q.length++
	*store.link(m), q.lists[rank] = q.lists[rank], m
}

// rank returns the rank of the next move, or impossible if there is none.
func (q *moveQueue) rank() int {
	if q.length == 0 {
		return impossible
	}
	for q.lists[q.lowest] == 0 {
		q.lowest++
	}
	return q.lowest
}

func (q *moveQueue) pop(store *nodeStore) move {
	m := q.lists[q.rank()]
	q.lists[q.lowest] = *store.link(m)
	q.length--
	return m
}
