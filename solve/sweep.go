package solve

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"snakels/internal/level"
)

// A sweep is a bound that knows the body: the fewest steps in which the walker of
// walker.go can finish. It is nearly exact where the tour is far off, but takes milliseconds.
//
// Each state holds, as bits, the sets of eaten beans with which stepping into it wins in
// time. A round allows one step more, by an OR over the states that come next. The round
// in which a bit first appears, in any state of a group, is the group's bound for that set.
//
// A step changes the colour of a chessboard, so the colours take turns, in place. A walk
// of n steps then appears in round n or n+1, by the colour of its last bean.
//
// Why this cannot change the answer: the rest of any route is a walk from a state in the
// group of its cell and neck, so it has at least the round less one steps. And a stand-in
// that makes a route's step arrives with the route's neck, so the proof in standin.go holds.
type sweep struct {
	all    beanSet
	rows   []uint16                  // by group: its row of rounds, or 0 if it has no states
	rounds [][1 << sweptBeans]uint16 // by row and beans eaten: 1 + the round, or 0 for none
	beyond int                       // the bound where there is none
}

// A sweep takes a level of at most so many beans, and a board of about 50×50.
const sweptBeans, sweptCells = level.JudgeBeans, 2700

// sweepable reports whether a sweep can be made, and could know more than the tour.
func (b *board) sweepable() bool {
	return b.blocking > 0 && len(b.beans) <= sweptBeans && len(b.tiles) <= sweptCells
}

func (s *sweep) bound(cell, neck int, eaten beanSet) int {
	if eaten == s.all {
		return 0
	}
	if round := s.rounds[s.rows[group(cell, neck)]][eaten]; round != 0 {
		return int(round) - 2
	}
	return s.beyond
}

// beanSets has a bit for each beanSet of up to seven beans.
type beanSets struct{ low, high uint64 }

func (a beanSets) or(b beanSets) beanSets  { return beanSets{a.low | b.low, a.high | b.high} }
func (a beanSets) and(b beanSets) beanSets { return beanSets{a.low & b.low, a.high & b.high} }

// setsWith returns the sets that hold the given beans.
func setsWith(beans beanSet) (sets beanSets) {
	for set := range beanSet(1 << sweptBeans) {
		if set.has(beans) {
			sets = sets.or(beanSets{1 << set, 1 << (set - 64)}) // a shift out of range gives 0
		}
	}
	return sets
}

// without adds each set less a bean, which they must all hold.
func (a beanSets) without(bean beanSet) beanSets {
	if bean == 64 {
		return beanSets{a.high, a.high}
	}
	return a.or(beanSets{a.low >> bean, a.high >> bean})
}

// A span is the states of a group.
type span struct {
	from, to    stateID
	row         uint16
	bean        beanSet  // on its cell
	sets, noted beanSets // of all its states
}

// spans lists the groups that have states, by colour, and gives each a row.
func (w *walker) spans(s *sweep) (colours [2][]span) {
	rows := 1
	for g := range s.rows {
		if from, to := w.first[g], w.first[g+1]; from < to {
			place := w.place(g / 4)
			spans := &colours[(place.Row+place.Col)%2]
			*spans = append(*spans, span{from: from, to: to, row: uint16(rows), bean: w.tiles[g/4].bean})
			s.rows[g] = uint16(rows)
			rows++
		}
	}
	for _, spans := range colours { // so that the ends of pull's loops can be predicted
		slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.to-a.from, b.to-b.from) })
	}
	s.rounds = make([][1 << sweptBeans]uint16, rows)
	return colours
}

// roundWork is what a round costs.
func (w *walker) roundWork() int { return w.states/12 + len(w.tiles)/2 }

// sweep runs rounds until the start wins or nothing changes. It returns nil if the budget runs out.
func (w *walker) sweep(budget *budget) *sweep {
	if !budget.reserve(allocated(len(w.first) * (2<<sweptBeans + 64))) {
		return nil
	}
	s := &sweep{all: w.all, rows: make([]uint16, 4*len(w.tiles))}
	colours := w.spans(s)
	var eaten, unlocked [sweptBeans]beanSets
	for bean := range w.beans {
		eaten[bean], unlocked[bean] = setsWith(1<<bean), setsWith(w.keys[bean])
	}
	won := setsWith(w.all)
	clear(w.wins[:w.states])
	for round, lastWins := 0, -1; budget.spend(w.roundWork()); round++ {
		quiet := round > 1
		spans := colours[round%2]
		w.pull(spans)
		for i := range spans {
			g := &spans[i]
			if g.bean != 0 {
				g.sets = g.sets.or(won)
				for id := g.from; id < g.to; id++ {
					w.wins[id] = w.wins[id].or(won).and(eaten[g.bean.first()]).without(g.bean).and(unlocked[g.bean.first()])
				}
			}
			if g.sets != g.noted {
				s.note(g, round)
				quiet = false
			}
		}
		first := w.next[w.start]
		if (w.wins[first[0]].low|w.wins[first[1]].low|w.wins[first[2]].low)&1 != 0 || round+1 == math.MaxUint16 {
			s.beyond = round
			return s
		}
		if quiet { // states may still gain what their group has
			wins := w.countWins(budget)
			if wins == lastWins {
				s.beyond = impossible
				return s
			}
			lastWins = wins
		}
	}
	return nil
}

// pull gives each state the sets of those that come next. Most of a sweep's time is spent here.
func (w *walkerArrays) pull(spans []span) {
	for i := range spans {
		var sets beanSets
		for id, end := spans[i].from, spans[i].to; id < end; id++ {
			next := &w.next[id]
			wins := w.wins[next[0]].or(w.wins[next[1]]).or(w.wins[next[2]])
			w.wins[id], sets = wins, sets.or(wins)
		}
		spans[i].sets = sets
	}
}

// note records the round for the sets that are new to a group.
func (s *sweep) note(g *span, round int) {
	rounds := &s.rounds[g.row]
	for low := g.sets.low &^ g.noted.low; low != 0; low &= low - 1 {
		rounds[bits.TrailingZeros64(low)] = uint16(round + 1)
	}
	for high := g.sets.high &^ g.noted.high; high != 0; high &= high - 1 {
		rounds[64+bits.TrailingZeros64(high)] = uint16(round + 1)
	}
	g.noted = g.sets
}

// countWins counts the bits of all states. They are only ever set.
func (w *walker) countWins(budget *budget) (n int) {
	budget.work += w.roundWork()
	for _, sets := range w.wins[:w.states] {
		n += bits.OnesCount64(sets.low) + bits.OnesCount64(sets.high)
	}
	return n
}
