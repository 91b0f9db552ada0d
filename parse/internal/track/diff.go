package track

import (
	"hash/maphash"
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// An edit leads from one version to the next text.
type edit struct {
	old    version
	now    *lex.Tokens
	hunks  []hunk
	breaks bool // line breaks have come or gone
	began  int  // an offset in the old text, or -1
	enter  int  // see [State.enterAfter]; 0 for none
}

// A hunk says that some whole lines have become others. Either side may be empty.
type hunk struct {
	old, now roles.Range
	// unsure says that equal neighbouring lines hide which one was added or removed.
	unsure bool
}

// maxWords is the most text that is compared line by line, or kept while a line is typed.
const maxWords = 1 << 20

// size counts the lines that the edit removes and adds.
func (e *edit) size() (removed, added int) {
	for _, h := range e.hunks {
		removed += e.old.CountLines(h.old.Start, h.old.End)
		added += e.now.CountLines(h.now.Start, h.now.End)
	}
	return removed, added
}

func (e *edit) hasSize(removed, added int) bool {
	r, a := e.size()
	return r == removed && a == added
}

// movedLine returns the old line that an edit takes out and puts in somewhere else, if it
// does no more than that.
func (e *edit) movedLine() (start int, ok bool) {
	if len(e.hunks) != 2 || !e.hasSize(1, 1) {
		return 0, false
	}
	from, to := e.hunks[0], e.hunks[1]
	if from.old.Len() == 0 {
		from, to = to, from
	}
	return from.old.Start, sameLine(e.old.Tokens, from.old.Start, e.now, to.now.Start)
}

func (e *edit) isMove() bool {
	_, ok := e.movedLine()
	return ok
}

// diff compares lines by their numbers, so a change of blanks is no change.
func diff(old version, now *lex.Tokens, began int) (hunks []hunk) {
	rest := hunk{old: roles.Range{End: len(old.Words)}, now: roles.Range{End: len(now.Words)}}
	for {
		top := rest.old.Start
		rest = trim(old.Tokens, now, rest)
		if rest.old.Len()+rest.now.Len() == 0 {
			return hunks
		}
		if rest.old.Len() == 0 || rest.now.Len() == 0 {
			return append(hunks, slide(old, now, rest, top, began))
		}
		// A count often changes along with lines far below it. Its line stays in place,
		// even if it now equals some data line.
		first := rest
		first.old.End, first.now.End = old.LineEnd(rest.old.Start), now.LineEnd(rest.now.Start)
		if first.old.Len() != first.now.Len() || !old.isCountLine(first.old, rest.old.End) {
			return append(hunks, diffLines(old, now, rest)...)
		}
		hunks, rest.old.Start, rest.now.Start = append(hunks, first), first.old.End, first.now.End
	}
}

// isCountLine reports whether the first line of a change holds T or counts. A case's first
// line qualifies only if the change ends in that case, or else a whole case may have gone.
func (v version) isCountLine(line roles.Range, changeEnd int) bool {
	i, startsCase := v.caseAt(line.Start)
	if startsCase {
		return line.End == v.Cases[i].Body && changeEnd <= v.Cases[i].End
	}
	return line == v.TLine || i > 0 && line.End <= v.Cases[i-1].Body
}

// diffLines splits a hunk at the lines that its two sides have in common.
func diffLines(old version, now *lex.Tokens, rest hunk) (hunks []hunk) {
	if rest.old.Len()+rest.now.Len() > maxWords || rewritesWalls(old, now, rest) {
		return []hunk{rest}
	}
	was := append(old.Lines(rest.old.Start, rest.old.End), rest.old.End)
	is := append(now.Lines(rest.now.Start, rest.now.End), rest.now.End)
	for _, d := range lcs.DiffRunes(digests(old.Tokens, was), digests(now, is)) {
		hunks = append(hunks, hunk{
			old: roles.Range{Start: was[d.Start], End: was[d.End]},
			now: roles.Range{Start: is[d.ReplStart], End: is[d.ReplEnd]},
		})
	}
	if e := (edit{old: old, now: now, hunks: hunks}); e.isMove() {
		return hunks
	}
	// Among renumbered relations, one that equals an old line does so by chance.
	for i := len(hunks) - 1; i > 0; i-- {
		if a, b := &hunks[i-1], hunks[i]; a.old.Len()+b.old.Len() > 0 && old.isWithin(syntax.Relations, a.old.Start, b.old.End) {
			a.old.End, a.now.End, hunks = b.old.End, b.now.End, slices.Delete(hunks, i, i+1)
		}
	}
	return hunks
}

// rewritesWalls reports whether a hunk replaces walls by as many lines, as a sort does, and
// is not just the move of one. They count as changed in place.
func rewritesWalls(old version, now *lex.Tokens, h hunk) bool {
	movesOne := sameLine(old.Tokens, h.old.Start, now, now.LineStart(h.now.End-1)) || sameLine(old.Tokens, old.LineStart(h.old.End-1), now, h.now.Start)
	return !movesOne && h.old.Len() == h.now.Len() && old.isWithin(syntax.Walls, h.old.Start, h.old.End)
}

// isWithin reports whether the words from start up to end are all in one section of a case.
func (v version) isWithin(s syntax.Section, start, end int) bool {
	i, _ := v.caseAt(start)
	if i == 0 {
		return false
	}
	c := &v.Cases[i-1]
	first := c.Body
	for _, lines := range c.Counts[:s] {
		first += 2 * lines
	}
	return first <= start && end <= first+2*c.Counts[s]
}

// trim drops the lines that the two sides of a hunk start with, and then those that they end with.
func trim(old, now *lex.Tokens, h hunk) hunk {
	front := 0
	for most := min(h.old.Len(), h.now.Len()); front < most && sameWord(old, h.old.Start+front, now, h.now.Start+front); {
		front++
	}
	front = old.LineStart(h.old.Start+front) - h.old.Start
	back := 0
	for most := min(h.old.Len(), h.now.Len()) - front; back < most && sameWord(old, h.old.End-back-1, now, h.now.End-back-1); {
		back++
	}
	for !old.AtLineStart(h.old.End-back) || !now.AtLineStart(h.now.End-back) {
		back--
	}
	h.old.Start, h.old.End, h.now.Start, h.now.End = h.old.Start+front, h.old.End-back, h.now.Start+front, h.now.End-back
	return h
}

// slide places an insertion or a deletion among equal lines, where the text alone does not
// show which are the new ones. It moves the hunk up to where the edit began, but not above
// the word top. If that is unknown, it prefers a place between two cases.
func slide(old version, now *lex.Tokens, h hunk, top, began int) hunk {
	isBetweenCases := func(word int) bool { _, starts := old.caseAt(word); return starts || word == len(old.Words) }
	for lowest := h; began >= 0 || !isBetweenCases(h.old.Start) || !isBetweenCases(h.old.End); {
		t, lines := now, h.now // the side that has lines
		if lines.Len() == 0 {
			t, lines = old.Tokens, h.old
		}
		canMove := lines.Start > top && t.Words[lines.Start-1].End > began &&
			sameLine(t, t.LineStart(lines.Start-1), t, t.LineStart(lines.End-1))
		if !canMove && began < 0 {
			lowest.unsure = h != lowest
			return lowest
		}
		if !canMove {
			break
		}
		up := t.LineStart(lines.Start-1) - lines.Start
		h.old, h.now = h.old.Moved(up), h.now.Moved(up)
	}
	return h
}

// caseAt counts the cases that start before a word, and reports whether one starts at it.
func (v version) caseAt(word int) (int, bool) {
	return slices.BinarySearchFunc(v.Cases, word, func(c roles.Case, word int) int { return c.Start - word })
}

// sameWord also compares how many words are left on the line.
func sameWord(a *lex.Tokens, i int, b *lex.Tokens, j int) bool {
	return sameNumber(a.Words[i], b.Words[j]) && a.LineEnd(i)-i == b.LineEnd(j)-j
}

func sameLine(a *lex.Tokens, i int, b *lex.Tokens, j int) bool {
	return slices.EqualFunc(a.Words[i:a.LineEnd(i)], b.Words[j:b.LineEnd(j)], sameNumber)
}

// digests stand for lines in a diff. bounds has their first words, and the end of the last.
func digests(t *lex.Tokens, bounds []int) []rune {
	all := make([]rune, len(bounds)-1)
	for i := range all {
		for _, w := range t.Words[bounds[i]:bounds[i+1]] {
			all[i] = rune(maphash.Comparable(seed, [2]int{int(all[i]), w.Value}))
		}
	}
	return all
}
