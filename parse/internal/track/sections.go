package track

import (
	"cmp"
	"slices"

	"snakels/parse/internal/check"
	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

const (
	maxReadings = 12 // of one case
	maxSplit    = 4  // how far into a run of new lines a section may end, unless a count says where
)

// readings returns the readings of a case that may be meant, the likeliest first. In each,
// the lines that had a section still have it.
func (e *edit) readings(was, now *roles.Content, lines []line) []roles.Counts {
	var all []roles.Counts
	verdicts, strays := map[roles.Counts]roles.Verdict{}, map[roles.Counts][]int{}
	for _, old := range was.Readings() {
		ways := least(place(old, now.Declared, lines), func(n roles.Counts) int { // as few moved lines as may be leave their sections
			strays[n] = nil
			for i, l := range lines {
				if l.role == moved && n.Line(i).Section != old.Line(l.index).Section {
					strays[n] = append(strays[n], i)
				}
			}
			return len(strays[n])
		})
		slices.SortStableFunc(ways, e.likelier(lines))
		for _, n := range ways {
			if _, listed := verdicts[n]; !listed {
				all, verdicts[n] = append(all, n), verdict(*now, n)
			}
		}
	}
	// Counts that the author gave ask for the lines, right or wrong, if the case then follows them.
	if due := now.Declared.UpTo(len(lines)); now.Pending != [4]bool{} && slices.Contains(all, due) && (due == now.Declared || len(was.Rivals) == 0) {
		return []roles.Counts{due}
	}
	// A reading with fewer errors rules out another, but does not show which line moved.
	all = least(all, func(n roles.Counts) int {
		return count(all, func(_ int, m roles.Counts) bool {
			return verdicts[m].Errors < verdicts[n].Errors && slices.Equal(strays[m], strays[n])
		})
	})
	all = least(all, func(n roles.Counts) int { // a count that the author gave asks for lines that fit
		return count(n[:], func(s, lines int) bool { return now.Pending[s] && lines < now.Declared[s] })
	})
	// Lines that come in a row are one section, unless the counts say otherwise.
	inRow := e.inRow && !was.IsAsWritten()
	all = least(all, func(n roles.Counts) int {
		return count(lines, func(i int, l line) bool {
			follows := l.role == fresh && !e.moves && i > 0 && (inRow || lines[i-1].changed) && now.Pairs[i].Place() != now.Pairs[i-1].Place()
			return follows && n != now.Declared && n.Line(i).Section != n.Line(i-1).Section
		})
	})
	dropped := func(n roles.Counts) int { // the relations that a reading's fix would delete
		return count(now.Renumbered(n).Lines[syntax.Relations], func(_ int, p syntax.Pair) bool { return !p[0].Valid || !p[1].Valid })
	}
	slices.SortStableFunc(all, func(a, b roles.Counts) int {
		counts := len(a.Differing(now.Declared)) - len(b.Differing(now.Declared))
		return cmp.Or(verdicts[a].Errors-verdicts[b].Errors, counts, dropped(a)-dropped(b), verdicts[a].Warnings-verdicts[b].Warnings)
	})
	return all[:min(len(all), maxReadings)]
}

// place lists the ways to add the new lines to one old reading. Each may join any section
// from that of the line above to that of the line below.
func place(old, declared roles.Counts, lines []line) []roles.Counts {
	ways := []roles.Counts{{}}
	for _, s := range roles.Sections {
		first, last := 0, len(lines) // where the section may end
		for i, l := range lines {
			if s == syntax.Walls || l.role == data && old.Line(l.index).Section <= s {
				first = i + 1
			} else if l.role == data {
				last = min(last, i)
			}
		}
		var more []roles.Counts
		for _, n := range ways {
			for start, end := n.Sum(), max(first, n.Sum()); end <= last; end++ {
				if n[s] = end - start; end-max(first, start) <= maxSplit || end == last || n[s] == declared[s] || max(n[s]-old[s], old[s]-n[s]) <= maxSplit {
					more = append(more, n)
				}
			}
		}
		ways = more
	}
	return ways
}

// likelier orders the ways to place new lines. Few lines pass for a segment or a relation, so
// one that does probably is. Next comes a wall, but a bean if the line was begun with Enter at
// the end of the one above, when it could as well have been added at the end of the case.
func (e *edit) likelier(lines []line) func(a, b roles.Counts) int {
	third := syntax.Walls
	for _, l := range lines[:max(0, len(lines)-1)] {
		if l.changed && l.Start > 0 && e.now.Words[l.Start-1].End <= e.enter && e.enter < e.now.Words[l.Start].Start {
			third = syntax.Beans
		}
	}
	return func(a, b roles.Counts) int {
		return cmp.Or(b[syntax.Snake]-a[syntax.Snake], b[syntax.Relations]-a[syntax.Relations], b[third]-a[third])
	}
}

// verdict is stricter than [roles.Content.Check]. A bean that was seen to go is no longer one
// that a new relation may name, and the lines of a section must be as many as a count may be.
func verdict(d roles.Content, n roles.Counts) roles.Verdict {
	if k := &d.Header[2+syntax.Beans]; !d.Pending[syntax.Beans] {
		k.Value = min(k.Value, n[syntax.Beans])
	}
	v := d.Check(n)
	v.Errors += count(n[:], func(s, lines int) bool {
		return !check.HeaderBounds[2+s].Admit(syntax.Number{Value: lines, Valid: true})
	})
	return v
}

// least keeps the readings that have the least of something.
func least(all []roles.Counts, cost func(roles.Counts) int) (kept []roles.Counts) {
	lowest := 0
	for _, n := range all {
		if c := cost(n); kept == nil || c < lowest {
			kept, lowest = []roles.Counts{n}, c
		} else if c == lowest {
			kept = append(kept, n)
		}
	}
	return kept
}

func count[T any](list []T, holds func(int, T) bool) (n int) {
	for i, x := range list {
		if holds(i, x) {
			n++
		}
	}
	return n
}
