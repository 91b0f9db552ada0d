package solve

// A moveQueue has a list of moves for each rank, in place of a heap. Within a
// rank the newest comes first, so the search follows one route to its end
// before it tries the many that are equally good.
type moveQueue struct {
	lists  paged[int32]
	ranks  int // lists in use
	lowest int // no lower rank has a move
	length int
}

func newMoveQueue() moveQueue { return moveQueue{lists: paged[int32]{pool: &numberPages}} }

func (q *moveQueue) push(m move, rank int, store *nodeStore) {
	if rank >= q.ranks {
		if !q.lists.grow(rank+1, store.budget) {
			return
		}
		q.lists.zero(q.ranks, rank+1)
		q.ranks = rank + 1
	}
	if q.length == 0 || rank < q.lowest {
		q.lowest = rank
	}
	q.length++
	list := q.lists.at(int32(rank))
	*store.link(m), *list = move(*list), int32(m)
}

// rank returns the rank of the next move, or impossible if there is none.
func (q *moveQueue) rank() int {
	if q.length == 0 {
		return impossible
	}
	for *q.lists.at(int32(q.lowest)) == 0 {
		q.lowest++
	}
	return q.lowest
}

func (q *moveQueue) pop(store *nodeStore) move {
	list := q.lists.at(int32(q.rank()))
	m := move(*list)
	*list = int32(*store.link(m))
	q.length--
	return m
}
