package review

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/solve"
)

// mostNamed is how many idle walls a line names.
const mostNamed = 8

// phrases collects what is to be said.
type phrases []string

func (p *phrases) add(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

// Summary is the board's quiet line, such as "108 routes · body +4 · greedy solves it ·
// 4 idle walls". It is empty unless the level is solved.
func (f Facts) Summary() string {
	if f.answer.Status != solve.Solved {
		return ""
	}
	var p phrases
	if f.IsTight() {
		p.add("tight")
	}
	if f.Routes != nil {
		p.add("%s", f.answer.Routes.Words())
	}
	if f.WithoutBody != nil {
		p.add("body %+d", f.answer.Steps-*f.WithoutBody)
	}
	switch {
	case f.Greedy == nil:
	case *f.Greedy < 0:
		p.add("greedy gets stuck")
	case *f.Greedy == f.answer.Steps:
		p.add("greedy solves it")
	default:
		p.add("greedy %+d", *f.Greedy-f.answer.Steps)
	}
	if p = append(p, f.idleCounts()...); f.fewChoices() {
		p.add("a choice at only %d of %s", *f.Choices, text.Count(f.answer.Steps, "step"))
	}
	if missing := f.Missing(); len(missing) > 0 {
		p.add("gave up on %s", text.List(missing, "and"))
	}
	return strings.Join(p, " · ")
}

func (f Facts) fewChoices() bool { return f.Choices != nil && 2**f.Choices < f.answer.Steps }

func (f Facts) idleCounts() (counts []string) {
	if len(f.IdleWalls) > 0 {
		counts = append(counts, text.Count(len(f.IdleWalls), "idle wall"))
	}
	if len(f.IdleRelations) > 0 {
		counts = append(counts, text.Count(len(f.IdleRelations), "idle key"))
	}
	return counts
}

// Missing names the facts whose search gave up.
func (f Facts) Missing() (names []string) {
	solved := f.answer.Status == solve.Solved
	note := func(missing bool, name string) {
		if missing {
			names = append(names, name)
		}
	}
	note(f.Routes == nil, "the routes")
	note(f.WithoutBody == nil, "the body")
	note(f.Greedy == nil, "greedy")
	note(solved && f.IdleWalls == nil, "idle walls")
	note(solved && f.IdleRelations == nil, "idle keys")
	return names
}

// lines says each fact in a sentence.
func (f Facts) lines() phrases {
	var p phrases
	steps := f.answer.Steps
	if f.answer.Routes != "" && steps >= 0 {
		p.add("It has %s of %s.", f.answer.Routes.Words(), text.Count(steps, "step"))
	}
	if f.WithoutBody != nil {
		p.add("A snake with no body %s.", takes(*f.WithoutBody))
	}
	if f.Greedy != nil {
		p.add("Greedy, which always goes to a nearest bean, %s.", takes(*f.Greedy))
	}
	if f.Choices != nil {
		p.add("There is a choice of moves at %d of %s.", *f.Choices, text.Count(steps, "step"))
	}
	var walls, keys phrases
	for _, c := range f.IdleWalls[:min(len(f.IdleWalls), mostNamed)] {
		walls.add("%d %d", c.Row, c.Col)
	}
	if more := len(f.IdleWalls) - mostNamed; more > 0 {
		walls.add("and %d more", more)
	}
	if len(walls) > 0 {
		p.add("Idle walls: %s.", strings.Join(walls, ", "))
	}
	for _, r := range f.IdleRelations {
		keys.add("%d unlocks %d", r.Key, r.Bean)
	}
	if len(keys) > 0 {
		p.add("Idle keys: %s.", strings.Join(keys, ", "))
	}
	if missing := f.Missing(); len(missing) > 0 {
		p.add("Left out, since the search gave up: %s.", text.List(missing, "and"))
	}
	return p
}

func takes(steps int) string {
	if steps < 0 {
		return "gets stuck"
	}
	return "takes " + text.Count(steps, "step")
}

// Advice says what is known to keep the level from being tight, and what to do about it.
// What changes the route most comes first, since it may undo the rest.
func (f Facts) Advice() []string {
	if f.answer.Status == solve.Unsolvable {
		return []string{"It has no solution."}
	}
	var p phrases
	if f.Greedy != nil && *f.Greedy == f.answer.Steps {
		p.add("Greedy solves it: put a bean nearer to the head than any other, and wall it in on three sides, so that it must be eaten last.")
	}
	if f.WithoutBody != nil && *f.WithoutBody == f.answer.Steps {
		p.add("The body costs no steps: make the route double back, say to a key just behind the tail, or lengthen the snake.")
	}
	if f.Routes != nil && *f.Routes > 1 {
		p.add(`It has %s, not one: make the change that the what-if map names as "Fewest routes". `+
			"If it names none, move a bean or the snake, or make a loop one-way with a key and its lock.", f.answer.Routes.Words())
	}
	if f.fewChoices() {
		p.add("Fewer than half the steps have a choice: take out walls beside the route, the idle ones first, or move beans out of the corridors.")
	}
	if counts := f.idleCounts(); len(counts) > 0 {
		p.add(`It has %s, with no effect on the answer or the routes: when the rest is right, `+
			`remove one at a time, or choose "Remove the idle walls and keys".`, text.List(counts, "and"))
	}
	return p
}

// Report is the facts, the verdict and the advice, as lines of plain text or Markdown.
func (f Facts) Report() []string {
	p := f.lines()
	if f.IsTight() {
		p.add("Tight.")
	} else if f.Tight != nil {
		p.add("Not tight:")
	}
	for _, advice := range f.Advice() {
		p.add("- %s", advice)
	}
	return p
}

// NoEffect is the message of an idle relation's diagnostic.
func NoEffect(r level.Relation) string {
	return fmt.Sprintf("this key has no effect: every shortest route eats bean %d before bean %d anyway", r.Key, r.Bean)
}

// Changes says how a level differs from an earlier one of its size and number of beans,
// as in "moved bean 2 to 3 4 and added 2 walls".
func Changes(before, after level.Level) string {
	var p phrases
	if !slices.Equal(before.Snake, after.Snake) {
		p.add("moved the snake")
	}
	for i, c := range after.Beans {
		if c != before.Beans[i] {
			p.add("moved bean %d to %d %d", i+1, c.Row, c.Col)
		}
	}
	had, has := level.Keys(before), level.Keys(after)
	for bean := 1; bean <= len(after.Beans); bean++ {
		if has[bean] == 0 && had[bean] != 0 {
			p.add("removed the key of bean %d", bean)
		} else if has[bean] != had[bean] {
			p.add("made bean %d the key of bean %d", has[bean], bean)
		}
	}
	if added := level.WithoutWalls(after, before.Walls...).Walls; len(added) > 0 {
		p.add("added %s", text.Count(len(added), "wall"))
	}
	if removed := level.WithoutWalls(before, after.Walls...).Walls; len(removed) > 0 {
		p.add("removed %s", text.Count(len(removed), "wall"))
	}
	return text.List(p, "and")
}
