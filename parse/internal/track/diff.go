package track

import (
	"math/bits"
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
)

// A text is compared by the numbers on its lines, so a change of blanks is no change.
type text struct {
	*lex.Tokens
	starts  []int  // the first word of each line, and then the end
	digests []rune // of each line
	hash    uint64 // of all lines
}

func newText(t *lex.Tokens) text {
	const base = 1_000_003             // a digest has a line's words as its digits, so no two cells share one
	const scatter = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio; a call of maphash for each line is slow
	lines := len(t.Words)/2 + 2
	starts, digests, hash := make([]int, 1, lines), make([]rune, 0, lines), uint64(1)
	for i := 0; i < len(t.Words); {
		digest := rune(1)
		for end := t.LineEnd(i); i < end; i++ {
			if digest = digest*base + rune(t.Words[i].Value); !t.Words[i].Valid {
				digest = ^digest
			}
		}
		starts, digests = append(starts, i), append(digests, digest)
		hash = bits.RotateLeft64((hash+uint64(digest))*scatter, 32)
	}
	return text{t, starts, digests, hash}
}

// words returns the words of some lines.
func (t text) words(start, end int) roles.Range {
	return roles.Range{Start: t.starts[start], End: t.starts[end]}
}

// An edit leads from one version to the next text.
type edit struct {
	old     version
	now     text
	was, is roles.Range // the lines from the first change to the last, before and after
	from    []int       // for each line in is, the old line that it was, or -1

	removed, added int  // lines; one that is changed in place counts in both
	moves          bool // it only puts data lines in another order
	inRow          bool // it adds a line under one that was just added
	began          int  // an offset in the old text, or -1
	enter          int  // see [State.enter]
}

func newEdit(old version, now text, began int) edit {
	e := edit{old: old, now: now, began: began}
	var unsure bool
	e.was, e.is, unsure = e.trim(roles.Range{End: len(old.digests)}, roles.Range{End: len(now.digests)}, began)
	e.removed, e.added = e.was.Len(), e.is.Len()
	if began < 0 && !unsure && e.was.Start > 0 { // the text shows it now, but may not after more keys
		e.began = old.Words[old.starts[e.was.Start]-1].End
	}
	switch {
	case unsure && e.isData(e.was.Start-1, e.was.Start): // the line above is decided anew
		e.was.Start, e.is.Start = e.was.Start-1, e.is.Start-1
		e.from = slices.Repeat([]int{-1}, e.is.Len())
	case !e.findMoves():
		e.from, e.removed, e.added = nil, 0, 0
		e.compare(e.was, e.is)
	}
	return e
}

// trim drops the lines that two runs start with, and those that they end with. Equal lines may
// hide which were added or removed. Then it takes those where the edit began, or else those
// between two cases, or else the last, and is unsure.
func (e *edit) trim(was, is roles.Range, began int) (_, _ roles.Range, unsure bool) {
	a, b, most := e.old.digests, e.now.digests, min(was.Len(), is.Len())
	front, back := 0, 0
	for front < most && a[was.Start+front] == b[is.Start+front] {
		front++
	}
	for back < most && a[was.End-1-back] == b[is.End-1-back] {
		back++
	}
	for began >= 0 && front+back > most && e.old.Words[e.old.starts[was.Start+front]-1].End > began {
		front--
	}
	unsure = began < 0 && front+back > most
	for i := front; unsure && i+back >= most; i-- {
		if e.startsCase(was.Start+i) && e.startsCase(was.End-most+i) {
			front, unsure = i, false
		}
	}
	back = min(back, most-front)
	return roles.Range{Start: was.Start + front, End: was.End - back}, roles.Range{Start: is.Start + front, End: is.End - back}, unsure
}

// findMoves reports whether the changed lines are the old ones in another order, with those
// of the headers still in theirs. If so, it has filled in from.
func (e *edit) findMoves() bool {
	if e.was.Len() != e.is.Len() || e.was.Len() > roles.MaxBody {
		return false
	}
	places, header := map[rune][]int{}, -1
	for i := e.was.Start; i < e.was.End; i++ {
		places[e.old.digests[i]] = append(places[e.old.digests[i]], i)
	}
	for _, digest := range e.now.digests[e.is.Start:e.is.End] {
		old := places[digest]
		if len(old) == 0 || old[0] < header && !e.isData(old[0], old[0]+1) {
			return false
		}
		if e.from, places[digest] = append(e.from, old[0]), old[1:]; !e.isData(old[0], old[0]+1) {
			header = old[0]
		}
	}
	e.moves = e.was.Len() > 0
	return true
}

// compare appends to from what each line of a run was. Runs of one length were changed in
// place, as by several cursors, unless that takes more changes than adding and removing lines.
func (e *edit) compare(was, is roles.Range) {
	end := is.End
	for was.Len() > 0 && is.Len() > 0 && e.startsWithCount(was, is) {
		e.replace(roles.Range{Start: was.Start, End: was.Start + 1}, 1)
		was.Start, is.Start = was.Start+1, is.Start+1
		was, is, _ = e.trim(was, is, -1)
		e.keepUpTo(is.Start, was.Start-is.Start)
	}
	a, b := e.old.digests[was.Start:was.End], e.now.digests[is.Start:is.End]
	parts, changes := []lcs.Diff{{End: len(a), ReplEnd: len(b)}}, 0
	if min(len(a), len(b)) > 0 && len(a)+len(b) <= maxWords {
		parts = lcs.DiffRunes(a, b)
	}
	for i, p := range slices.Backward(parts) {
		changes += p.End - p.Start + p.ReplEnd - p.ReplStart
		// Between a line that comes and one that goes, a few may be equal by chance, as renumbered relations are.
		if i+1 < len(parts) && parts[i+1].Start-p.End <= 2 && parts[i+1].End-p.Start == parts[i+1].ReplEnd-p.ReplStart {
			parts = slices.Replace(parts, i, i+2, lcs.Diff{Start: p.Start, End: parts[i+1].End, ReplStart: p.ReplStart, ReplEnd: parts[i+1].ReplEnd})
		}
	}
	if len(a) == len(b) && count(a, func(i int, digest rune) bool { return digest != b[i] }) <= changes {
		parts = []lcs.Diff{{End: len(a), ReplEnd: len(b)}}
	}
	for _, p := range parts {
		e.keepUpTo(is.Start+p.ReplStart, was.Start+p.Start-is.Start-p.ReplStart)
		e.replace(roles.Range{Start: p.Start, End: p.End}.Moved(was.Start), p.ReplEnd-p.ReplStart)
	}
	e.keepUpTo(end, e.was.End-end)
}

// keepUpTo notes that the new lines before end are the old ones at some distance.
func (e *edit) keepUpTo(end, distance int) {
	for i := e.is.Start + len(e.from); i < end; i++ {
		e.from = append(e.from, i+distance)
	}
}

// replace notes that the next new lines stand where some old ones did. Each is the old one
// rewritten, if they are as many, or if the old ones are data lines.
func (e *edit) replace(old roles.Range, lines int) {
	e.removed, e.added = e.removed+old.Len(), e.added+lines
	for i := range lines {
		from := old.Start + i
		if i >= old.Len() || old.Len() != lines && !e.isData(old.Start, old.End) {
			from = -1
		} else if e.old.digests[from] == e.now.digests[e.is.Start+len(e.from)] {
			e.removed, e.added = e.removed-1, e.added-1
		}
		e.from = append(e.from, from)
	}
}

// startsWithCount reports whether a change starts at T or in a header. A count often changes
// along with lines far below it, and its line stays in place even if it now equals one of
// them. A case's first line qualifies only if the change ends in it, or the case may have gone.
func (e *edit) startsWithCount(was, is roles.Range) bool {
	line := e.old.words(was.Start, was.Start+1)
	c := e.old.CaseAt(line.Start)
	inHeader := c != nil && line.End <= c.Body && (line.Start > c.Start || line.End == c.Body && e.old.starts[was.End] <= c.End)
	return len(e.from) < 4 && line.Len() == e.now.words(is.Start, is.Start+1).Len() && (inHeader || line == e.old.TLine)
}

// startsCase reports whether a case starts at an old line, or the text ends there.
func (e *edit) startsCase(line int) bool {
	c := e.old.CaseAt(e.old.starts[line])
	return line == len(e.old.digests) || c != nil && c.Start == e.old.starts[line]
}

// isData reports whether some old lines are all in the body of one case.
func (e *edit) isData(start, end int) bool {
	c := e.old.CaseAt(e.old.starts[start])
	return c != nil && c.Body <= e.old.starts[start] && e.old.starts[end] <= c.End
}
