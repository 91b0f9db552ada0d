package ide

import (
	"fmt"

	"snakels/internal/level"
	"snakels/parse"
	"snakels/parse/syntax"
)

// A Signature names the numbers of a line, and explains the one being typed.
type Signature struct {
	Names   []string
	Active  int
	Meaning string // of the active number, with its allowed range; short, as it may share the line
}

// Signature describes the number at an offset, or the one that would be typed there.
func (f *File) Signature(offset int) (Signature, bool) {
	s, ok := f.slotAt(offset)
	if !ok {
		return Signature{}, false
	}
	header := f.signatureOf(s)
	if s.kind != headerSlot || s.existing || s.caseAt == 0 || s.number >= 2 || f.StartsLine(offset) {
		return header, true
	}
	// Up to its second number, the line may as well be one more wall.
	c := &f.Cases[s.caseAt-1]
	wall := pairSignature(c, slot{section: syntax.Walls, line: len(c.Lines[syntax.Walls]), number: s.number})
	wall.Meaning += "; or " + header.Names[s.number] + " of a new case"
	return wall, true
}

func (f *File) signatureOf(s slot) Signature {
	switch s.kind {
	case countSlot:
		return Signature{[]string{"T"}, 0, "T: number of cases, " + upTo(1, level.JudgeCases, level.MaxCases)}
	case headerSlot:
		meaning := headerMeaning([6]syntax.Number{}, s.number)
		if s.existing {
			meaning = headerMeaning(f.Cases[s.caseAt].Header, s.number)
		} else if f.Count.Valid && f.Count.Value <= len(f.Cases) {
			meaning = fmt.Sprintf("new case (set T to %d), %s", len(f.Cases)+1, meaning)
		}
		return Signature{[]string{"H", "W", "L", "K", "R", "N"}, s.number, meaning}
	}
	return pairSignature(&f.Cases[s.caseAt], s)
}

// headerMeaning narrows each range by the numbers before it.
func headerMeaning(header [6]syntax.Number, i int) string {
	cells := valueOr(header[0], level.MaxSide) * valueOr(header[1], level.MaxSide)
	switch i {
	case 0:
		return "H: height in rows, " + upTo(1, level.JudgeSide, level.MaxSide)
	case 1:
		return "W: width in columns, " + upTo(1, level.JudgeSide, level.MaxSide)
	case 2:
		return "L: snake's length, " + upTo(1, level.JudgeSnake, min(cells, level.MaxSnake))
	case 3:
		return "K: beans, " + upTo(0, level.JudgeBeans, min(cells, level.MaxBeans))
	case 4:
		return "R: locked beans (relations), " + between(0, valueOr(header[3], level.MaxBeans))
	}
	return "N: walls, " + between(0, cells-valueOr(header[2], 1))
}

func pairSignature(c *parse.Case, s slot) Signature {
	what := fmt.Sprint([4]string{"segment ", "bean ", "relation ", "wall "}[s.section], s.line+1)
	if count := c.Count(s.section).Value; s.line < count {
		what += fmt.Sprint(" of ", count)
	}
	if s.section == syntax.Snake && s.line == 0 {
		what += " (the head)"
	}
	names, meanings := []string{"row", "col"}, [2]string{"row", "column"}
	most := valueOr(c.Header[s.number], level.MaxSide)
	if s.section == syntax.Relations {
		names, meanings = []string{"key", "bean"}, [2]string{"the key", "the locked bean"}
		most = valueOr(c.Count(syntax.Beans), level.MaxBeans)
	}
	return Signature{names, s.number, fmt.Sprintf("%s: %s, %s", what, meanings[s.number], between(1, most))}
}

// valueOr replaces a number that is missing, or that no header could hold.
func valueOr(n syntax.Number, fallback int) int {
	if n.Valid && 0 <= n.Value && n.Value <= level.MaxSide {
		return n.Value
	}
	return fallback
}

// upTo gives the judge's range, and ours if it is wider.
func upTo(least, judges, ours int) string {
	if ours <= judges {
		return between(least, ours)
	}
	return fmt.Sprintf("%s (snakels takes up to %d)", between(least, judges), ours)
}

func between(least, most int) string {
	switch {
	case most < least:
		return "but the header allows none"
	case most == least:
		return fmt.Sprint("only ", least)
	}
	return fmt.Sprint(least, " to ", most)
}
