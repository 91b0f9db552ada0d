package ide

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/syntax"
)

// A Completion is a text on offer at the cursor.
type Completion struct {
	Label, Detail string
	Edit          syntax.Edit   // its span holds the cursor
	Snippet       string        // the new text with placeholders, if it has any
	Also          []syntax.Edit // elsewhere in the file
}

// caseSnippet has a line of each section.
const caseSnippet = "${1:3} ${2:4} 2 2 1 1\n${3:1 2}\n${4:1 1}\n${5:3 4}\n${6:3 1}\n${7:1 2}\n${8:2 2}"

var placeholder = regexp.MustCompile(`\$\{\d+:(.*?)\}`)

// Completions lists what could be typed at an offset. It offers nothing straight after a
// digit: an editor that opens the list by itself would take the next Enter for a choice.
func (f *File) Completions(offset int) []Completion {
	s, ok := f.slotAt(offset)
	switch {
	case !ok || f.followsWord(offset):
		return nil
	case s.kind != pairSlot:
		return f.newCase(offset, s)
	case s.section == syntax.Snake && s.line > 0:
		return f.segments(offset, s)
	case s.section == syntax.Relations:
		return f.relationBeans(offset, s)
	}
	return nil
}

func (f *File) newCase(offset int, s slot) []Completion {
	line := f.wholeLines(point(offset))
	if s.existing || strings.Trim(f.Text[line.Start:line.End], " \t\uFEFF") != "" {
		return nil
	}
	snippet, count := caseSnippet, f.Count
	var also []syntax.Edit
	switch {
	case strings.Trim(f.Text, " \t\r\n\uFEFF") == "":
		snippet = "1\n" + snippet
	case s.kind == countSlot || !count.Valid || len(f.Cases) >= level.MaxCases:
		return nil
	case count.Value <= len(f.Cases): // a larger T counts this case already
		also = []syntax.Edit{{Span: count.Span, NewText: strconv.Itoa(len(f.Cases) + 1)}}
	}
	snippet = strings.ReplaceAll(snippet, "\n", text.LineEnd(f.Text))
	plain := syntax.Edit{Span: point(offset), NewText: placeholder.ReplaceAllString(snippet, "$1")}
	return []Completion{{Label: "case", Detail: "a small valid case", Edit: plain, Snippet: snippet, Also: also}}
}

// segments offers the free neighbours of the segment before from which the snake can go on.
// After a row, it offers those in that row.
func (f *File) segments(offset int, s slot) (all []Completion) {
	c := &f.Cases[s.caseAt]
	l, pair := c.Sketch(), f.typedPair(offset, s)
	before := l.Snake[s.line-1]
	if !level.OnBoard(l, before) {
		return nil
	}
	// The snake may use the segments that L counts and the lines lack to reach the next one.
	after, spare := l.Snake[s.line:], c.Count(syntax.Snake).Value-len(l.Snake)-1
	if s.existing {
		after, spare = after[1:], spare+1
	}
	taken := map[level.Cell]bool{}
	for _, cell := range slices.Concat(l.Snake[:s.line], after, l.Beans, l.Walls) {
		taken[cell] = true
	}
	var goesOn func(cell level.Cell, spare int) bool
	goesOn = func(cell level.Cell, spare int) bool {
		if !level.OnBoard(l, cell) || taken[cell] {
			return false
		}
		if len(after) == 0 && spare <= 0 || len(after) > 0 && (!level.OnBoard(l, after[0]) || level.Distance(cell, after[0]) == 1) {
			return true
		}
		taken[cell] = true
		defer delete(taken, cell)
		return spare > 0 && slices.ContainsFunc(level.Steps[:], func(step level.Cell) bool { return goesOn(level.Moved(cell, step), spare-1) })
	}
	for i, step := range level.Steps {
		cell := level.Moved(before, step)
		if s.number == 1 && cell.Row != pair[0].Value || !goesOn(cell, min(spare, level.JudgeSnake)) {
			continue
		}
		label := fmt.Sprint(cell.Row, " ", cell.Col)
		edit := syntax.Edit{Span: including(pair.Span(), offset), NewText: label}
		if s.number == 1 {
			edit = syntax.Edit{Span: including(pair[1].Span, offset), NewText: strconv.Itoa(cell.Col)}
		}
		detail := fmt.Sprintf("%s segment %d", [4]string{"above", "below", "left of", "right of"}[i], s.line)
		all = append(all, Completion{Label: label, Detail: detail, Edit: edit})
	}
	return all
}

// relationBeans offers the beans that can stand in a relation's slot, given its other number.
func (f *File) relationBeans(offset int, s slot) (all []Completion) {
	c := &f.Cases[s.caseAt]
	beans := c.Lines[syntax.Beans]
	beans = beans[:min(len(beans), level.MaxBeans)]
	keys := map[int]int{}
	for i, p := range c.Lines[syntax.Relations] {
		if _, complete := p.Cell(); complete && (!s.existing || i != s.line) {
			keys[p[1].Value] = p[0].Value
		}
	}
	pair := f.typedPair(offset, s)
	other := pair[1-s.number]
	var gap string // after a key, so that half a relation does not look finished
	if s.number == 0 && other.Start == other.End {
		gap = " "
	}
	fits := func(bean int) bool {
		for partner := 1; partner <= len(beans); partner++ {
			relation := [2]int{partner, partner}
			relation[s.number] = bean
			if (!namesBean(other, beans) || partner == other.Value) && level.CanUnlock(keys, relation[0], relation[1]) {
				return true
			}
		}
		return false
	}
	for i, p := range beans {
		if cell, ok := p.Cell(); ok && fits(i+1) {
			number := strconv.Itoa(i + 1)
			all = append(all, Completion{
				Label: number, Detail: fmt.Sprintf("the bean at %d %d", cell.Row, cell.Col),
				Edit: syntax.Edit{Span: including(pair[s.number].Span, offset), NewText: number + gap},
			})
		}
	}
	return all
}

// typedPair returns a slot's pair as the cursor's line has it. A number that the line lacks
// is an empty span at the cursor, or at the first number if that is further on.
func (f *File) typedPair(offset int, s slot) (pair syntax.Pair) {
	if s.existing {
		pair = f.Cases[s.caseAt].Lines[s.section][s.line]
	} else if s.number == 1 {
		pair[0].Value, pair[0].Valid = f.loneNumber(offset)
	}
	line := f.wholeLines(point(offset))
	for i, n := range pair {
		if n.Start == n.End || !touches(n.Span, line) {
			pair[i].Span = point(offset)
			if i == 1 {
				pair[i].Span = point(max(offset, pair[0].End))
			}
		}
	}
	return pair
}

func including(s syntax.Span, offset int) syntax.Span {
	return syntax.Span{Start: min(s.Start, offset), End: max(s.End, offset)}
}
