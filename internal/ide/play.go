package ide

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/solve"
)

// A Play is a case after some moves.
type Play struct {
	Route   string      `json:"route"` // the steps that were made
	Snake   []Item      `json:"snake"` // with no spans: the text does not say where it has gone
	Eaten   []int       `json:"eaten"`
	Locked  []int       `json:"locked"`
	Won     bool        `json:"won"`
	Refused *level.Cell `json:"refused,omitzero"`
	Next    *level.Cell `json:"next,omitzero"`
	Message string      `json:"message"`

	game *level.Game
}

// Played makes the moves of the route so far and then the new ones, up to the last
// bean or the first illegal step. It fails for text that is no route.
func Played(l level.Level, tail solve.Tail, a Answer, route, moves string) (Play, error) {
	route, err := readRoute(route)
	if err != nil {
		return Play{}, err
	}
	if moves, err = readRoute(moves); err != nil {
		return Play{}, err
	}
	g, all := level.NewGame(l, tail == solve.TailFrees), route+moves
	made := 0
	var refusal error
	for ; made < len(all) && !g.Won(); made++ {
		if refusal = g.Step(all[made]); refusal != nil {
			break
		}
	}
	p := Play{Route: all[:made], Snake: Segments(g.Snake), Eaten: g.Eaten, Won: g.Won(), game: g}
	for i := range l.Beans {
		if g.Locked(i + 1) {
			p.Locked = append(p.Locked, i+1)
		}
	}
	switch steps := text.Count(made, "step"); {
	case refusal != nil:
		p.Refused, p.Message = &nearestOn(l, []level.Cell{g.Ahead(all[made])})[0], refusal.Error()
		if len(moves) != 1 || made < len(route) { // it is not the key just pressed
			p.Message = fmt.Sprintf("step %d (%c) is illegal: %v", made+1, all[made], refusal)
		}
	case g.Won():
		p.Message = steps + againstBest(made, a)
		if extra := len(all) - made; extra > 0 && len(moves) > 1 {
			p.Message += fmt.Sprintf(" (the route goes on for %s after the last bean)", text.Count(extra, "step"))
		}
	case g.Stuck():
		p.Message = steps + "; the snake cannot move"
	default:
		p.Message = fmt.Sprintf("%s; %s left", steps, text.Count(len(l.Beans)-len(g.Eaten), "bean"))
	}
	return p, nil
}

// Segments describes cells, head first, as a snake.
func Segments(cells []level.Cell) (snake []Item) {
	for i, c := range cells {
		snake = append(snake, Item{Cell: c, Segment: i + 1, Glyph: string(picture.SegmentGlyph(cells, i))})
	}
	return snake
}

// leadingSteps matches the number that `solve --route` puts before a route, and the first move.
var leadingSteps = regexp.MustCompile(`^\s*\d+\s*[UDLRudlr]`)

// readRoute takes a route as people paste it, a line of `solve --route` included.
func readRoute(text string) (string, error) {
	var route strings.Builder
	start := len(leadingSteps.FindString(text)) - 1
	for i, r := range []rune(text) {
		switch move := unicode.ToUpper(r); {
		case strings.ContainsRune(level.Moves, move):
			route.WriteRune(move)
		case i >= start && !unicode.IsSpace(r) && r != ',':
			return "", fmt.Errorf("%q is no move (character %d): a route is made of U, D, L and R", r, i+1)
		}
	}
	return route.String(), nil
}

func againstBest(steps int, a Answer) string {
	switch {
	case a.Status == solve.Solved && a.Steps == steps:
		return "; that is the best"
	case a.Status == solve.Solved:
		return fmt.Sprint("; the best is ", a.Steps)
	}
	return "; the best is not known yet"
}

// Rest returns the level to search for a hint.
func (p *Play) Rest() level.Level { return p.game.Rest() }

var moveNames = map[byte]string{'U': "up", 'D': "down", 'L': "left", 'R': "right"}

// Hint takes in the result for [Play.Rest], of a game that is not yet won.
func (p *Play) Hint(rest solve.Result) {
	hint := "the level can no longer be finished"
	switch {
	case rest.Status == solve.Solved:
		p.Next = new(p.game.Ahead(rest.Route[0]))
		hint = fmt.Sprintf("%s left at best; go %s", text.Count(rest.Steps, "step"), moveNames[rest.Route[0]])
	case rest.Status == solve.GaveUp:
		hint = fmt.Sprintf("at least %s left (the search gave up)", text.Count(rest.AtLeast, "step"))
	case p.Route == "":
		hint = "the level has no solution"
	}
	if p.Refused != nil {
		hint = p.Message + "; " + hint
	}
	p.Message = hint
}
