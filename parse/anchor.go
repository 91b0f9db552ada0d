package parse

import "slices"

// findAnchors lists the words where a case very likely starts, whatever is
// wrong before them. They stop a mistake from spreading past its case.
func (r *reader) findAnchors() {
	for i := 0; i < len(r.words); i = r.lineEnd(i) {
		words := r.lineEnd(i) - i
		oneLine := 5 <= words && words <= 7
		if oneLine {
			r.oneLiners = append(r.oneLiners, i)
		}
		if oneLine || r.isEvidentCase(i) {
			r.anchors = append(r.anchors, i)
		}
		// A case that adds up from one such line to the next needs no look inside.
		if words == 6 {
			if end, ok := r.declaredEnd(i); ok && (end == len(r.words) || r.isOneLineHeader(end)) {
				i = end - 1
			}
		}
	}
}

// isAnchor counts the end of the file as one.
func (r *reader) isAnchor(i int) bool { return r.next(r.anchors, i) == i }

// next returns the first of some words from i on, or the end of the file.
func (r *reader) next(words []int, i int) int {
	if at, _ := slices.BinarySearch(words, i); at < len(words) {
		return words[at]
	}
	return len(r.words)
}

func (r *reader) hasOneLineHeaders() bool { return len(r.oneLiners) > 0 }

func (r *reader) isOneLineHeader(i int) bool { return r.atLineStart(i) && r.lineEnd(i) == i+6 }

// isEvidentCase wants more than a plausible start, which three walls of a small
// board can fake: a real snake, a zero, or another such start where this one ends.
func (r *reader) isEvidentCase(start int) bool {
	if !r.startsPlausibly(start) {
		return false
	}
	h := r.words[start : start+6]
	if h[2].Value >= 3 || h[3].Value == 0 || h[4].Value == 0 || h[5].Value == 0 {
		return true
	}
	end, ok := r.declaredEnd(start)
	return ok && (end == len(r.words) || r.startsPlausibly(end))
}

// startsPlausibly looks at a header and its first lines, in bounded time.
func (r *reader) startsPlausibly(start int) bool {
	if start+8 > len(r.words) {
		return false
	}
	// Most lines fail here, at the head or the segment after it.
	h, body := r.words[start:start+6], r.words[start+6:]
	if h[2].Value > 1 && (len(body) < 4 || (Cell{body[0].Value, body[1].Value}).distance(Cell{body[2].Value, body[3].Value}) != 1) {
		return false
	}
	for i, n := range h {
		if !headerBounds[i].admit(n) {
			return false
		}
	}
	length, beans, at := h[2].Value, h[3].Value, start+6
	within := func(pairs, rows, cols int) bool {
		for ; pairs > 0; pairs, at = pairs-1, at+2 {
			if c, ok := r.cellAt(at); !ok || c.Row < 1 || c.Row > rows || c.Col < 1 || c.Col > cols {
				return false
			}
		}
		return true
	}
	return r.isChain(at, length) && within(length+beans, h[0].Value, h[1].Value) && within(min(h[4].Value, 8), beans, beans)
}

// isChain reports whether the cells from word i on lie like a snake's.
func (r *reader) isChain(i, cells int) bool {
	var previous, earlier Cell
	for n := range cells {
		c, ok := r.cellAt(i + 2*n)
		if !ok || n > 0 && c.distance(previous) != 1 || n > 1 && c == earlier {
			return false
		}
		previous, earlier = c, previous
	}
	return true
}

func (r *reader) cellAt(i int) (Cell, bool) {
	if i+2 > len(r.words) {
		return Cell{}, false
	}
	return Pair(r.words[i:]).Cell()
}
