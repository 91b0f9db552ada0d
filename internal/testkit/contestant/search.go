// Package contestant plays the solutions that people write: a plain breadth-first
// search, and its faulty variants. It shares no code with the tools that it tests.
package contestant

import (
	"context"
	"slices"
	"time"

	"snakels/internal/level"
	"snakels/solve"
)

// Patience is the most states that a faulty search visits. Past it the answer is the
// right one, which keeps tests quick and can only make a fault harder to catch.
var Patience = 150_000

// A solution is one case being solved. Its zero settings are right.
type solution struct {
	level.Level
	before *solution // the case before it in the file

	order     [4]int                 // of up, down, left and right; all zero for that one
	unminded  []int                  // segments that the head passes through
	key       func(state) state      // what the visited set keeps
	forbids   func(state, cell) bool // a further ban on a step
	crosses   bool                   // locked beans
	tailFrees bool
	queue     int           // the most states, after which no more are added
	result    func(int) int // what becomes of the answer

	states, steps int
}

type cell struct{ row, col int8 }

type state struct {
	snake [8]cell
	eaten uint8
}

func cellOf(c level.Cell) cell { return cell{int8(c.Row), int8(c.Col)} }

// Answers solves a file within the judge's limits with a fault, or with none if it is nil.
// It also counts the states visited.
func Answers(levels []level.Level, fault Fault, tail solve.Tail) (answers []int, states int) {
	var before *solution
	for _, l := range levels {
		s := &solution{Level: l, before: before, tailFrees: tail == solve.TailFrees}
		s.Snake, s.Beans, s.Relations, s.Walls = slices.Clone(l.Snake), slices.Clone(l.Beans), slices.Clone(l.Relations), slices.Clone(l.Walls)
		if fault != nil {
			fault(s)
		}
		if s.steps = s.run(); s.states > Patience {
			right, _ := solve.Solve(context.Background(), l, solve.Options{Tail: tail, Timeout: time.Hour})
			s.steps = right.Steps
		}
		if s.result != nil {
			s.steps = s.result(s.steps)
		}
		s.Level = l
		answers, states, before = append(answers, s.steps), states+s.states, s
	}
	return answers, states
}

func (s *solution) run() int {
	var floor [22][22]bool
	var bean, keys [22][22]uint8
	for row := 1; row <= s.Height; row++ {
		for col := 1; col <= s.Width; col++ {
			floor[row][col] = true
		}
	}
	for _, c := range s.Walls {
		floor[c.Row][c.Col] = false
	}
	for i, c := range s.Beans {
		bean[c.Row][c.Col] = 1 << i
	}
	for _, r := range s.Relations {
		if r.Bean <= len(s.Beans) {
			keys[s.Beans[r.Bean-1].Row][s.Beans[r.Bean-1].Col] |= 1 << (r.Key - 1)
		}
	}
	if s.order == [4]int{} {
		s.order = [4]int{0, 1, 2, 3}
	}
	if s.key == nil {
		s.key = func(at state) state { return at }
	}
	var start state
	for i, c := range s.Snake {
		start.snake[i] = cellOf(c)
	}
	seen := map[state]bool{s.key(start): true}
	for steps, layer := 0, []state{start}; len(layer) > 0 && s.states <= Patience; steps++ {
		var next []state
		for _, at := range layer {
			if int(at.eaten) == 1<<len(s.Beans)-1 {
				return steps
			}
			for _, direction := range s.order {
				step := [4]cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}[direction]
				to := cell{at.snake[0].row + step.row, at.snake[0].col + step.col}
				locked := keys[to.row][to.col]&^at.eaten != 0
				if !floor[to.row][to.col] || locked && !s.crosses || s.hits(at, to) || s.forbids != nil && s.forbids(at, to) {
					continue
				}
				moved := state{[8]cell{to}, at.eaten}
				copy(moved.snake[1:len(s.Snake)], at.snake[:])
				if !locked {
					moved.eaten |= bean[to.row][to.col]
				}
				if key := s.key(moved); !seen[key] && (s.queue == 0 || s.states < s.queue) {
					seen[key], next = true, append(next, moved)
					s.states++
				}
			}
		}
		layer = next
	}
	return -1
}

func (s *solution) hits(at state, to cell) bool {
	i := slices.Index(at.snake[:], to)
	return i >= 0 && !slices.Contains(s.unminded, i) && (!s.tailFrees || i < len(s.Snake)-1)
}
