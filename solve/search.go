package solve

import "math"

// A bound returns at most the steps left to a head on a cell, or impossible. neck is the
// direction of the segment behind the head.
type bound func(cell, neck int, eaten beanSet) int

// A search is A* over the moves of the snake. Run for the shortest route, it
// ranks a move by its steps plus a bound. Run as a scout (fastest.go) it
// looks for any route.
type search struct {
	*board
	nodeStore
	bound    bound
	scouting bool
	lastRank int // moves of a higher rank wait

	// Moves into the snake's own body wait in a queue of their own. They are
	// never made, but the search must learn which of them would have helped.
	legal, blocked moveQueue

	goal nodeID
}

func newSearch(b *board, bound bound, budget *budget, scouting bool) *search {
	s := &search{
		board:     b,
		nodeStore: newNodeStore(b, scouting, budget),
		bound:     bound,
		scouting:  scouting,
		lastRank:  impossible - 1,
	}
	s.expand(&node{shape: b.shape, cell: uint16(b.head)})
	return s
}

func (s *search) release() {
	if s != nil {
		s.nodes.release(s.budget)
		s.chains.release(s.budget)
	}
}

// run works until the quota is used or the search is over, and reports the
// latter. It can be called again to go on.
func (s *search) run(quota int) (over bool) {
	for start := s.budget.work; s.goal == 0 && s.budget.spend(2); {
		if s.budget.work-start > quota {
			return false
		}
		legal, blocked := s.legal.rank(), s.blocked.rank()
		if min(legal, blocked) > s.lastRank {
			break
		}
		if !s.scouting {
			s.budget.prove(min(legal, blocked))
		}
		// Legal moves go first: one of them may stand in for a blocked one.
		if legal <= blocked || s.scouting && legal != impossible {
			s.tryLegal(s.legal.pop(&s.nodeStore))
		} else {
			s.tryBlocked(s.blocked.pop(&s.nodeStore))
		}
	}
	return true
}

// runThrough tries every move up to a rank.
func (s *search) runThrough(rank int) {
	s.lastRank = rank
	s.run(math.MaxInt)
}

func (s *search) nextRank() int { return min(s.legal.rank(), s.blocked.rank()) }

// rerank puts the moves that wait in the order of another bound.
func (s *search) rerank(bound bound) {
	queues := []moveQueue{s.legal, s.blocked}
	s.bound, s.legal, s.blocked = bound, moveQueue{}, moveQueue{}
	for _, q := range queues {
		for q.length > 0 && s.budget.spend(2) {
			var to node
			m := q.pop(&s.nodeStore)
			s.follow(m, &to)
			s.enqueue(m, &to)
		}
	}
}

// outcome says how a search that is over has ended: nil if it found a route.
func (s *search) outcome() error {
	switch {
	case s.goal != 0:
		return nil
	case s.budget.err != nil:
		return s.budget.err
	}
	return errNoRoute
}

func (s *search) tryLegal(m move) {
	var to node
	if s.follow(m, &to); !s.park(m, &to, anyPins) {
		s.expand(&to)
	}
}

func (s *search) tryBlocked(m move) {
	var to node
	s.follow(m, &to)
	from := s.node(m.from())
	// A stand-in is no gain if it costs a deeper pin than the blocking segment.
	if hit := s.hits(from, &to); from.pinned&hit == 0 && !s.park(m, &to, hit) {
		s.pin(m.from(), hit)
	}
}

// hits returns the segment that blocks the step between two nodes, if any.
func (s *search) hits(from, to *node) segmentSet {
	cell, body := int(from.cell), from.shape
	for i := 1; i <= s.blocking; i, body = i+1, body>>2 {
		if cell += s.step[body&3]; cell == int(to.cell) {
			return 1 << i
		}
	}
	return 0
}

// follow fills in where a move leads, or would if the body let it.
func (s *search) follow(m move, to *node) {
	from := s.node(m.from())
	cell := int(from.cell) + s.step[m.direction()]
	to.shape = from.shape.after(m.direction())
	to.cell = uint16(cell)
	to.eaten = from.eaten | uint16(s.tiles[cell].bean)
	to.steps = from.steps + 1
	to.parent = m.from()
}

func (s *search) expand(n *node) {
	id := s.store(n)
	if id == 0 {
		return
	}
	s.budget.work += 4
	if beanSet(n.eaten) == s.all {
		s.goal = id
		return
	}
	var to node
	for direction, step := range s.step {
		if !beanSet(n.eaten).has(s.tiles[int(n.cell)+step].key) {
			continue
		}
		m := id.move(direction)
		if s.follow(m, &to); !s.parkAtOnce(m, &to) {
			s.enqueue(m, &to)
		}
	}
}

func (s *search) enqueue(m move, to *node) {
	rank := s.bound(int(to.cell), int(to.shape&3), beanSet(to.eaten))
	switch {
	case !s.scouting && rank == impossible:
		return
	case !s.scouting:
		rank += int(to.steps)
	case rank == impossible:
		rank = 0 // explain.go needs the hopeless states too
	}
	queue := &s.legal
	if s.hits(s.node(m.from()), to) != 0 {
		queue = &s.blocked
	}
	queue.push(m, rank, &s.nodeStore)
}

func (s *search) route() string {
	route := make([]byte, s.node(s.goal).steps)
	for n := s.node(s.goal); n.parent != 0; n = s.node(n.parent) {
		route[n.steps-1] = directionLetters[n.shape&3^1]
	}
	return string(route)
}
