package solve

import (
	"math"
	"math/bits"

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
// A wall more only takes walks away, so the bound also serves a level with more walls.
type sweep struct {
	all    beanSet
	rounds [][1 << sweptBeans]uint16 // by group and beans eaten: 1 + the round, or 0 for none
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
	if round := s.rounds[group(cell, neck)][eaten]; round != 0 {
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
	group, from, to int32
	bean            beanSet  // on its cell
	seen            beanSets // in any of its states so far
}

// roundWork is what a round costs.
func roundWork(states, cells int) int { return states/14 + cells }

// sweep runs rounds until the start wins or nothing changes. It returns nil if the budget runs out.
func (w *walker) sweep(budget *budget) *sweep {
	if !budget.reserve(allocated(len(w.first) * (2<<sweptBeans + 64))) {
		return nil
	}
	s := &sweep{all: w.all, rounds: make([][1 << sweptBeans]uint16, len(w.first))}
	var colours [2][]span
	for g := range int32(len(w.first) - 1) {
		if place := w.place(int(g / 4)); w.first[g] < w.first[g+1] {
			spans := &colours[(place.Row+place.Col)%2]
			*spans = append(*spans, span{group: g, from: w.first[g], to: w.first[g+1], bean: w.tiles[g/4].bean})
		}
	}
	var eaten, unlocked [sweptBeans]beanSets
	for bean := range w.beans {
		eaten[bean], unlocked[bean] = setsWith(1<<bean), setsWith(w.keys[bean])
	}
	won := setsWith(w.all)
	clear(w.wins[:w.states])
	for round, lastWins := 0, -1; budget.spend(roundWork(w.states, len(w.tiles))); round++ {
		quiet := round > 1
		for i := range colours[round%2] {
			g := &colours[round%2][i]
			wins := w.wins[g.from:g.to]
			sets := pull(wins, w.next[g.from:g.to], &w.wins)
			if g.bean != 0 {
				sets = sets.or(won)
				for i, after := range wins {
					wins[i] = after.or(won).and(eaten[g.bean.first()]).without(g.bean).and(unlocked[g.bean.first()])
				}
			}
			if sets != g.seen {
				s.note(g, sets, round)
				quiet = false
			}
		}
		var start [1]beanSets
		if pull(start[:], w.next[w.start:], &w.wins).low&1 != 0 || round+1 == math.MaxUint16 {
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

// pull gives some states the sets of those that come next, and returns them all. Most of a
// sweep's time is spent here, and it must have no branch to mispredict.
//
//go:noinline
func pull(into []beanSets, next [][3]stateID, wins *[maxStates]beanSets) (all beanSets) {
	next = next[:len(into)]
	for i := range into {
		n := &next[i]
		sets := wins[n[0]].or(wins[n[1]]).or(wins[n[2]])
		into[i], all = sets, all.or(sets)
	}
	return all
}

// note records the round for the sets that are new to a group.
func (s *sweep) note(g *span, sets beanSets, round int) {
	rounds := &s.rounds[g.group]
	for low := sets.low &^ g.seen.low; low != 0; low &= low - 1 {
		rounds[bits.TrailingZeros64(low)] = uint16(round + 1)
	}
	for high := sets.high &^ g.seen.high; high != 0; high &= high - 1 {
		rounds[64+bits.TrailingZeros64(high)] = uint16(round + 1)
	}
	g.seen = sets
}

// countWins counts the bits of all states. They are only ever set.
func (w *walker) countWins(budget *budget) (n int) {
	budget.work += roundWork(w.states, len(w.tiles))
	for _, sets := range w.wins[:w.states] {
		n += bits.OnesCount64(sets.low) + bits.OnesCount64(sets.high)
	}
	return n
}
