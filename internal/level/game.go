package level

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Game is a level being played, a step at a time. It has the rules in their plain
// form; the solver has them packed for speed.
type Game struct {
	Snake []Cell // head first
	Eaten []int  // beans, in the order eaten

	level     Level
	walls     map[Cell]bool
	keys      map[int]int
	tailFrees bool
}

// NewGame starts a level. With tailFrees the head may enter the cell that the tail is leaving.
func NewGame(l Level, tailFrees bool) *Game {
	g := &Game{Snake: slices.Clone(l.Snake), level: l, walls: map[Cell]bool{}, keys: Keys(l), tailFrees: tailFrees}
	for _, c := range l.Walls {
		g.walls[c] = true
	}
	return g
}

// Ahead returns where a move, one of [Moves], would take the head.
func (g *Game) Ahead(move byte) Cell {
	return Moved(g.Snake[0], Steps[strings.IndexByte(Moves, move)])
}

// Step makes a move, or says why it is illegal and changes nothing.
func (g *Game) Step(move byte) error {
	to := g.Ahead(move)
	if err := g.refusal(to); err != nil {
		return err
	}
	copy(g.Snake[1:], g.Snake)
	g.Snake[0] = to
	if bean := g.beanAt(to); bean != 0 && !slices.Contains(g.Eaten, bean) {
		g.Eaten = append(g.Eaten, bean)
	}
	return nil
}

func (g *Game) refusal(to Cell) error {
	segment, tail, bean := slices.Index(g.Snake, to), len(g.Snake)-1, g.beanAt(to)
	switch {
	case !OnBoard(g.level, to):
		return errors.New("the snake cannot leave the board")
	case g.walls[to]:
		return fmt.Errorf("%d %d is a wall", to.Row, to.Col)
	case segment >= 0 && segment < tail:
		return fmt.Errorf("the snake's body is on %d %d", to.Row, to.Col)
	case segment == tail && !g.tailFrees:
		return fmt.Errorf("the snake's tail is still on %d %d", to.Row, to.Col)
	case g.Locked(bean):
		return fmt.Errorf("bean %d is locked until %d is eaten", bean, g.keys[bean])
	}
	return nil
}

func (g *Game) beanAt(c Cell) int { return slices.Index(g.level.Beans, c) + 1 }

// Locked reports whether a bean has a key that is not yet eaten.
func (g *Game) Locked(bean int) bool {
	return g.keys[bean] != 0 && !slices.Contains(g.Eaten, g.keys[bean])
}

// Won reports whether every bean is eaten.
func (g *Game) Won() bool { return len(g.Eaten) == len(g.level.Beans) }

// LegalMoves counts the moves that [Game.Step] would make.
func (g *Game) LegalMoves() (count int) {
	for _, move := range []byte(Moves) {
		if g.refusal(g.Ahead(move)) == nil {
			count++
		}
	}
	return count
}

// Stuck reports whether every move is illegal.
func (g *Game) Stuck() bool { return g.LegalMoves() == 0 }

// Rest returns what is left to do, as a level of its own.
func (g *Game) Rest() Level {
	rest := WithoutBeans(g.level, g.Eaten...)
	rest.Snake = slices.Clone(g.Snake)
	return rest
}
