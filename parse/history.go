package parse

import (
	"hash/maphash"
	"slices"
	"strings"

	"snakels/internal/base/limit"
)

// A History reads the versions of a text that is being edited. A line that an edit did
// not touch keeps its role, a new line takes one from its neighbours, and an undo brings
// back the reading with the text. What the judge reads without an error is still read
// so, and any other text has an error.
//
// The zero History has seen no text. A History is a value: reading does not change it.
type History struct {
	last tagged
	// uncut is the version before an edit that only removed a line, at the word cutAt.
	// That line may be about to come back, retyped or in another place.
	uncut  tagged
	cutAt  int
	opened int
	// faulty holds the recent texts that had errors, the newest last.
	faulty []version
}

// tagged is the words of a version, and their tags.
type tagged struct {
	*tokens
	tags []tag
}

// A version is what an undo needs of a text: its tags, as runs of equal ones.
type version struct {
	hash uint64
	runs []run
}

type run struct {
	tag
	words int32
}

func newVersion(hash uint64, tags []tag) version {
	v := version{hash: hash}
	for from, to := 0, 0; from < len(tags); from = to {
		for to < len(tags) && tags[to] == tags[from] {
			to++
		}
		v.runs = append(v.runs, run{tags[from], int32(to - from)})
	}
	return v
}

func (v version) tags() (tags []tag) {
	for _, r := range v.runs {
		for range r.words {
			tags = append(tags, r.tag)
		}
	}
	return tags
}

const (
	// The versions to keep for an undo are bounded in number, and in their runs together.
	mostVersions = 200
	mostRuns     = 1 << 16
	// A larger text is not kept a third time, for a line that may come back.
	mostUncutWords = 1 << 20
)

var versionSeed = maphash.MakeSeed()

// Read reads the next version of the text, and returns the history that ends with it.
// began is the offset in the version before at which the edit began, or -1 if that is
// not known.
//
// While K is wrong, the relations of a case have the numbers of the beans that they named
// when it was right. One that names a bean that is gone keeps its numbers, and that one is
// not Valid.
func (h History) Read(text string, began int) (*File, History) {
	if len(text) > limit.FileSize {
		return refuseSize(text), History{}
	}
	r := newReader(lex(text))
	r.after, r.opened = make([]tag, len(r.words)), h.openedAfter(text, began)
	next := History{last: tagged{r.tokens, r.after}, opened: r.opened, faulty: h.faulty}
	next.uncut, next.cutAt = h.cutBy(r.tokens, began)
	defer func() { r.marks, r.seen = nil, nil }() // the next version needs only the words
	t, sound := r.readAsJudge()
	if sound {
		return r.file(t), next
	}
	hash := maphash.String(versionSeed, text)
	seen := slices.IndexFunc(h.faulty, func(v version) bool { return v.hash == hash })
	if seen >= 0 {
		r.before = h.faulty[seen].tags()
	} else {
		r.before = h.carry(r.tokens, began)
	}
	f := r.file(r.recover(t))
	if seen < 0 {
		next.faulty = h.keep(newVersion(hash, r.after))
	}
	return f, next
}

// cutBy returns what the next version has for uncut and cutAt.
func (h History) cutBy(now *tokens, began int) (tagged, int) {
	last := h.last.tokens
	cut, waiting := last != nil && now.lines == last.lines-1, h.uncut.tokens != nil && now.lines == last.lines
	if !cut && !waiting || len(last.words) > mostUncutWords {
		return tagged{}, 0
	}
	switch front, back := commonEnds(last, now, began); {
	case front+back < len(now.words):
		return tagged{}, 0
	case cut:
		return h.last, front
	}
	return h.uncut, h.cutAt
}

// carry gives the words of the next version the tags that they had, or returns nil.
func (h History) carry(now *tokens, began int) []tag {
	if h.last.tokens == nil {
		return nil
	}
	if h.uncut.tokens != nil && now.lines == h.uncut.lines {
		if at, _ := commonEnds(h.last.tokens, now, began); at == h.cutAt || at < len(now.words) && sameLine(h.uncut.tokens, h.cutAt, now, at) {
			return h.uncut.carry(now, -1)
		}
	}
	return h.last.carry(now, began)
}

func (h History) keep(v version) []version {
	from, runs := len(h.faulty), len(v.runs)
	for from > 0 && len(h.faulty)-from < mostVersions-1 && runs <= mostRuns {
		from--
		runs += len(h.faulty[from].runs)
	}
	return append(slices.Clip(h.faulty[from:]), v)
}

// openedAfter returns the end of the line at which the author last began a new one.
func (h History) openedAfter(text string, began int) int {
	if h.last.tokens == nil || began < 0 || began > len(h.last.text) || began > len(text) {
		return 0
	}
	breaks := func(s string) bool { return s == "" || s[0] == '\n' || s[0] == '\r' }
	end := len(strings.TrimRight(text[:began], " \t"))
	switch {
	case len(text) > len(h.last.text) && breaks(h.last.text[began:]) && breaks(text[began:]) && end > 0 && !breaks(text[end-1:]):
		return end
	case began > h.opened:
		return h.opened
	}
	return 0
}
