package whatif

import (
	"fmt"
	"strconv"

	"snakels/internal/text"
	"snakels/solve"
)

// A View is a map at one moment, and its words.
type View struct {
	of      *Map
	Present solve.Result // of the level as it is
	Cells   []Outcome    // those that are known, in row order
	Done    bool
}

// An Effect is what a change does to the answer.
type Effect string

// The effects. The board's messages spell them so.
const (
	Same        Effect = "same"
	Longer      Effect = "longer"
	Shorter     Effect = "shorter"
	FewerRoutes Effect = "fewer-routes" // of the same steps
	MoreRoutes  Effect = "more-routes"
	Unsolvable  Effect = "unsolvable"
	Solves      Effect = "solves"  // a level that has no solution
	Unknown     Effect = "unknown" // one of the two searches gave up
)

// Effect compares an outcome with the present answer.
func (v View) Effect(o Outcome) Effect { return effect(v.Present, o.Result) }

// Marked reports whether a map marks an outcome: it is not known to leave the answer and its routes as they are.
func (v View) Marked(o Outcome) bool {
	if v.Present.Status == solve.Unsolvable {
		return o.Status != solve.Unsolvable
	}
	return v.Effect(o) != Same
}

func effect(present, changed solve.Result) Effect {
	switch {
	case changed.Status == solve.Unsolvable:
		return Unsolvable
	case changed.Status != solve.Solved:
		return Unknown
	case present.Status == solve.Unsolvable:
		return Solves
	case present.Status != solve.Solved:
		return Unknown
	case changed.Steps > present.Steps:
		return Longer
	case changed.Steps < present.Steps:
		return Shorter
	case present.Routes == "" || changed.Routes == "":
	case changed.Routes.Compare(present.Routes) < 0:
		return FewerRoutes
	case changed.Routes != present.Routes:
		return MoreRoutes
	}
	return Same
}

// Compared words the result of a change: "19 steps (-2)".
func Compared(present, changed solve.Result) string {
	steps := text.Count(changed.Steps, "step")
	switch e := effect(present, changed); {
	case changed.Status == solve.GaveUp:
		return fmt.Sprintf("at least %s (gave up)", text.Count(changed.AtLeast, "step"))
	case e == Unsolvable && present.Status == solve.Unsolvable:
		return "still no solution"
	case e == Unsolvable:
		return "no solution"
	case e == Same:
		return steps + " (unchanged)"
	case e == FewerRoutes:
		return fmt.Sprintf("%s (unchanged), %s (fewer)", steps, changed.Routes.Words())
	case e == MoreRoutes:
		return fmt.Sprintf("%s (unchanged), %s (more)", steps, changed.Routes.Words())
	case e == Longer, e == Shorter:
		return fmt.Sprintf("%s (%+d)", steps, changed.Steps-present.Steps)
	}
	return steps
}

// Label is an outcome as it fits in a cell: the answer, or r and the routes where only they change.
func (v View) Label(o Outcome) string {
	switch e := v.Effect(o); {
	case o.Status == solve.GaveUp:
		return "?"
	case e != FewerRoutes && e != MoreRoutes:
		return strconv.Itoa(o.Steps)
	case len(o.Routes) <= 2:
		return "r" + string(o.Routes)
	case e == FewerRoutes:
		return "r-"
	}
	return "r+"
}

// Text words an outcome: "Without the wall at 2 5: 19 steps (-2)".
func (v View) Text(o Outcome) string {
	with := "With"
	if v.of.walls[o.Cell] {
		with = "Without"
	}
	return fmt.Sprintf("%s %s: %s", with, v.thing(o), Compared(v.Present, o.Result))
}

func (v View) thing(o Outcome) string {
	name := "a wall"
	switch m := v.of; {
	case m.bean > len(m.level.Beans):
		name = "a new bean"
	case m.bean > 0:
		name = fmt.Sprint("bean ", m.bean)
	case m.walls[o.Cell]:
		name = "the wall"
	}
	return fmt.Sprintf("%s at %d %d", name, o.Row, o.Col)
}

// Best returns the first of the changes that give the longest answer, if that is known to be a gain.
func (v View) Best() (best Outcome, found bool) {
	for _, o := range v.Cells {
		if e := v.Effect(o); (e == Longer || e == Solves) && (!found || o.Steps > best.Steps) {
			best, found = o, true
		}
	}
	return best, found
}

// Fewest returns the first of the changes that keep the answer and leave the fewest routes, if any leaves fewer.
func (v View) Fewest() (fewest Outcome, found bool) {
	for _, o := range v.Cells {
		if v.Effect(o) == FewerRoutes && (!found || o.Routes.Compare(fewest.Routes) < 0) {
			fewest, found = o, true
		}
	}
	return fewest, found
}

// Count returns how many cells have a status.
func (v View) Count(status solve.Status) (n int) {
	for _, o := range v.Cells {
		if o.Status == status {
			n++
		}
	}
	return n
}

// Title names the best changes, and says what is still unknown.
func (v View) Title() string {
	title := v.verdict()
	if o, found := v.Fewest(); found {
		title = fmt.Sprintf("Fewest routes%s: %s leaves %s. %s", v.soFar(), v.thing(o), o.Routes.Words(), title)
	}
	if n := v.Count(solve.GaveUp); n > 0 {
		title += "; the search gave up on " + text.Count(n, "cell")
	}
	if v.Done && v.of.bean == 0 && v.Present.Status == solve.Solved && v.Present.Routes == "" {
		title += "; the search gave up counting routes"
	}
	return title
}

// soFar qualifies a claim about the whole map, while a part is unknown.
func (v View) soFar() string {
	if !v.Done || v.Present.Status == solve.GaveUp || v.Count(solve.GaveUp) > 0 {
		return " so far"
	}
	return ""
}

func (v View) verdict() string {
	best, found := v.Best()
	unsolvable := v.Present.Status == solve.Unsolvable
	change := "No single change"
	if v.soFar() != "" {
		change = "No known change"
	}
	switch {
	case !found && !v.Done:
		return fmt.Sprintf("Searching… %d of %d cells", len(v.Cells), len(v.of.cells))
	case !found && unsolvable:
		return change + " on this map gives a solution"
	case !found:
		return change + " on this map makes the answer longer"
	}
	thing := v.thing(best)
	if v.of.walls[best.Cell] {
		thing = "removing " + thing
	}
	title := fmt.Sprintf("Longest%s: %s gives %s", v.soFar(), thing, Compared(v.Present, best.Result))
	switch solving := v.Count(solve.Solved); {
	case !unsolvable:
		return title
	case solving == 1:
		return "One change solves it. " + title
	default:
		return fmt.Sprintf("Any of %d changes solves it. %s", solving, title)
	}
}
