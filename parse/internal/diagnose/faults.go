package diagnose

import (
	"fmt"
	"slices"
	"strconv"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/internal/check"
	"snakels/parse/syntax"
)

var sectionNouns = [4]string{"snake segment", "bean", "relation", "wall"}

// describe gives a fault its place, message, links and fixes.
func describe(text string, c *check.Case, f check.Fault) syntax.Diagnostic {
	if f.Code == syntax.BadSize || f.Code == syntax.TooLarge || f.Code == syntax.OverLimit {
		n := c.Header[f.Number]
		return syntax.Diagnostic{Span: n.Span, Code: f.Code, Message: fmt.Sprintf("%s, %s, is %s",
			headerNames[f.Number], headerMeanings[f.Number], outOfBounds(n, f.Code, check.HeaderBounds[f.Number]))}
	}
	p := c.Pair(f.At)
	d := syntax.Diagnostic{Span: p.Span(), Code: f.Code}
	say := func(format string, args ...any) { d.Message = fmt.Sprintf(format, args...) }
	// clash words two lines on one cell. The format names the blamed line, then the other.
	clash := func(format string) {
		say(format, name(c, f.At), name(c, f.Other))
		link(&d, c.Pair(f.Other).Span(), name(c, f.Other)+" is here")
	}
	switch f.Code {
	case syntax.OutOfRange:
		describeRange(&d, c, f.At)
	case syntax.SnakeOverlap, syntax.BeanOverlap:
		clash("%s is on the same cell as %s")
	case syntax.SnakeGap:
		clash("%s at " + numbers(p) + " does not touch %s at " + numbers(c.Pair(f.Other)))
	case syntax.BeanUnderSnake:
		clash("%s starts under %s, and solutions disagree on whether that eats it")
	case syntax.BeanOnWall:
		clash("%s is on %s, so the answer is -1")
	case syntax.SnakeOnWall:
		if f.At.Section == syntax.Walls {
			clash("%s is under %s of the snake")
		} else {
			say("%s of the snake is on a wall", name(c, f.At))
			link(&d, c.Pair(f.Other).Span(), "the wall is here")
		}
	case syntax.RepeatedWall:
		say("the wall at %s is listed twice", numbers(p))
		link(&d, c.Pair(f.Other).Span(), "first listed here")
	case syntax.UnknownBean:
		describeUnknownBean(&d, c, p)
	case syntax.RepeatedRelation:
		say("%s is listed twice", unlocks(p))
		link(&d, c.Pair(f.Other).Span(), unlocks(p))
	case syntax.SecondKey:
		other := c.Pair(f.Other)
		say("bean %d already has a key, bean %d, so bean %d cannot be its key too", p[1].Value, other[0].Value, p[0].Value)
		link(&d, other.Span(), unlocks(other))
	case syntax.KeyCycle:
		var beans level.Cycle
		for _, l := range f.Cycle {
			beans = append(beans, c.Pair(l)[1].Value)
			if l != f.At {
				link(&d, c.Pair(l).Span(), unlocks(c.Pair(l)))
			}
		}
		d.Message = beans.Warning()
	}
	if f.Code != syntax.OutOfRange && f.Code != syntax.UnknownBean {
		offerFix(&d, text, c, f)
	}
	return d
}

// offerFix removes a wall or a relation that clashes. It moves a segment if its numbers
// swapped fit, or if only one cell does.
func offerFix(d *syntax.Diagnostic, text string, c *check.Case, f check.Fault) {
	s, p := f.At.Section, c.Pair(f.At)
	if s >= syntax.Relations && c.Count(s).Valid {
		// An unfinished case stays as short of its count as it was.
		offer(d, "Remove this "+sectionNouns[s], setTo(c.Count(s), max(c.Count(s).Value, len(c.Lines[s]))-1), removal(text, p.Span()))
	}
	if f.Code == syntax.SnakeOnWall && s == syntax.Snake && c.Count(syntax.Walls).Valid {
		offerFix(d, text, c, check.Fault{At: f.Other})
		d.Fixes[0].Title = "Remove the wall"
	}
	walls := c.Lines[syntax.Walls][:min(len(c.Lines[syntax.Walls]), mostListed)] // any more are repeats
	cells := slices.DeleteFunc(f.Fits, func(cell level.Cell) bool {
		return slices.ContainsFunc(walls, func(wall syntax.Pair) bool { return wall[0].Value == cell.Row && wall[1].Value == cell.Col })
	})
	if slices.Contains(cells, level.Cell{Row: p[1].Value, Col: p[0].Value}) {
		offerSwap(d, p)
	} else if len(cells) == 1 {
		offer(d, fmt.Sprintf("Move %s to %d %d", name(c, f.At), cells[0].Row, cells[0].Col), setTo(p[0], cells[0].Row), setTo(p[1], cells[0].Col))
	}
}

func offerSwap(d *syntax.Diagnostic, p syntax.Pair) {
	offer(d, "Swap row and column", setTo(p[0], p[1].Value), setTo(p[1], p[0].Value))
}

// name words a line as its author thinks of it.
func name(c *check.Case, l check.Line) string {
	switch {
	case l.Section == syntax.Snake && l.Index == 0:
		return "the head"
	case l.Section == syntax.Snake && l.Index == len(c.Lines[syntax.Snake])-1 && !c.StopsInSnake():
		return "the tail"
	case l.Section == syntax.Snake:
		return fmt.Sprint("segment ", l.Index+1)
	case l.Section == syntax.Beans:
		return fmt.Sprint("bean ", l.Index+1)
	}
	return "this " + sectionNouns[l.Section]
}

func numbers(p syntax.Pair) string { return fmt.Sprint(p[0].Value, p[1].Value) }

func unlocks(p syntax.Pair) string { return fmt.Sprintf("%d unlocks %d", p[0].Value, p[1].Value) }

func outOfBounds(n syntax.Number, code syntax.Code, b check.Bounds) string {
	switch code {
	case syntax.BadSize:
		return fmt.Sprintf("%d, but must be at least %d", n.Value, b.Least)
	case syntax.TooLarge:
		return fmt.Sprintf("%d, but snakels takes at most %d", n.Value, b.Most)
	}
	return fmt.Sprintf("%d, but the judge allows at most %d", n.Value, b.Judge)
}

func describeRange(d *syntax.Diagnostic, c *check.Case, l check.Line) {
	var places, low, high, reasons []string
	p := c.Pair(l)
	for axis, noun := range [2]string{"row", "column"} {
		value := p[axis].Value
		if c.Fits(axis, value) {
			d.Span = p[1-axis].Span
			continue
		}
		places = append(places, fmt.Sprint(noun, " ", value))
		if value < 1 {
			low = append(low, noun+"s")
		} else {
			high = append(high, text.Count(c.Header[axis].Value, noun))
		}
	}
	if low != nil {
		reasons = append(reasons, text.List(low, "and")+" count from 1")
	}
	if high != nil {
		reasons = append(reasons, "the board has "+text.List(high, "and"))
	}
	d.Message = fmt.Sprintf("%s is in %s, but %s", name(c, l), text.List(places, "and"), text.List(reasons, "and"))
	if c.Header[0].Valid && c.Header[1].Valid {
		link(d, span(c.Header[0].Start, c.Header[1].End), "the board's size is set here")
	}
	if c.Fits(0, p[1].Value) && c.Fits(1, p[0].Value) {
		offerSwap(d, p)
	}
}

func describeUnknownBean(d *syntax.Diagnostic, c *check.Case, p syntax.Pair) {
	var unknown []string
	for i, n := range p {
		if 1 <= n.Value && n.Value <= c.Beans() {
			d.Span = p[1-i].Span
		} else {
			unknown = append(unknown, strconv.Itoa(n.Value))
		}
	}
	d.Message = fmt.Sprintf("there is no bean %s: the case has %s", text.List(slices.Compact(unknown), "or"), text.Count(c.Beans(), "bean"))
	if p[0].Value == 0 || p[1].Value == 0 {
		d.Message += ", counted from 1"
	}
	link(d, c.Count(syntax.Beans).Span, "the number of beans is set here")
}
