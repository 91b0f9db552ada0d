package whatif

import (
	"fmt"
	"strconv"

	"snakels/internal/answer"
	"snakels/internal/text"
	"snakels/solve"
)

// A View is a map at one moment, and its words.
type View struct {
	of    *Map
	Cells []Outcome // those that are known, in row order
	Done  bool
}

// An Effect is what a change does to the answer.
type Effect string

// The effects. The board's messages spell them so.
const (
	Same       Effect = "same"
	Longer     Effect = "longer"
	Shorter    Effect = "shorter"
	Unsolvable Effect = "unsolvable"
	Solves     Effect = "solves"  // a level that has no solution
	Unknown    Effect = "unknown" // one of the two searches gave up
)

// Effect compares an outcome with the present answer.
func (v View) Effect(o Outcome) Effect { return effect(v.of.present, o.Result) }

// Marked reports whether a map marks an outcome: it is not known to leave the answer as it is.
func (v View) Marked(o Outcome) bool {
	if v.of.present.Status == solve.Unsolvable {
		return o.Status != solve.Unsolvable
	}
	return v.Effect(o) != Same
}

// Change returns by how many steps an outcome is longer than the present answer, or 0 if that is not known.
func (v View) Change(o Outcome) int {
	if e := v.Effect(o); e == Longer || e == Shorter {
		return o.Steps - v.of.present.Steps
	}
	return 0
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
	case e == Longer, e == Shorter:
		return fmt.Sprintf("%s (%+d)", steps, changed.Steps-present.Steps)
	}
	return steps
}

// Label is an outcome as it fits in a cell.
func (o Outcome) Label() string {
	switch o.Status {
	case solve.Solved:
		return strconv.Itoa(o.Steps)
	case solve.Unsolvable:
		return "×"
	}
	return "?"
}

// Text words an outcome: "Without the wall at 2 5: 19 steps (-2)".
func (v View) Text(o Outcome) string {
	with := "With"
	if v.of.walls[o.Cell] {
		with = "Without"
	}
	return fmt.Sprintf("%s %s: %s", with, v.thing(o), Compared(v.of.present, o.Result))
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

// Count returns how many cells have a status.
func (v View) Count(status solve.Status) (n int) {
	for _, o := range v.Cells {
		if o.Status == status {
			n++
		}
	}
	return n
}

// Title names the best change, and says what is still unknown.
func (v View) Title() string {
	if n := v.Count(solve.GaveUp); n > 0 {
		return v.verdict() + "; the search gave up on " + text.Count(n, "cell")
	}
	return v.verdict()
}

func (v View) verdict() string {
	best, found := v.Best()
	unsolvable := v.of.present.Status == solve.Unsolvable
	change, longest := "No single change", "Longest"
	if !v.Done || v.of.present.Status == solve.GaveUp || v.Count(solve.GaveUp) > 0 {
		change, longest = "No known change", "Longest so far"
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
	title := fmt.Sprintf("%s: %s gives %s", longest, thing, Compared(v.of.present, best.Result))
	switch solving := v.Count(solve.Solved); {
	case !unsolvable:
		return title
	case solving == 1:
		return "One change solves it. " + title
	default:
		return fmt.Sprintf("Any of %d changes solves it. %s", solving, title)
	}
}

// An Entry is an outcome in JSON, spelled as `snakels solve --json` spells a case.
type Entry struct {
	Row     int          `json:"row"`
	Col     int          `json:"col"`
	Status  solve.Status `json:"status"`
	Steps   *int         `json:"steps,omitzero"`
	AtLeast *int         `json:"atLeast,omitzero"`
}

// Entry describes the outcome.
func (o Outcome) Entry() Entry {
	e := answer.NewEntry("", 0, o.Result)
	return Entry{o.Row, o.Col, e.Status, e.Steps, e.AtLeast}
}
