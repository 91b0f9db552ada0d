package edit

import (
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/parse"
	"snakels/parse/syntax"
)

// An Action is an edit on offer.
type Action struct {
	Title string
	Edits []syntax.Edit
	Scope Scope
}

// A Scope says how close an action is to the spot that it is offered at.
type Scope int

// The scopes. At a header, what changes the case as a whole concerns the line.
const (
	ScopeLine      Scope = iota // it concerns the spot's line
	ScopeCase                   // it concerns another part of the case
	ScopeTransform              // it is a [Transform]
)

// A Spot is a place in a file: a case and perhaps one of its data lines. Both count from 0.
type Spot struct {
	Case    int
	OnLine  bool
	Section syntax.Section
	Line    int
}

// On reports whether the spot is on a line of a section.
func (s Spot) On(section syntax.Section) bool { return s.OnLine && s.Section == section }

// Scope is that of an action that concerns the header, and the lines of some sections.
func (s Spot) Scope(sections ...syntax.Section) Scope {
	if !s.OnLine || slices.Contains(sections, s.Section) {
		return ScopeLine
	}
	return ScopeCase
}

// cell returns the cell that the spot's line names, if it names one.
func (s Spot) cell(l level.Level) (level.Cell, bool) {
	if !s.OnLine || s.Section == syntax.Relations {
		return level.Cell{}, false
	}
	return [4][]level.Cell{syntax.Snake: l.Snake, syntax.Beans: l.Beans, syntax.Walls: l.Walls}[s.Section][s.Line], true
}

// Actions lists what can be done at a spot.
func Actions(f *parse.File, at Spot) []Action {
	var all []Action
	l, err := draft(f, at.Case)
	if err == nil {
		for _, o := range slices.Concat(removals(l, at), additions(l, at)) {
			if edits, _, err := Case(f, at.Case, o.change); err == nil && len(edits) > 0 {
				all = append(all, Action{o.title, edits, o.scope})
			}
		}
		all = append(all, transformActions(f, l, at)...)
	}
	if !f.Count.Valid {
		return all
	}
	c := &f.Cases[at.Case]
	if err == nil && len(f.Cases) < level.MaxCases {
		w := writer{text: f.Text}
		w.set(f.Count, len(f.Cases)+1)
		w.insert(c.End, separatorOf(f, c)+textOf(f, at.Case))
		all = append(all, Action{fmt.Sprint("Duplicate case ", at.Case+1), w.finish(), at.Scope()})
	}
	w := writer{text: f.Text}
	w.set(f.Count, len(f.Cases)-1)
	w.remove(c.Span)
	return append(all, Action{fmt.Sprint("Delete case ", at.Case+1), w.finish(), at.Scope()})
}

type offer struct {
	title  string
	scope  Scope
	change Change
}

func removals(l level.Level, at Spot) []offer {
	i := at.Line
	switch {
	case at.On(syntax.Beans):
		return []offer{{fmt.Sprint("Remove bean ", i+1), ScopeLine, func(l *Draft) error { l.Level = level.WithoutBeans(l.Level, i+1); return nil }}}
	case at.On(syntax.Relations):
		title := fmt.Sprintf("Remove the relation %d unlocks %d", l.Relations[i].Key, l.Relations[i].Bean)
		return []offer{{title, ScopeLine, func(l *Draft) error { l.Relations = slices.Delete(l.Relations, i, i+1); return nil }}}
	case at.On(syntax.Walls):
		title := fmt.Sprintf("Remove the wall at %d %d", l.Walls[i].Row, l.Walls[i].Col)
		return []offer{{title, ScopeLine, func(l *Draft) error { l.Walls = slices.Delete(l.Walls, i, i+1); return nil }}}
	}
	return nil
}

// additions picks values that break no rule, near the spot, for the author to retype.
func additions(l level.Level, at Spot) []offer {
	var all []offer
	near, onCell := at.cell(l)
	if !onCell {
		near = l.Snake[0]
	}
	if c, ok := nearestFree(l, near); ok {
		all = append(all,
			offer{fmt.Sprintf("Add a bean at %d %d", c.Row, c.Col), at.Scope(syntax.Beans), Stroke{BeanTool, []level.Cell{c}}.Change},
			offer{fmt.Sprintf("Add a wall at %d %d", c.Row, c.Col), at.Scope(syntax.Walls), Stroke{WallTool, []level.Cell{c}}.Change})
	}
	first := len(l.Beans)
	if at.On(syntax.Beans) {
		first = at.Line + 1
	}
	if r, ok := freeRelation(l, first); ok {
		relate := func(l *Draft) error { setKey(l, r.Bean, r.Key); return nil }
		all = append(all, offer{fmt.Sprintf("Add the relation %d unlocks %d", r.Key, r.Bean), at.Scope(syntax.Beans, syntax.Relations), relate})
	}
	reverse := func(l *Draft) error { slices.Reverse(l.Snake); return nil }
	return append(all, offer{"Reverse the snake", at.Scope(syntax.Snake), reverse})
}

func nearestFree(l level.Level, to level.Cell) (best level.Cell, found bool) {
	taken := map[level.Cell]bool{}
	for _, c := range slices.Concat(l.Snake, l.Beans, l.Walls) {
		taken[c] = true
	}
	for row := l.Height; row >= 1; row-- {
		for col := l.Width; col >= 1; col-- {
			if c := (level.Cell{Row: row, Col: col}); (!found || level.Distance(c, to) < level.Distance(best, to)) && !taken[c] {
				best, found = c, true
			}
		}
	}
	return best, found
}

// freeRelation locks a bean that has no key, trying bean first before the others,
// and closes no cycle.
func freeRelation(l level.Level, first int) (level.Relation, bool) {
	keys := level.Keys(l)
	for i := range l.Beans {
		bean := (first-1+i)%len(l.Beans) + 1
		for key := 1; key <= len(l.Beans); key++ {
			if level.CanUnlock(keys, key, bean) {
				return level.Relation{Key: key, Bean: bean}, true
			}
		}
	}
	return level.Relation{}, false
}
