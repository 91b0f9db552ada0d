package review

import (
	"math/big"
	"slices"

	"snakels/internal/level"
)

// This file works out every fact straight from its definition. It takes only the data
// types from the rest of the project.

type plainRules struct {
	level.Level
	frees bool
}

type plainState struct {
	body  [8]struct{ row, col int8 }
	eaten [8]bool // by bean, counted from 1
}

func (p plainRules) start() (s plainState) {
	for i, c := range p.Snake {
		s.body[i].row, s.body[i].col = int8(c.Row), int8(c.Col)
	}
	return s
}

func (p plainRules) won(s plainState) bool {
	return !slices.Contains(s.eaten[1:len(p.Beans)+1], false)
}

func (p plainRules) move(s plainState, letter rune) (plainState, bool) {
	head := s.body[0]
	switch letter {
	case 'U':
		head.row--
	case 'D':
		head.row++
	case 'L':
		head.col--
	case 'R':
		head.col++
	}
	to, inTheWay := level.Cell{Row: int(head.row), Col: int(head.col)}, s.body[:len(p.Snake)]
	if p.frees {
		inTheWay = inTheWay[:len(inTheWay)-1]
	}
	if to.Row < 1 || to.Row > p.Height || to.Col < 1 || to.Col > p.Width || slices.Contains(p.Walls, to) || slices.Contains(inTheWay, head) {
		return s, false
	}
	if bean := slices.Index(p.Beans, to) + 1; bean > 0 {
		for _, r := range p.Relations {
			if r.Bean == bean && !s.eaten[r.Key] {
				return s, false
			}
		}
		s.eaten[bean] = true
	}
	copy(s.body[1:len(p.Snake)], s.body[:])
	s.body[0] = head
	return s, true
}

// nearest returns the goals that the fewest steps reach, with the number of ways to each.
func (p plainRules) nearest(from plainState, goal func(plainState) bool) (steps int, goals map[plainState]*big.Int) {
	seen, goals := map[plainState]bool{}, map[plainState]*big.Int{}
	for layer := map[plainState]*big.Int{from: big.NewInt(1)}; len(layer) > 0; steps++ {
		for s, ways := range layer {
			if seen[s] = true; goal(s) {
				goals[s] = ways
			}
		}
		if len(goals) > 0 {
			return steps, goals
		}
		next := map[plainState]*big.Int{}
		for s, ways := range layer {
			for _, letter := range "UDLR" {
				if to, ok := p.move(s, letter); ok && !seen[to] {
					if next[to] == nil {
						next[to] = new(big.Int)
					}
					next[to].Add(next[to], ways)
				}
			}
		}
		layer = next
	}
	return -1, nil
}

type plainAnswer struct {
	steps  int
	routes string
}

func (p plainRules) answer() plainAnswer {
	steps, goals := p.nearest(p.start(), p.won)
	total := new(big.Int)
	for _, ways := range goals {
		total.Add(total, ways)
	}
	return plainAnswer{steps, total.String()}
}

func (p plainRules) greedy(from plainState, known map[plainState]int) int {
	if p.won(from) {
		return 0
	}
	if best, found := known[from]; found {
		return best
	}
	best := -1
	steps, goals := p.nearest(from, func(s plainState) bool { return s.eaten != from.eaten })
	for s := range goals {
		if rest := p.greedy(s, known); rest >= 0 && (best < 0 || steps+rest < best) {
			best = steps + rest
		}
	}
	known[from] = best
	return best
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}

func (p plainRules) facts(route string) Facts {
	answer, bodiless := p.answer(), p
	bodiless.Snake = p.Snake[:1]
	routes, _ := new(big.Int).SetString(answer.routes, 10)
	f := Facts{
		Routes: new(1_000_000), WithoutBody: new(bodiless.answer().steps),
		Greedy: new(p.greedy(p.start(), map[plainState]int{})), Tight: new(false),
	}
	if routes.Cmp(big.NewInt(1_000_000)) < 0 {
		*f.Routes = int(routes.Int64())
	}
	if answer.steps < 0 {
		return f
	}
	f.Choices, f.IdleRelations, f.IdleWalls = new(0), []level.Relation{}, []level.Cell{}
	s := p.start()
	for _, taken := range route {
		legal := 0
		for _, letter := range "UDLR" {
			if _, ok := p.move(s, letter); ok {
				legal++
			}
		}
		if legal > 1 {
			*f.Choices++
		}
		s, _ = p.move(s, taken)
	}
	for _, r := range p.Relations {
		simpler := p
		if simpler.Relations = without(p.Relations, r); simpler.answer() == answer && !slices.Contains(f.IdleRelations, r) {
			f.IdleRelations = append(f.IdleRelations, r)
		}
	}
	for i := range p.Height * p.Width {
		c, simpler := level.Cell{Row: 1 + i/p.Width, Col: 1 + i%p.Width}, p
		if simpler.Walls = without(p.Walls, c); slices.Contains(p.Walls, c) && simpler.answer() == answer {
			f.IdleWalls = append(f.IdleWalls, c)
		}
	}
	*f.Tight = answer.routes == "1" && *f.WithoutBody < answer.steps && *f.Greedy != answer.steps &&
		len(f.IdleRelations)+len(f.IdleWalls) == 0 && 2**f.Choices >= answer.steps
	return f
}
