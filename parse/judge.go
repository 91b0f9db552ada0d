package parse

import "snakels/internal/base/limit"

// A verdict is what the checks say of a case as the judge reads it.
type verdict uint8

const (
	faulty verdict = iota + 1
	warned
	clean
)

// readAsJudge reads integers and ignores lines, for as long as it meets no error. It
// reports whether that is all there is to the text.
func (r *reader) readAsJudge() (t *trail, sound bool) {
	if len(r.words) == 0 || !r.words[0].Valid {
		return nil, false
	}
	t = newTrail(&opening{count: r.words[0], end: 1})
	for t.cases <= limit.Cases {
		s, ok := r.soundCaseAt(t.last.end)
		if !ok {
			return t, t.last.end == len(r.words) && t.cases == t.opening.count.Value
		}
		t = r.extend(t, s)
	}
	return t, true // and too large
}

// soundCaseAt returns the case at a word, if the judge reads it without an error.
func (r *reader) soundCaseAt(start int) (step, bool) {
	end, ok := r.declaredEnd(start)
	if !ok {
		return step{}, false
	}
	s := step{shape: shape{start: start, body: start + 6, end: end}}
	c := Case{Header: [6]Number(r.words[start:])}
	s.lines, _ = c.declared()
	if r.judged[start] == 0 {
		r.judged[start] = faulty
		c.Lines = s.lines.divide(r.pairs(s.body, end))
		switch t := r.tally(&c, findings{untilError: true}); {
		case t.errors > 0 || !r.allValid(start, end):
		case t.warnings > 0:
			r.judged[start] = warned
		default:
			r.judged[start] = clean
		}
	}
	s.clean = r.judged[start] == clean
	return s, r.judged[start] != faulty
}

// declaredEnd is the word after the case at start, by the case's own counts.
func (r *reader) declaredEnd(start int) (end int, ok bool) {
	if start+6 > len(r.words) {
		return 0, false
	}
	end = start + 6
	for _, n := range r.words[start+2 : start+6] {
		if !n.Valid || n.Value < 0 || n.Value > len(r.words) {
			return 0, false
		}
		end += 2 * n.Value
	}
	return end, end <= len(r.words)
}

// readAsCounted returns nil unless T and every count add up, in the plain layout. The
// cases are then where the judge finds them.
func (r *reader) readAsCounted() *trail {
	if len(r.words) == 0 || !r.words[0].Valid {
		return nil
	}
	t := newTrail(&opening{count: r.words[0], end: 1})
	var shapes []shape
	for at := 1; at < len(r.words); at = shapes[len(shapes)-1].end {
		end, ok := r.declaredEnd(at)
		s := shape{start: at, body: at + 6, end: end, odd: 6}
		if !ok || !r.admitsHeader(at) || len(shapes) > limit.Cases || r.lined && (!r.isPlain(s) || r.shapeConflicts(s)) {
			return nil
		}
		shapes = append(shapes, s)
	}
	if len(shapes) != t.opening.count.Value || r.openingConflicts(t.opening) {
		return nil
	}
	for _, s := range shapes {
		if sound, ok := r.soundCaseAt(s.start); ok {
			t = r.extend(t, sound)
		} else {
			t = r.extend(t, r.weigh(s))
		}
	}
	return t
}
