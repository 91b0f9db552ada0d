package mistake

import (
	"cmp"
	"context"
	"iter"
	"time"

	"snakels/internal/level"
	"snakels/solve"
)

const (
	bytesPerState      = 96 // in the map and in a bucket, with their room to grow
	statesBetweenCheck = 1024
)

// A flawedSearch is a plain A* over a board, within the budget of one call.
type flawedSearch struct {
	*flawedBoard
	ctx        context.Context
	deadline   time.Time
	mostStates int64
	err        error // why it stopped early
}

func newFlawedSearch(ctx context.Context, l level.Level, opts solve.Options) *flawedSearch {
	return &flawedSearch{
		flawedBoard: newFlawedBoard(l, opts.Tail),
		ctx:         ctx,
		deadline:    time.Now().Add(cmp.Or(opts.Timeout, solve.DefaultTimeout)),
		mostStates:  cmp.Or(opts.Memory, solve.DefaultMemory) / bytesPerState,
	}
}

// A visit is a state, and the fewest steps that reach it.
type visit struct {
	state
	steps int
}

// explore yields each state with its steps plus its estimate, least first. The
// estimate is a lower bound that a step lowers by one at most. Check s.err afterwards.
func (s *flawedSearch) explore(start state, estimate func(state) int) iter.Seq2[visit, int] {
	return func(yield func(visit, int) bool) {
		fewest := map[state]int{}
		var buckets [][]visit
		reach := func(v visit) {
			if steps, seen := fewest[v.state]; seen && steps <= v.steps {
				return
			}
			if bound := v.steps + estimate(v.state); bound < far {
				buckets = append(buckets, make([][]visit, max(0, bound+1-len(buckets)))...)
				fewest[v.state], buckets[bound] = v.steps, append(buckets[bound], v)
			}
		}
		reach(visit{start, 0})
		for bound, count := 0, 0; bound < len(buckets); bound++ {
			for ; len(buckets[bound]) > 0; count++ {
				last := len(buckets[bound]) - 1
				v := buckets[bound][last]
				buckets[bound] = buckets[bound][:last]
				if count%statesBetweenCheck == 0 && !s.mayGoOn(len(fewest)) {
					return
				}
				if fewest[v.state] < v.steps {
					continue
				}
				if !yield(v, bound) {
					return
				}
				for direction := range s.step {
					if next, ok := s.after(v.state, direction); ok {
						reach(visit{next, v.steps + 1})
					}
				}
			}
			buckets[bound] = nil
		}
	}
}

func (s *flawedSearch) mayGoOn(states int) bool {
	solve.Yield()
	if err := s.ctx.Err(); err != nil {
		s.err = err
	} else if int64(states) > s.mostStates || time.Now().After(s.deadline) {
		s.err = ErrGaveUp
	}
	return s.err == nil
}

// shortest returns the fewest steps that eat every bean, or -1.
func (s *flawedSearch) shortest() (int, error) {
	for v := range s.explore(s.start, s.tourLength()) {
		if v.eaten == s.all {
			return v.steps, nil
		}
	}
	return -1, s.err
}

// tourLength estimates by the best legal order of the beans that are left, minding only walls.
func (b *flawedBoard) tourLength() func(state) int {
	count := len(b.beans)
	rest := make([]int32, (int(b.all)+1)*count) // by the beans eaten, then the one just eaten
	from := func(cell int, eaten uint32) int {
		if eaten == b.all {
			return 0
		}
		best := far
		for bean := range count {
			if b.edible(bean, eaten) {
				best = min(best, b.distance[bean][cell]+int(rest[int(eaten|1<<bean)*count+bean]))
			}
		}
		return best
	}
	for eaten := b.all; eaten > 0; eaten-- {
		for bean, cell := range b.beans {
			rest[int(eaten)*count+bean] = int32(from(cell, eaten))
		}
	}
	return func(s state) int { return from(int(s.head), s.eaten) }
}
