package solve

import "math/bits"

// A node is a state that the fast search has reached by legal steps.
type node struct {
	shape  shape
	cell   uint16
	eaten  uint16
	steps  int32
	parent nodeID
	next   nodeID // in its chain of the index

	pinned segmentSet // the segments that have mattered; see standin.go
	parked move       // the first of the moves that this node stands in for
	links  [4]move    // for each move from here, the next one in its list
}

// A nodeID counts from 1. 0 is no node.
type nodeID int32

// A move is a node and a direction. It is in one list at a time: a rank of a
// queue, or the moves parked on a node. 0 ends a list.
type move int32

// maxNodes keeps a move within its 32 bits, whatever the budget.
const maxNodes = 1 << 29

// judgeKeys is enough hash chains for a judge-sized level, whose table so grows only once.
const judgeKeys = 1 << 16

func (id nodeID) move(direction int) move { return move(id)<<2 | move(direction) }
func (m move) from() nodeID               { return nodeID(m >> 2) }
func (m move) direction() int             { return int(m & 3) }

// A nodeStore holds nodes, chained in a hash table by cell and beans eaten.
type nodeStore struct {
	budget *budget
	nodes  paged[node]
	last   nodeID
	chains paged[nodeID]
	size   uint32 // of chains: a power of two
	enough uint32 // the size at which no two keys share a chain
	spread uint32 // the hash is eaten*spread + cell, so 0 ignores the beans eaten
}

func newNodeStore(b *board, byCellOnly bool, budget *budget) nodeStore {
	s := nodeStore{budget: budget, nodes: paged[node]{pool: &nodePages}, chains: paged[nodeID]{pool: &chainPages}}
	cells := uint32(len(b.tiles))
	if !byCellOnly {
		s.spread = cells | 1
	}
	s.enough = 1 << bits.Len32(uint32(b.all)*s.spread+cells)
	s.reindex(1 << bits.Len32(cells))
	return s
}

func (s *nodeStore) node(id nodeID) *node { return s.nodes.at(int32(id)) }

// link returns where a move keeps the next one in its list.
func (s *nodeStore) link(m move) *move { return &s.node(m.from()).links[m.direction()] }

// chain returns where n's chain starts. Neighbouring cells share a cache line.
func (s *nodeStore) chain(n *node) *nodeID {
	return s.chains.at(int32((uint32(n.eaten)*s.spread + uint32(n.cell)) & (s.size - 1)))
}

// store returns 0 if the budget has run out.
func (s *nodeStore) store(n *node) nodeID {
	if s.last+1 == maxNodes {
		s.budget.err = errOutOfMemory
	}
	if uint32(s.last) > s.size && s.size < s.enough {
		s.reindex(min(max(2*s.size, judgeKeys), s.enough))
	}
	if s.budget.err != nil || !s.nodes.grow(int(s.last)+2, s.budget) {
		return 0
	}
	s.last++
	*s.node(s.last) = *n
	s.index(s.last)
	return s.last
}

func (s *nodeStore) index(id nodeID) {
	n := s.node(id)
	chain := s.chain(n)
	n.next, *chain = *chain, id
}

func (s *nodeStore) reindex(size uint32) {
	if !s.chains.grow(int(size), s.budget) {
		return
	}
	s.size = size
	for i := 0; i < len(s.chains.pages) && s.budget.spend(pageLength/16); i++ {
		clear(s.chains.pages[i][:])
	}
	for id := nodeID(1); id <= s.last && s.budget.spend(1); id++ {
		s.index(id)
	}
}
