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
type sweep struct {
	all    beanSet
	rounds [][1 << sweptBeans]uint16 // by group and beans eaten: 1 + the round, or 0 for none
	last   int                       // the last round, which is the bound where there is none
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
	return s.last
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

// roundWork is what a round costs.
func (w *walker) roundWork() int { return w.count/12 + len(w.tiles)/2 }

// sweep runs rounds until the start wins, or no group has gained for as long as a past lasts.
// A set that has not appeared by then needs more rounds. It returns nil if the budget runs out.
func (w *walker) sweep(budget *budget) *sweep {
	s := &sweep{all: w.all, rounds: allocate[[1 << sweptBeans]uint16](4*len(w.tiles), budget)}
	reached, noted := allocate[beanSets](len(s.rounds), budget), allocate[beanSets](len(s.rounds), budget)
	wins := [2][]beanSets{make([]beanSets, len(w.states[0])), make([]beanSets, len(w.states[1]))}
	var eaten, unlocked [sweptBeans]beanSets
	for bean := range w.beans {
		eaten[bean], unlocked[bean] = setsWith(1<<bean), setsWith(w.keys[bean])
	}
	won, first := setsWith(w.all), w.states[0][1].next
	for lastGain := 0; budget.spend(w.roundWork()); s.last++ {
		colour := s.last % 2
		pull(w.states[colour], wins[colour], wins[colour^1], reached)
		for _, id := range w.onBeans[colour] {
			g, sets := w.states[colour][id].group, &wins[colour][id]
			bean := w.tiles[g/4].bean
			reached[g], *sets = reached[g].or(won), sets.or(won).and(eaten[bean.first()]).without(bean).and(unlocked[bean.first()])
		}
		for _, cell := range w.cells[colour] {
			for g := group(cell, 0); g < group(cell+1, 0); g++ {
				if sets, old := reached[g], noted[g]; sets != old {
					s.note(s.rounds[g][:64], sets.low^old.low)
					s.note(s.rounds[g][64:], sets.high^old.high)
					noted[g], lastGain = sets, s.last
				}
			}
		}
		startWins := (wins[1][first[0]].low|wins[1][first[1]].low|wins[1][first[2]].low)&1 != 0
		if startWins || s.last > lastGain+longestLoop || s.last+1 == math.MaxUint16 {
			return s
		}
	}
	return nil
}

// pull gives each state, and its group, the sets of those that come next. Most of a sweep's
// time is spent here. Inlined, it would run out of registers.
//
//go:noinline
func pull(states []walkerState, wins, next, groups []beanSets) {
	wins = wins[:len(states)]
	for i := range states {
		state := &states[i]
		sets := next[state.next[0]].or(next[state.next[1]]).or(next[state.next[2]])
		wins[i], groups[state.group] = sets, groups[state.group].or(sets)
	}
}

// note records the round for the sets that are new to a group.
func (s *sweep) note(rounds []uint16, sets uint64) {
	for round := uint16(s.last + 1); sets != 0; sets &= sets - 1 {
		rounds[bits.TrailingZeros64(sets)] = round
	}
}
