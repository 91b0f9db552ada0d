package roles

import (
	"slices"

	"snakels/internal/level"
	"snakels/parse/internal/check"
	"snakels/parse/internal/lex"
	"snakels/parse/syntax"
)

// MaxBody is the longest body, in words, that is read line by line or tracked through edits,
// since both copy it. It is twice what the largest board needs.
const MaxBody = 4 * level.MaxSide * level.MaxSide

// Content is the numbers of a case: a header, and pairs that are yet to be divided.
type Content struct {
	*Case
	Header [6]syntax.Number
	Pairs  []syntax.Pair
	// Declared is the header's counts. From the first that is unusable they are 0, and
	// Complete is false.
	Declared Counts
	Complete bool
	// Half says that the last pair has only its first number.
	Half bool
	// OddLines are the other lines that are skipped, or are not two words.
	OddLines []OddLine
	// MoreDue says that T counts cases after this one.
	MoreDue bool

	tokens *lex.Tokens
}

// An OddLine is a line of a body that is no plain pair.
type OddLine struct {
	Range
	Skipped bool
}

// Read returns the numbers of a case.
func (c *Case) Read(t *lex.Tokens) Content {
	d := Content{Case: c, Header: c.Header(t), tokens: t}
	d.Declared, d.Complete = c.Declared(t)
	if c.ByLines {
		d.readLines()
		return d
	}
	d.Pairs = t.Pairs(c.Body, c.End)
	if (c.End-c.Body)%2 == 0 {
		return d
	}
	// The word that is left over starts a pair, unless it ends a line of two.
	last := c.End - 1
	if !t.AtLineStart(last) && t.AtLineStart(last-1) || c.End-c.Body > MaxBody {
		d.OddLines = []OddLine{{Range{last, c.End}, true}}
	} else {
		d.Pairs, d.Half = append(slices.Clip(d.Pairs), syntax.Pair{t.Words[last], absent(t.Words[last].End)}), true
	}
	return d
}

func (d *Content) readLines() {
	t := d.tokens
	d.Pairs = make([]syntax.Pair, 0, (d.End-d.Body+1)/2)
	for i := d.Body; i < d.End; i = t.LineEnd(i) {
		line, first := Range{i, t.LineEnd(i)}, t.Words[i]
		if d.Skips(i) {
			d.OddLines = append(d.OddLines, OddLine{line, true})
			continue
		}
		pair := syntax.Pair{first, absent(first.End)}
		if line.Len() == 2 {
			pair[1] = t.Words[i+1]
		} else if line.Len() > 2 { // any of the numbers may be the extra one, so none is used
			pair = syntax.Pair{{Span: first.Span}, {Span: t.Words[i+1].Span}}
		}
		d.Pairs, d.Half = append(d.Pairs, pair), line.Len() == 1 && line.End == d.End
		if line.Len() != 2 && !d.Half {
			d.OddLines = append(d.OddLines, OddLine{Range: line})
		}
	}
}

// Skip fills in Skipped. Where a body has more lines than the header counts, it leaves out
// lines that are no pairs, so that a half-typed line is one slip and not a wrong count as
// well. It asks maySkip about each, by its index in the body.
func (c *Case) Skip(t *lex.Tokens, maySkip func(line int) bool) {
	declared, complete := c.Declared(t)
	if !c.ByLines || !complete {
		return
	}
	lines := t.Lines(c.Body, c.End)
	for i, at := range lines {
		isPair := t.LineEnd(at) == at+2 && t.Words[at].Valid
		if !isPair && len(lines)-len(c.Skipped) > declared.Sum() && maySkip(i) {
			c.Skipped = append(c.Skipped, at-c.Body)
		}
	}
}

// Skips reports whether the line at a word is among those skipped.
func (c *Case) Skips(word int) bool {
	_, found := slices.BinarySearch(c.Skipped, word-c.Body)
	return found
}

// absent stands for a number that the text lacks at an offset.
func absent(offset int) syntax.Number {
	return syntax.Number{Span: syntax.Span{Start: offset, End: offset}}
}

// Header returns H W L K R N, with absent numbers for those that the words lack.
func (b Bounds) Header(t *lex.Tokens) (h [6]syntax.Number) {
	words, gap := t.Words[b.Start:b.Body], b.Gap()
	copy(h[:], words[:gap])
	if len(words) >= 6 {
		copy(h[gap:], words[gap+len(words)-6:])
		return h
	}
	at, rest := t.Words[b.Start].Start, gap+6-len(words)
	if gap > 0 {
		at = words[gap-1].End
	}
	for i := gap; i < rest; i++ {
		h[i] = absent(at)
	}
	copy(h[rest:], words[gap:])
	return h
}

// Declared returns the header's counts, and whether all are usable. From the first that is
// not, they are 0.
func (b Bounds) Declared(t *lex.Tokens) (n Counts, complete bool) {
	header := b.Header(t)
	for s := range n {
		if !check.HeaderBounds[2+s].Admit(header[2+s]) {
			return n, false
		}
		n[s] = header[2+s].Value
	}
	return n, true
}

// AddsUp reports whether a case has a whole header, and as many pairs as that counts.
func (d *Content) AddsUp() bool {
	return d.Complete && d.Body-d.Start == 6 && !d.ByLines && d.End-d.Body == 2*d.Declared.Sum()
}

// IsAsWritten reports whether a case has one reading, and its text says just that.
func (d *Content) IsAsWritten() bool {
	return d.AddsUp() && d.Counts == d.Declared && len(d.Rivals) == 0 && !d.IsRenumbered(d.Counts)
}

// Disputed says which of the header's counts some reading contradicts.
func (d *Content) Disputed() (disputed [4]bool) {
	for _, n := range d.Readings() {
		for _, s := range n.Differing(d.Declared) {
			disputed[s] = true
		}
	}
	return disputed
}

// Written returns the case under a reading, with its relations as they are written.
func (d *Content) Written(n Counts) check.Case {
	c := check.Case{Header: d.Header, Lines: n.Divide(d.Pairs)}
	for _, i := range d.Edited {
		c.Edited = append(c.Edited, n.Line(i))
	}
	return c
}

// Renumbered returns the case under a reading, with each relation made to name the beans
// that it named before. One whose bean is gone keeps its numbers, but that bean's is not Valid.
func (d *Content) Renumbered(n Counts) check.Case {
	c := d.Written(n)
	if len(d.Named) == 0 {
		return c
	}
	beans, relations := c.Lines[syntax.Beans], slices.Clone(c.Lines[syntax.Relations])
	for i, written := range relations {
		p := &relations[i]
		for j, cell := range d.Named[n[syntax.Snake]+n[syntax.Beans]+i] {
			if cell != (level.Cell{}) {
				p[j].Value = beanAt(beans, cell, p[j].Value)
				p[j].Valid = p[j].Value > 0
			}
		}
		if !p[0].Valid || !p[1].Valid {
			p[0].Value, p[1].Value = written[0].Value, written[1].Value
		}
	}
	c.Lines[syntax.Relations] = relations
	return c
}

// beanAt returns the number of the bean on a cell, or 0. Of several it prefers the written one.
func beanAt(beans []syntax.Pair, cell level.Cell, written int) int {
	isOnCell := func(bean syntax.Pair) bool { return bean[0].Value == cell.Row && bean[1].Value == cell.Col }
	if written <= len(beans) && isOnCell(beans[written-1]) {
		return written
	}
	return 1 + slices.IndexFunc(beans, isOnCell)
}

// IsRenumbered reports whether some relation, as written, names other beans than it meant.
func (d *Content) IsRenumbered(n Counts) bool {
	return !slices.Equal(d.Written(n).Lines[syntax.Relations], d.Renumbered(n).Lines[syntax.Relations])
}
