package solve_test

import (
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/solve"
)

// A game plays by the rules as they are written. It shares no code with the
// solver, so that it can judge the solver's routes and reasons.
type game struct {
	level *level.Level
	tail  solve.Tail
	snake []level.Cell
	eaten []int // bean numbers, sorted
}

var letters = map[rune]level.Cell{'U': {Row: -1}, 'D': {Row: 1}, 'L': {Col: -1}, 'R': {Col: 1}}

func newGame(l level.Level, tail solve.Tail) game {
	return game{level: &l, tail: tail, snake: l.Snake}
}

// step returns the game after a step, and whether the step is legal.
func (g game) step(letter rune) (game, bool) {
	delta, known := letters[letter]
	head := level.Cell{Row: g.snake[0].Row + delta.Row, Col: g.snake[0].Col + delta.Col}
	following := g.snake[:len(g.snake)-1]
	inTheWay := g.snake
	if g.tail == solve.TailFrees {
		inTheWay = following
	}
	if !known || head.Row < 1 || head.Row > g.level.Height || head.Col < 1 || head.Col > g.level.Width ||
		slices.Contains(g.level.Walls, head) || slices.Contains(inTheWay, head) {
		return g, false
	}
	if bean := slices.Index(g.level.Beans, head) + 1; bean > 0 && !g.ate(bean) {
		for _, relation := range g.level.Relations {
			if relation.Bean == bean && !g.ate(relation.Key) {
				return g, false
			}
		}
		g.eaten = append(slices.Clone(g.eaten), bean)
		slices.Sort(g.eaten)
	}
	g.snake = append([]level.Cell{head}, following...)
	return g, true
}

func (g game) ate(beans ...int) bool {
	return !slices.ContainsFunc(beans, func(bean int) bool { return !slices.Contains(g.eaten, bean) })
}

func (g game) won() bool { return len(g.eaten) == len(g.level.Beans) }

// replay checks that a result's route is legal, has its number of steps, and wins.
func replay(l level.Level, tail solve.Tail, result solve.Result) error {
	if len(result.Route) != result.Steps {
		return fmt.Errorf("route %q does not have %d steps", result.Route, result.Steps)
	}
	g := newGame(l, tail)
	for i, letter := range result.Route {
		var legal bool
		if g, legal = g.step(letter); !legal {
			return fmt.Errorf("step %d of route %q is illegal", i+1, result.Route)
		}
	}
	if !g.won() {
		return fmt.Errorf("route %q eats only beans %v", result.Route, g.eaten)
	}
	return nil
}

func (g game) key() string {
	var key []byte
	for _, cell := range g.snake {
		key = append(key, byte(cell.Row), byte(cell.Col))
	}
	for _, bean := range g.eaten {
		key = append(key, byte(bean))
	}
	return string(key)
}

// everyGame lists all the states that the snake can get into.
func everyGame(l level.Level, tail solve.Tail) []game {
	games := []game{newGame(l, tail)}
	seen := map[string]bool{}
	for i := 0; i < len(games); i++ {
		for _, letter := range "UDLR" {
			next, legal := games[i].step(letter)
			if !legal {
				continue
			}
			if key := next.key(); !seen[key] {
				seen[key] = true
				games = append(games, next)
			}
		}
	}
	return games
}
