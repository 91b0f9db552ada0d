package contestant

import (
	"cmp"
	"slices"

	"snakels/internal/level"
)

// Further are wrong solutions that measure the files of stress, which were not chosen
// to catch them. One that the files are changed to catch moves to [Faults].
var Further = map[string]Fault{
	"minds-only-the-neck": func(s *solution) { s.unminded = []int{3, 5, 7} },
	"tail-frees-on-beans": func(s *solution) {
		s.tailFrees, s.forbids = true, func(at state, to cell) bool {
			return to == at.snake[len(s.Snake)-1] && !slices.ContainsFunc(s.Beans, func(c level.Cell) bool { return cellOf(c) == to })
		}
	},
	"tail-frees-at-six": func(s *solution) { s.tailFrees = len(s.Snake) == 6 },
	"snake-of-seven":    func(s *solution) { s.Snake = s.Snake[:min(len(s.Snake), 7)] },
	"head-stays-solid":  func(s *solution) { s.Walls = append(s.Walls, s.Snake[0]) },

	"visits-every-other-cell": keyed(func(at *state) { at.snake[1], at.snake[3], at.snake[5], at.snake[7] = cell{}, cell{}, cell{}, cell{} }),
	"visits-five-and-tail":    keyed(func(at *state) { at.snake[5], at.snake[6] = cell{}, cell{} }),
	"visits-without-neck":     keyed(func(at *state) { at.snake[1] = cell{} }),
	"visits-rows-of-body": keyed(func(at *state) {
		for i := 1; i < len(at.snake); i++ {
			at.snake[i].col = 0
		}
	}),
	"visits-sum-of-body": keyed(func(at *state) {
		var sum cell
		for _, c := range at.snake[1:] {
			sum = cell{sum.row + c.row, sum.col + c.col}
		}
		at.snake = [8]cell{at.snake[0], sum}
	}),
	"visits-cells-in-bytes": keyed(func(at *state) {
		for i, c := range at.snake {
			at.snake[i] = cell{0, c.row*20 + c.col}
		}
	}),
	"visits-cells-as-set": keyed(func(at *state) {
		slices.SortFunc(at.snake[1:], func(a, b cell) int { return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.col, b.col)) })
	}),
	"visits-without-bean-1": keyed(func(at *state) { at.eaten &^= 1 }),

	"last-relation-lost": func(s *solution) { s.Relations = s.Relations[:max(len(s.Relations)-1, 0)] },
	"keys-only-forward":  dropping(func(_ *solution, r level.Relation) bool { return r.Key > r.Bean }),
	"own-key-ignored":    dropping(func(_ *solution, r level.Relation) bool { return r.Key == r.Bean }),
	"bean-7-is-no-key":   dropping(func(_ *solution, r level.Relation) bool { return r.Key == 7 }),
	"no-chains": dropping(func(s *solution, r level.Relation) bool {
		return slices.ContainsFunc(s.Relations, func(other level.Relation) bool { return other.Bean == r.Key })
	}),
	"six-relations": func(s *solution) { s.Relations = s.Relations[:min(len(s.Relations), 6)] },

	"walls-transposed": func(s *solution) {
		for i, c := range s.Walls {
			s.Walls[i] = level.Cell{Row: c.Col, Col: c.Row}
		}
	},
	"first-wall-lost":   func(s *solution) { s.Walls = s.Walls[min(len(s.Walls), 1):] },
	"two-hundred-walls": func(s *solution) { s.Walls = s.Walls[:min(len(s.Walls), 200)] },
	"one-row-too-many":  func(s *solution) { s.Height = min(s.Height+1, 20) },
	"board-of-16":       func(s *solution) { s.Height, s.Width = min(s.Height, 16), min(s.Width, 16) },

	"steps-in-nine-bits": printing(func(steps int) int { return steps % 512 }),
	"cut-off-by-size":    func(s *solution) { cutOff(len(s.Beans) * (s.Height + s.Width))(s) },
	"cut-off-by-area":    func(s *solution) { cutOff(2 * s.Height * s.Width)(s) },
	"one-step-missed":    printing(func(steps int) int { return cmp.Or(map[int]int{1: -1}[steps], steps) }),

	"height-never-shrinks": afterACase(func(s *solution) { s.Height = max(s.Height, s.before.Height) }),
	"best-left-over": afterACase(func(s *solution) {
		if s.before.steps > 0 {
			s.result = func(steps int) int { return min(steps, s.before.steps) }
		}
	}),
}

func dropping(lost func(*solution, level.Relation) bool) Fault {
	return func(s *solution) {
		s.Relations = slices.DeleteFunc(slices.Clone(s.Relations), func(r level.Relation) bool { return lost(s, r) })
	}
}
