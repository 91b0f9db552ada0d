package parse

import (
	"cmp"
	"slices"

	"snakels/internal/base/limit"
)

// A stop is a word where a case may start, with the best trails that reach it.
// It keeps a few, with different numbers of cases, because T has the last word.
type stop struct {
	word   int
	trails []*trail // the cheapest first
}

// readByLines finds the cheapest way to split the words into cases. It is a
// shortest path from word to word, each step a reading of one case, taken in the
// order of the text.
func (r *reader) readByLines() *trail {
	var ahead []stop
	for _, o := range r.openings() {
		ahead = reach(ahead, o.end, &trail{opening: o, cost: o.cost})
	}
	for ahead[0].word < len(r.words) && ahead[0].trails[0].cases <= limit.Cases {
		here := ahead[0]
		ahead = slices.Delete(ahead, 0, 1)
		if r.isHopeless(here, ahead) {
			continue
		}
		for _, c := range r.readingsAt(here.word, here.trails[0].endsSoundly()) {
			for _, t := range here.trails {
				ahead = reach(ahead, c.end, t.then(c))
			}
		}
		delete(r.asJudged, here.word)
	}
	return slices.MinFunc(ahead[0].trails, func(a, b *trail) int { return cmp.Compare(a.total(), b.total()) })
}

func (t *trail) total() int {
	if t.opening.disagrees(t.cases) {
		return t.cost + costMistake
	}
	return t.cost
}

// endsSoundly reports whether nothing casts doubt on where the trail ends.
func (t *trail) endsSoundly() bool {
	if t.last == nil {
		return !t.opening.missing
	}
	return t.last.addsUp
}

// reach records a trail to a word, keeping the stops in the order of the text.
func reach(stops []stop, word int, t *trail) []stop {
	const maxTrails = 3
	i, found := slices.BinarySearchFunc(stops, word, func(s stop, word int) int { return cmp.Compare(s.word, word) })
	if !found {
		stops = slices.Insert(stops, i, stop{word: word})
	}
	trails := stops[i].trails
	if same := slices.IndexFunc(trails, func(o *trail) bool { return o.cases == t.cases && o.opening == t.opening }); same < 0 {
		trails = append(trails, t)
	} else if t.cost < trails[same].cost {
		trails[same] = t
	}
	slices.SortStableFunc(trails, func(a, b *trail) int { return cmp.Compare(a.cost, b.cost) })
	stops[i].trails = trails[:min(len(trails), maxTrails)]
	return stops
}

// isHopeless reports whether some trail has got further with clearly fewer mistakes.
func (r *reader) isHopeless(here stop, ahead []stop) bool {
	if !r.patient() {
		return len(ahead) > 0 && !r.isOneLineHeader(here.word)
	}
	return !r.isAnchor(here.word) && slices.ContainsFunc(ahead, func(s stop) bool {
		return s.trails[0].cost+2*costMistake < here.trails[0].cost
	})
}

// readingsAt lists the readings of a case at start that are worth weighing.
// There is always at least one.
func (r *reader) readingsAt(start int, due bool) []*reading {
	var all []*reading
	// Counts that run on past the next header are a long shot, and slow to check.
	end, ok := r.declaredEnd(start)
	if ok && (r.patient() || end <= r.next(r.oneLiners, start+1)) {
		c, h := r.readCaseAsJudge(start), r.plainHeader(start)
		endsCleanly := r.atLineStart(c.end) || !r.atLineStart(start)
		switch sure := endsCleanly && r.surelyStartsCase(c.end); {
		case sure && c.found.errors() == 0 && r.allValid(start, c.end), !r.patient() && !r.hasOneLineHeaders():
			return []*reading{c}
		case sure && (h.cost == 0 || !r.atLineStart(start)):
			return r.readBodies(h, c.end)
		}
		all = append(all, c)
	}
	var headers []header
	if r.patient() {
		headers = r.damagedHeaders(start, due)
	}
	// Among one-line headers, six words elsewhere are not worth a second look.
	outOfPlace := r.hasOneLineHeaders() && !r.isAnchor(start) && len(all)+len(headers) > 0
	if start+6 > len(r.words) {
		headers = append(headers, r.headerByLines(start, 6, atEnd))
	} else if !outOfPlace {
		headers = append(headers, r.plainHeader(start))
	}
	for _, h := range headers {
		for _, end := range r.likelyEnds(h) {
			all = append(all, r.readBodies(h, end)...)
		}
	}
	return all
}

func (r *reader) surelyStartsCase(i int) bool {
	if i == len(r.words) || r.isOneLineHeader(i) {
		return true
	}
	if r.hasOneLineHeaders() || !r.isEvidentCase(i) {
		return false
	}
	c := r.readCaseAsJudge(i)
	return c != nil && c.found.errors() == 0
}

// likelyEnds lists where a case may end: at the next anchor, or about where its
// counts say.
func (r *reader) likelyEnds(h header) []int {
	anchor, oneLiner := r.next(r.anchors, h.end), r.next(r.oneLiners, h.end)
	ends := []int{anchor}
	if r.hasOneLineHeaders() && anchor != oneLiner { // crowded walls can fake any other anchor
		if ends = []int{oneLiner}; r.patient() {
			ends = append(ends, anchor)
		}
	}
	declared, ok := r.declaredLines(h.numbers)
	if !ok || !r.patient() {
		return ends
	}
	slack := 2
	if r.hasOneLineHeaders() {
		slack = 0 // any other end is an anchor
	}
	for line, at := 0, h.end; line <= declared+slack; line++ {
		if line >= declared-slack && !slices.Contains(ends, at) {
			ends = append(ends, at)
		}
		if at == len(r.words) || r.isOneLineHeader(at) {
			break
		}
		at = r.lineEnd(at)
		r.work++
	}
	return ends
}

// readBodies reads the words between a header and end by pairs and, if that
// differs, by lines.
func (r *reader) readBodies(h header, end int) []*reading {
	bodies := []body{r.bodyByPairs(h.end, end)}
	if !bodies[0].regular && r.atLineStart(h.end) && r.atLineStart(end) {
		declared, ok := r.declaredLines(h.numbers)
		if !ok {
			declared = end - h.end
		}
		bodies = append(bodies, r.bodyByLines(h.end, end, declared))
	}
	var all []*reading
	for _, b := range slices.Backward(bodies) { // lines win a tie
		all = append(all, r.readCase(h, b))
	}
	return all
}
