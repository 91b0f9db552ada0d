package parse

import (
	"iter"
	"math"
	"slices"
)

// A role is what a word is to its file. They are in the order of a case.
type role uint8

const (
	noRole      role = iota
	countRole        // T
	openingRole      // the first word of a header
	headerRole
	snakeRole // and the other sections after it
)

func (s Section) role() role { return snakeRole + role(s) }

// A tag is what an editor saw of a word before the edit. A new word has the zero tag.
type tag struct {
	role role
	// known says that the word has stood in a case without errors, finished or not. Any
	// other role is a guess.
	known bool
	// bean is a bean's number, or that of the bean which a word of a relation names.
	bean uint16
}

// goneBean is named by a relation whose bean's line was deleted.
const goneBean = math.MaxUint16

// memory is a reader's evidence from before an edit, and what it leaves for the next.
type memory struct {
	before, after []tag // by word; nil outside an editor
	// opened is the end of the line at which the author last began a new one, or 0.
	opened int
}

func (m *memory) tag(word int) tag {
	if word < len(m.before) {
		return m.before[word]
	}
	return tag{}
}

// begunAbove reports whether a new line was begun at the end of the one before it.
func (r *reader) begunAbove(first int) bool {
	return r.opened > 0 && r.tag(first).role == noRole && r.words[first-1].End == r.opened
}

// rememberedStarts lists where known cases start, even those that have lost their header.
func (r *reader) rememberedStarts() (starts []int) {
	last, lastEnd := noRole, 0
	for i := 0; i < len(r.before); i = r.lineEnd(i) {
		t := r.before[i]
		if !t.known {
			continue
		}
		if t.role == openingRole || t.role < last && lastEnd == i {
			starts = append(starts, i)
		}
		last, lastEnd = t.role, r.lineEnd(i)
	}
	return starts
}

// rememberedBody returns the first known data line of the case at start, if what is above
// it can be a header with a line too many or any number too few.
func (r *reader) rememberedBody(start, end int) (int, bool) {
	for i := start; i < end && i <= start+8; i = r.lineEnd(i) {
		if t := r.tag(i); t.known && t.role >= snakeRole {
			return i, true
		}
	}
	return 0, false
}

// rememberedCounts yields the divisions that keep each line's role. New lines join the
// section above them, or at a border any that lies between their neighbours.
func (r *reader) rememberedCounts(d *draft) iter.Seq[counts] {
	return func(yield func(counts) bool) {
		type border struct {
			above, below Section
			lines        int
		}
		var n counts
		var borders []border
		above, fresh := Snake, 0
		for i := 0; r.before != nil && i < len(d.pairs); i++ {
			if t := r.before[d.firstWord(i)]; t.role >= snakeRole {
				s := max(above, Section(t.role-snakeRole))
				if s > above && fresh > 0 {
					borders = append(borders, border{above, s, fresh})
				}
				above, fresh = s, 0
			} else {
				fresh++
			}
			n[above]++
		}
		if fresh == n.sum() || !yield(n) {
			return
		}
		for _, b := range append(borders, border{above, Walls, fresh}) {
			for s := b.above + 1; s <= b.below; s++ {
				moved := n
				moved[b.above] -= b.lines
				moved[s] += b.lines
				if !yield(moved) {
					return
				}
			}
		}
	}
}

func (r *reader) openingConflicts(o *opening) bool {
	return slices.ContainsFunc(r.before[:min(o.end, len(r.before))], func(t tag) bool { return t.known && t.role != countRole })
}

// shapeConflicts reports whether a shape takes a known header for data, or the reverse.
func (r *reader) shapeConflicts(s shape) bool {
	if r.before == nil {
		return false
	}
	for i, t := range r.before[s.start:s.body] {
		if t.known && t.role != headerRole && (t.role != openingRole || i > 0) {
			return true
		}
	}
	return slices.ContainsFunc(r.before[s.body:s.end], func(t tag) bool { return t.role < snakeRole && t.known })
}

// conflicts reports whether a step that is read by pairs takes a known role from a word.
func (r *reader) conflicts(s step) bool {
	if r.shapeConflicts(s.shape) {
		return true
	}
	if r.judged[s.start] > faulty {
		return false
	}
	known, _ := r.changedRoles(&draft{shape: s.shape}, s.lines, s.lines.sum())
	return known > 0
}

// goesOn reports whether a case that was as declared so far has gained no more than its
// next line. That is then what it was announced to be, even if it is wrong.
func (r *reader) goesOn(d *draft, n counts) bool {
	if r.tag(d.start).role != openingRole {
		return false
	}
	for i := range len(d.pairs) - 1 {
		if r.tag(d.firstWord(i)).role == noRole {
			return false
		}
	}
	known, guessed := r.changedRoles(d, n, len(d.pairs))
	return known+guessed == 0
}

func (r *reader) priceByMemory(d *draft, v *division) {
	known, guessed := r.changedRoles(d, v.lines, len(d.pairs))
	v.forgets = known > 0
	v.cost += costForgetting * min(known, 1)
	if r.tag(d.start).role == openingRole { // guesses made for another case are no evidence
		v.cost += costSecondGuess * guessed
	}
}

func (r *reader) changedRoles(d *draft, n counts, lines int) (known, guessed int) {
	s, left := Snake, n[Snake]
	for i := 0; r.before != nil && i < lines; i, left = i+1, left-1 {
		for left == 0 && s <= Walls {
			if s++; s <= Walls {
				left = n[s]
			}
		}
		switch t := r.before[d.firstWord(i)]; {
		case t.role < snakeRole || t.role == s.role():
		case t.known:
			known++
		default:
			guessed++
		}
	}
	return known, guessed
}

// remember tags the words of a case for the next edit. A known role stays known.
func (r *reader) remember(d *draft, known bool) {
	if r.after == nil {
		return
	}
	set := func(word int, role role, bean int) {
		was := r.tag(word)
		r.after[word] = tag{role, known || was.known && was.role == role, uint16(bean)}
	}
	for i := d.start; i < d.body; i++ {
		set(i, headerRole, 0)
	}
	if d.start < d.body {
		set(d.start, openingRole, 0)
	}
	line := 0
	for _, s := range sections {
		if s == Walls && known && !d.byLines { // most of a file, and all alike
			walls := r.after[min(d.firstWord(line), d.end):d.end]
			for i := range walls {
				walls[i] = tag{role: Walls.role(), known: true}
			}
			return
		}
		for i := range d.Lines[s] {
			p, first := &d.Lines[s][i], d.firstWord(line)
			for j := 0; j < 2 && p[j].Start < p[j].End; j++ {
				bean := 0
				switch {
				case s == Beans:
					bean = i + 1
				case s != Relations:
				case p[0].Valid && p[1].Valid && 1 <= p[j].Value && p[j].Value <= len(d.Lines[Beans]):
					bean = p[j].Value
				case !p[j].Valid && r.tag(first+j).bean != 0:
					bean = goneBean
				}
				set(first+j, s.role(), bean)
			}
			line++
		}
	}
}
