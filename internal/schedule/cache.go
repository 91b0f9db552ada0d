package schedule

import "snakels/internal/level"

// maxSpareBytes bounds the results that are kept for cases no longer in any text.
const maxSpareBytes = 4 << 20

// A key is all that a result depends on. It holds the level itself, not a hash, so
// two levels can never share an answer by accident.
type key struct {
	Config
	level string
}

// keyOf packs each number of a level into one byte, which our limits allow.
func keyOf(l *level.Level, config Config) key {
	packed := make([]byte, 0, 8+2*(len(l.Snake)+len(l.Beans)+len(l.Relations)+len(l.Walls)))
	packed = append(packed, byte(l.Height), byte(l.Width))
	for _, cells := range [3][]level.Cell{l.Snake, l.Beans, l.Walls} {
		for _, c := range cells {
			packed = append(packed, byte(c.Row), byte(c.Col))
		}
		packed = append(packed, 0)
	}
	for _, r := range l.Relations {
		packed = append(packed, byte(r.Key), byte(r.Bean))
	}
	return key{config, string(packed)}
}

func (s *Search) size() int {
	const overhead = 400
	return overhead + len(s.key.level) + len(s.result.Route) + len(s.result.Reason.Message)
}

// retire caches a search that nobody wants any more, if it has a result, and evicts the
// oldest ones past maxSpareBytes.
func (p *Pool) retire(s *Search) {
	s.level = nil
	if p.searches[s.key] != s { // already forgotten
		return
	}
	if !s.reached(Answered) || s.abandoned {
		delete(p.searches, s.key)
		return
	}
	s.spare = p.spare.PushBack(s)
	for p.spareBytes += s.size(); p.spareBytes > maxSpareBytes; {
		oldest := p.spare.Front().Value.(*Search)
		p.unspare(oldest)
		delete(p.searches, oldest.key)
	}
}

func (p *Pool) unspare(s *Search) {
	if s.spare != nil {
		p.spare.Remove(s.spare)
		s.spare, p.spareBytes = nil, p.spareBytes-s.size()
	}
}
