package parse

import "github.com/aymanbagabas/go-udiff/lcs"

// commonEnds counts the words of the lines that two versions share at their starts, up to
// where the edit began, and at their ends. The two may overlap.
func commonEnds(old, now *tokens, began int) (front, back int) {
	shorter := min(len(old.words), len(now.words))
	for front < shorter && (began < 0 || old.words[old.lineEnd(front)-1].End <= began) && sameLine(old, front, now, front) {
		front = old.lineEnd(front)
	}
	for back < shorter {
		a, b := old.lineStart(len(old.words)-back-1), now.lineStart(len(now.words)-back-1)
		if !sameLine(old, a, now, b) {
			break
		}
		back = len(old.words) - a
	}
	return front, back
}

// carry gives the words of the next version the tags that they have in this one.
func (old tagged) carry(now *tokens, began int) []tag {
	tags := make([]tag, len(now.words))
	front, back := commonEnds(old.tokens, now, began)
	copy(tags, old.tags[:front])
	if shorter := min(len(old.words), len(now.words)); front+back > shorter {
		// Beside an equal line, only the editor can say which is the new one.
		for i := shorter - back; i < front && began < 0 && len(old.words) != len(now.words); i++ {
			tags[i].known = false
		}
		back = shorter - front
	}
	copy(tags[len(tags)-back:], old.tags[len(old.tags)-back:])
	old.carryBetween(now, tags, old.lineStarts(front, len(old.words)-back), now.lineStarts(front, len(now.words)-back))
	return tags
}

// carryBetween is given the lines from an edit's first change to its last.
func (old tagged) carryBetween(now *tokens, tags []tag, was, is []int) {
	hunks := lcs.DiffRunes(old.digests(was), now.digests(is))
	kept := len(was)
	for _, hunk := range hunks {
		kept -= hunk.End - hunk.Start
	}
	if replaced := min(len(was), len(is)) - kept; replaced > max(kept, 2) {
		return // this is other text, and what it shares is chance
	}
	a, b := 0, 0
	for _, hunk := range append(hunks, lcs.Diff{Start: len(was), End: len(was), ReplStart: len(is), ReplEnd: len(is)}) {
		for ; a < hunk.Start; a, b = a+1, b+1 {
			copy(tags[is[b]:now.lineEnd(is[b])], old.tags[was[a]:old.lineEnd(was[a])])
		}
		// Lines changed in place are the same lines. So is the last part of one that was split.
		if gone, come := hunk.End-a, hunk.ReplEnd-b; gone == come || gone == 1 && come > 1 {
			for i := 1; i <= gone; i++ {
				old.carryChanged(now, tags, was[hunk.End-i], is[hunk.ReplEnd-i])
			}
		}
		a, b = hunk.End, hunk.ReplEnd
	}
	// A line that has moved takes its role from its new neighbours, but is the same bean.
	if len(hunks) == 2 {
		for i, from := range hunks {
			if to := hunks[1-i]; from.End == from.Start+1 && to.ReplEnd == to.ReplStart+1 && sameLine(old.tokens, was[from.Start], now, is[to.ReplStart]) {
				for j := range now.lineEnd(is[to.ReplStart]) - is[to.ReplStart] {
					t := old.tags[was[from.Start]+j]
					tags[is[to.ReplStart]+j] = tag{role: t.role, bean: t.bean}
				}
			}
		}
	}
}

// carryChanged keeps a known role through a change to its line, unless the line has come
// to look like a header or has ceased to. A guess is made afresh.
func (old tagged) carryChanged(now *tokens, tags []tag, was, is int) {
	before, words := old.words[was:old.lineEnd(was)], now.words[is:now.lineEnd(is)]
	first := old.tags[was]
	if first.role == Beans.role() && !first.known && len(words) <= 2 {
		tags[is].bean = first.bean // if it is still taken for a bean, it is the same one
	}
	if !first.known || len(words) > 4 && len(before) <= 4 && first.role != openingRole {
		return
	}
	for i, w := range words {
		t := old.tags[was+min(i, len(before)-1)]
		if t.role == noRole {
			t = first
		}
		if i > 0 && t.role == openingRole {
			t.role = headerRole
		}
		if t.role == Relations.role() && (i >= len(before) || before[i].Value != w.Value) {
			t.bean = 0 // it names whichever bean has that number now
		}
		tags[is+i] = t
	}
}

func sameLine(a *tokens, i int, b *tokens, j int) bool {
	x, y := a.words[i:a.lineEnd(i)], b.words[j:b.lineEnd(j)]
	for k := range min(len(x), len(y)) {
		if x[k].Value != y[k].Value || x[k].Valid != y[k].Valid {
			return false
		}
	}
	return len(x) == len(y)
}

func (t *tokens) lineStart(i int) int {
	for !t.atLineStart(i) {
		i--
	}
	return i
}

func (t *tokens) lineStarts(from, to int) (starts []int) {
	for ; from < to; from = t.lineEnd(from) {
		starts = append(starts, from)
	}
	return starts
}

// digests stand for lines in a diff. They differ for any two pairs within our limits.
func (t *tokens) digests(lines []int) []rune {
	all := make([]rune, len(lines))
	for i, start := range lines {
		for _, w := range t.words[start:t.lineEnd(start)] {
			all[i] = all[i]*1021 + rune(w.Value) + 1
		}
	}
	return all
}
