package contestant

import (
	"math/bits"
	"slices"

	"snakels/internal/level"
)

// A Fault breaks a search before it runs.
type Fault func(*solution)

// Faults are the wrong solutions that the files of stress were chosen to catch.
var Faults = map[string]Fault{
	"far-segments":      func(s *solution) { s.unminded = []int{5, 6, 7} },
	"eighth-segment":    func(s *solution) { s.unminded = []int{7} },
	"sixth-segment":     func(s *solution) { s.unminded = []int{5} },
	"tail-frees":        func(s *solution) { s.tailFrees = true },
	"no-body":           func(s *solution) { s.Snake = s.Snake[:1] },
	"tail-first":        func(s *solution) { slices.Reverse(s.Snake) },
	"visits-head":       Remembering(1, [4]int{}),
	"visits-two":        Remembering(2, [4]int{}),
	"visits-four":       Remembering(4, [4]int{}),
	"visits-five":       Remembering(5, [4]int{}),
	"visits-six":        Remembering(6, [4]int{3, 1, 2, 0}),
	"visits-seven":      Remembering(7, [4]int{0, 3, 1, 2}),
	"visits-no-beans":   keyed(func(at *state) { at.eaten = 0 }),
	"visits-bean-count": keyed(func(at *state) { at.eaten = uint8(bits.OnesCount8(at.eaten)) }),
	"visits-six-beans":  keyed(func(at *state) { at.eaten &= 63 }),

	"no-keys":         func(s *solution) { s.Relations = nil },
	"locks-crossable": func(s *solution) { s.crosses = true },
	"keys-reversed": func(s *solution) {
		for i, r := range s.Relations {
			s.Relations[i] = level.Relation{Key: r.Bean, Bean: r.Key}
		}
	},
	"key-opens-one": func(s *solution) { // the others stay locked for good
		for i, r := range s.Relations {
			if slices.ContainsFunc(s.Relations[i+1:], func(later level.Relation) bool { return later.Key == r.Key }) {
				s.Relations[i].Key = r.Bean
			}
		}
	},
	"eaten-is-wall": func(s *solution) {
		s.forbids = func(at state, to cell) bool {
			i := slices.Index(s.Beans, level.Cell{Row: int(to.row), Col: int(to.col)})
			return i >= 0 && at.eaten>>i&1 == 1
		}
	},

	"steps-in-a-byte":   printing(func(steps int) int { return min(steps, int(uint8(steps))) }),
	"steps-in-a-char":   printing(func(steps int) int { return int(int8(steps)) }),
	"cut-off-at-200":    cutOff(200),
	"cut-off-at-400":    cutOff(400),
	"cut-off-at-1000":   cutOff(1000),
	"zero-for-no-route": printing(func(steps int) int { return max(steps, 0) }),

	"no-beans":      failsIf(func(s *solution) bool { return len(s.Beans) == 0 }),
	"snake-of-one":  failsIf(func(s *solution) bool { return len(s.Snake) == 1 && len(s.Beans) > 0 }),
	"one-row":       failsIf(func(s *solution) bool { return s.Height == 1 && len(s.Beans) > 0 }),
	"one-column":    failsIf(func(s *solution) bool { return s.Width == 1 && len(s.Beans) > 0 }),
	"every-limit":   failsIf(func(s *solution) bool { return s.Height*s.Width*len(s.Snake)*len(s.Beans) == 20*20*8*7 }),
	"row-20":        func(s *solution) { s.Height = min(s.Height, 19) },
	"column-20":     func(s *solution) { s.Width = min(s.Width, 19) },
	"six-beans":     func(s *solution) { s.Beans = s.Beans[:min(len(s.Beans), 6)] },
	"hundred-walls": func(s *solution) { s.Walls = s.Walls[:min(len(s.Walls), 100)] },
	"size-swapped":  func(s *solution) { s.Height, s.Width = s.Width, s.Height },
	"short-queue":   func(s *solution) { s.queue = 100_000 },
	"corner-20-20":  func(s *solution) { s.forbids = func(_ state, to cell) bool { return to == cell{20, 20} } },

	"walls-left-over": afterACase(func(s *solution) { s.Walls = append(s.Walls, s.before.Walls...) }),
	"keys-left-over":  afterACase(func(s *solution) { s.Relations = append(s.Relations, s.before.Relations...) }),
}

// KeyLocksOne keeps only the last bean of each key, and leaves the others free.
func KeyLocksOne(s *solution) {
	unlocks := map[int]int{}
	for _, r := range s.Relations {
		unlocks[r.Key] = r.Bean
	}
	s.Relations = slices.DeleteFunc(s.Relations, func(r level.Relation) bool { return unlocks[r.Key] != r.Bean })
}

// Remembering keeps so many cells of the snake in the visited set, and tries the
// directions in an order.
func Remembering(cells int, order [4]int) Fault {
	return func(s *solution) {
		s.order = order
		keyed(func(at *state) { clear(at.snake[cells:]) })(s)
	}
}

// keyed changes the key of the visited set.
func keyed(change func(*state)) Fault {
	return func(s *solution) {
		s.key = func(at state) state {
			change(&at)
			return at
		}
	}
}

func printing(result func(steps int) int) Fault { return func(s *solution) { s.result = result } }

func cutOff(most int) Fault {
	return printing(func(steps int) int {
		if steps > most {
			return -1
		}
		return steps
	})
}

// failsIf answers -1, so only a level with a solution shows it.
func failsIf(condition func(*solution) bool) Fault {
	return func(s *solution) {
		if condition(s) {
			s.result = func(int) int { return -1 }
		}
	}
}

func afterACase(fault Fault) Fault {
	return func(s *solution) {
		if s.before != nil {
			fault(s)
		}
	}
}
