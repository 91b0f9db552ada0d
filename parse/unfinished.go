package parse

import "strings"

// readAsUnfinished goes on from the judge's sound cases. It returns nil unless the text
// is the start of a sound file, plainly laid out, with each line in the role that it had.
func (r *reader) readAsUnfinished(t *trail) *trail {
	if t == nil || !caseBounds.admit(t.opening.count) || r.openingConflicts(t.opening) {
		return nil
	}
	if t.before != nil && t.last.end == len(r.words) {
		t = t.before // its last number may be half typed
	}
	if start, end := t.last.end, len(r.words); start < end {
		d := r.draft(shape{start: start, body: min(start+6, end), end: end, odd: 6}, weighing())
		d.moreDue = t.cases+1 < t.opening.count.Value
		declared, _ := d.declared()
		v := r.price(&d, declared.upTo(len(d.pairs)))
		if v.errors > 0 || v.lines.sum() < len(d.pairs) || !r.allValid(start, end) {
			return nil
		}
		t = r.extend(t, step{shape: d.shape, lines: v.lines, open: v.open})
	}
	// Among headers on one line, three pairs may also be a header cut short, and a snake.
	last := t.last.shape
	if t.cases > t.opening.count.Value || r.lined && r.oneLiners && t.before != nil && r.lineEnd(last.start) < last.body {
		return nil
	}
	for at := t; at.before != nil; at = at.before {
		if r.lined && !r.isPlain(at.last.shape) || r.conflicts(at.last) {
			return nil
		}
	}
	return t
}

// hasCaseInBetween reports whether all that is wrong is an unfinished case above another.
// The lines below could also be its walls, but hardly if they hold a real snake.
func (t *trail) hasCaseInBetween() bool {
	for at := t; t.total() < costWrongT && at.before != nil; at = at.before {
		if at.before.last.cost >= costUnfinished {
			return at.last.lines[Snake] > 2
		}
	}
	return false
}

// asDeclared reports whether a case has lines, and they follow its header as far as they go.
func (d *draft) asDeclared(n counts) bool {
	declared, trusted := d.declared()
	return trusted && len(d.pairs) > 0 && n.sum() == len(d.pairs) && n == declared.upTo(len(d.pairs))
}

// mayBeTyping reports whether a case is so far as declared, and its last line may yet
// become another: it has one number, or its second may be the start of a longer one.
func (r *reader) mayBeTyping(d *draft, n counts) bool {
	if !d.asDeclared(n) {
		return false
	}
	declared, _ := d.declared()
	short, last := n != declared, d.pairs[len(d.pairs)-1][1]
	endsText := d.end == len(r.words) && !strings.ContainsAny(r.text[last.End:], "\r\n")
	if d.half {
		return short || endsText
	}
	most := d.Header[1].Value
	if n[Relations] > 0 && n[Walls] == 0 {
		most = n[Beans]
	}
	atCursor := last.End == len(r.text) && (short || d.moreDue) || short && d.end < len(r.words)
	return atCursor && 0 < last.Value && last.Value <= most/10
}

// whole returns the counts without a line that is yet to come.
func (d *draft) whole(v division) counts {
	if declared, _ := d.declared(); v.open && (d.half || v.lines == declared) {
		return v.lines.upTo(v.lines.sum() - 1)
	}
	return v.lines
}
