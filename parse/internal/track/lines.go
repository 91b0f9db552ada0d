package track

import (
	"slices"
	"sort"

	"snakels/parse/internal/roles"
	"snakels/parse/syntax"
)

// A role is what a line was before the edit.
type role uint8

const (
	fresh role = iota // the edit added it
	tLine
	stray
	header
	data
	moved // a data line that may have left its place
)

// A line is a line of the text, with the role that it had.
type line struct {
	roles.Range
	role    role
	of      *roles.Case // the old case
	index   int         // of a data line in that case
	changed bool        // the edit wrote it, or moved it
}

// keepsText reports whether a line is an old data line that still says the same.
func (l line) keepsText() bool { return l.role == data && !l.changed || l.role == moved }

// reach returns the old cases that an edit comes near, by their indexes, and the words that
// they and the edit cover. A line that is added between two cases may join the one above,
// or the one below if that lacks some of its header.
func (e *edit) reach() (cases, words roles.Range) {
	all, words := e.old.Cases, e.old.words(e.was.Start, e.was.End)
	inserts := len(e.from) > 0 && e.from[0] != e.was.Start
	cases.Start = sort.Search(len(all), func(i int) bool { return all[i].End > words.Start || all[i].End == words.Start && inserts })
	cases.End = sort.Search(len(all), func(i int) bool {
		return all[i].Start > words.End || all[i].Start == words.End && all[i].Body-all[i].Start >= 6
	})
	if cases.Len() > 0 {
		words.Start, words.End = min(words.Start, all[cases.Start].Start), max(words.End, all[cases.End-1].End)
	}
	words.End = max(words.End, e.old.TLine.End)
	return cases, words
}

// lines lists what some old words have become. It fails if they have no roles to keep: the edit
// has replaced their cases, or the pairs of one are not its lines, or its header is too short
// to have divided them.
func (e *edit) lines(cases []roles.Case, words roles.Range) (lines []line, ok bool) {
	first, _ := slices.BinarySearch(e.old.starts, words.Start)
	end, _ := slices.BinarySearch(e.old.starts, words.End)
	if words.Len() > maxWords || e.added > roles.MaxBody || e.replaces(cases, end-first) {
		return nil, false
	}
	old, regular := make([]line, end-first), map[*roles.Case]int{}
	for i := range old {
		l := e.old.words(first+i, first+i+1)
		switch c := e.old.CaseAt(l.Start); {
		case l == e.old.TLine:
			old[i].role = tLine
		case c == nil || l.Start >= c.End:
			old[i].role = stray
		case l.End <= c.Body:
			old[i] = line{role: header, of: c}
		case !c.Skips(l.Start) && (c.ByLines || l.Len() == 2 || l.Len() == 1 && l.End == c.End):
			old[i] = line{role: data, of: c, index: regular[c]}
			regular[c]++
		}
	}
	for i := range cases {
		if c := &cases[i]; regular[c] != c.Counts.Sum() || c.Counts.Sum()+len(c.Skipped) != len(e.old.Lines(c.Body, c.End)) || !e.old.AtLineStart(c.Start) || !e.old.AtLineStart(c.Body) {
			return nil, false
		}
	}
	shift := e.is.End - e.was.End
	for i := first; i < end+shift; i++ {
		from, l := i, line{changed: true}
		if i >= e.is.End {
			from -= shift
		} else if i >= e.is.Start {
			from = e.from[i-e.is.Start]
		}
		if from >= 0 {
			l = old[from-first]
			l.changed = e.old.digests[from] != e.now.digests[i] || e.moves && from != i
		}
		switch l.Range = e.now.words(i, i+1); {
		case l.role == data && e.moves && l.changed:
			l.role = moved
		case l.changed && !e.moves && (l.role == stray || l.role == data && l.Len() >= headerWords):
			l.role = fresh
		}
		lines = append(lines, l)
	}
	return lines, true
}

// replaces reports whether an edit rewrites about half of some cases' lines, or more. One that
// leaves their counts where they were, as "replace all" or a sort may, does not replace them.
func (e *edit) replaces(cases []roles.Case, lines int) bool {
	keepsCounts := len(e.now.Words) == len(e.old.Words) && !slices.ContainsFunc(cases, func(c roles.Case) bool {
		counts := min(c.Start+2, c.Body)
		return !slices.EqualFunc(e.old.Words[counts:c.Body], e.now.Words[counts:c.Body], syntax.Number.Equals)
	})
	return !e.moves && !keepsCounts && e.added > 1 && e.removed > 0 && e.removed+max(e.removed, e.added) >= 2*(lines-e.removed)
}
