package lsp

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

// A told is what the labels once said of a line, without a doubt. The zero value says nothing.
type told struct {
	number  int       // of its case
	section int       // from 1
	beans   [2]string // the cells of a relation's
}

type toldLine struct {
	text string
	told
	header int // the place of its first number in a header, from 1; 0 in another line
}

// A witness edits a file at random, and holds the server to what it has said. It has no idea
// what the edits mean.
type witness struct {
	*typist
	*rand.Rand
	lines        []toldLine
	past, future [][]toldLine
	seen         [][]toldLine    // after every key
	gone         *toldLine       // the line that the last act deleted,
	goneAt       int             // and where
	written      map[[2]int]bool // the counts that were written, by case and section
	wrote        bool            // by the current act
	log          []string
}

func textOf(lines []toldLine) string {
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(l.text + "\n")
	}
	return b.String()
}

// TestAKnownLineKeepsItsRole is the invariant of docs/recovery.md: while the judge would read
// a line otherwise than it was labelled, an error or role-changed stands.
func TestAKnownLineKeepsItsRole(t *testing.T) {
	seed := 0
	eachClient(t, func(t *testing.T, e *editor, spread, ranged bool) {
		warned := 0
		for range *modelRuns {
			seed++
			w := &witness{Rand: randlevel.Seeded(uint64(seed)), written: map[[2]int]bool{}}
			levels := make([]level.Level, 1+w.IntN(2))
			for i := range levels {
				levels[i] = randlevel.Open(w.Rand, randlevel.Size{Height: 6, Width: 7, Length: 1 + w.IntN(2), Beans: 2 + w.IntN(2)})
				levels[i].Walls = levels[i].Walls[:min(len(levels[i].Walls), w.IntN(4))]
			}
			for _, l := range randlevel.NewScript(levels, spread) {
				w.lines = append(w.lines, toldLine{text: strings.TrimSpace(l.Text)})
			}
			w.typist = e.typist(textOf(w.lines), ranged)
			for name := "open"; len(w.log) < 12; name = w.act() {
				w.log = append(w.log, fmt.Sprintf("%s: %q", name, w.text))
				if fault := w.check(); fault != "" {
					t.Errorf("seed %d: %s\n%s\n%v", seed, fault, strings.Join(w.log, "\n"), w.found)
					break
				}
				if slices.ContainsFunc(w.found, func(d diagnostic) bool { return d.Code == "role-changed" }) {
					warned++
				}
			}
		}
		if t.Logf("role-changed stood after %d of %d acts", warned, 11**modelRuns); warned < *modelRuns/2 {
			t.Error("too few acts come near the invariant")
		}
	})
}

// shown returns what the labels say of each line now, and notes which lines are headers.
func (w *witness) shown() []told {
	all, cases := make([]told, len(w.lines)), make([]int, len(w.lines))
	for i := range w.lines {
		w.lines[i].header = 0
	}
	number := 0
	for _, hint := range as[[]struct {
		Position position
		Label    string
	}](w, w.ask("textDocument/inlayHint", about(testURI, object{"range": extent{at(0, 0), at(999, 0)}}))) {
		i, label := hint.Position.Line, hint.Label
		if place := strings.Index("HWLKRN", label[:1]); place >= 0 && hint.Position.Character == 0 {
			w.lines[i].header = 1 + place
		}
		if label == "H:" {
			number++
		}
		switch cases[i] = number; {
		case strings.HasSuffix(label, "?"), strings.HasSuffix(label, ":"):
		case strings.Contains(label, "unlocks"):
			all[i].section = 3
			if _, cells, named := strings.Cut(label, "("); named && strings.Contains(cells, "→") {
				all[i].beans = [2]string(strings.Split(strings.TrimSuffix(cells, ")"), " → "))
			}
		default:
			all[i].section = map[string]int{"hea": 1, "seg": 1, "tai": 1, "bea": 2, "rel": 3, "wal": 4}[label[:3]]
		}
		all[i].number = number
	}
	return all
}

// standing reports whether a case has an error, and whether it has role-changed. An error
// outside the cases counts for all.
func (w *witness) standing(shown []told, number int) (wrong, warned bool) {
	for _, d := range w.found {
		if of := shown[min(d.Range.Start.Line, len(shown)-1)].number; of == number || of == 0 {
			wrong, warned = wrong || d.Severity == 1, warned || d.Code == "role-changed"
		}
	}
	return wrong, warned
}

// check names a broken promise, and then learns the roles that have become known.
func (w *witness) check() string {
	// An edit that returns to an earlier text may be an undo, so only what holds for both is known.
	for _, earlier := range w.seen {
		for i := 0; textOf(earlier) == w.text && i < len(earlier); i++ {
			if earlier[i].told != w.lines[i].told {
				w.lines[i].told = told{}
			}
		}
	}
	shown, valid := w.shown(), !parse.Parse([]byte(w.text)).HasErrors()
	if valid == slices.ContainsFunc(w.found, func(d diagnostic) bool { return d.Severity == 1 }) {
		return fmt.Sprintf("the judge takes the text: %v", valid)
	}
	for _, d := range w.found {
		if valid && slices.ContainsFunc(w.actions(testURI, d.Range.Start, "quickfix"), func(a action) bool { return a.IsPreferred }) {
			return "a fix is preferred on a valid text"
		}
	}
	for i, now := range shown {
		was := &w.lines[i].told
		wrong, warned := w.standing(shown, now.number)
		// A border moves if the counts on both sides of it are written.
		if low, high := min(was.section, now.section), max(was.section, now.section); w.wrote && low != high && w.isWritten(now.number, 1, low) && w.isWritten(now.number, high, 4) {
			*was = told{}
		}
		differs := was.number != 0 && was.number != now.number || was.section != 0 && was.section != now.section || was.beans[0] != "" && was.beans != now.beans
		if differs && !wrong && !warned {
			return fmt.Sprintf("line %d was %v, and is %v in silence", i+1, *was, now)
		}
		if wrongT, _ := w.standing(shown, 0); now.section != 0 && !warned && !wrongT && !differs {
			*was = now
		}
	}
	w.wrote, w.seen = false, append(w.seen, slices.Clone(w.lines))
	return ""
}

func (w *witness) isWritten(number, first, last int) bool {
	return first <= last && (w.written[[2]int{number, first}] || w.isWritten(number, first+1, last))
}

// send makes the text that of the lines, in one change from the first line that differs.
func (w *witness) send(first int) {
	same := len(textOf(w.lines[:first]))
	w.replace(same, len(w.text), textOf(w.lines)[same:])
}

// rewrite changes a line in the list. A relation follows a bean that is changed in place.
func (w *witness) rewrite(i int, text string) {
	l := w.lines[i]
	if l.text == text {
		return
	}
	for j := range w.lines {
		if r := &w.lines[j]; slices.Contains(r.beans[:], l.text) {
			twins := slices.ContainsFunc(slices.Concat(w.lines[:i], w.lines[i+1:]), func(o toldLine) bool { return o.text == l.text })
			if k := slices.Index(r.beans[:], l.text); l.section == 2 && r.number == l.number && !twins && r.beans[0] != r.beans[1] {
				r.beans[k] = text
			} else if l.section == 0 || l.section == 2 {
				r.beans = [2]string{}
			}
		}
	}
	w.lines[i].text, w.lines[i].beans = text, [2]string{}
}

// insert adds a line to the list. Where one was just deleted, it replaces that.
func (w *witness) insert(i int, text string) {
	if w.lines = slices.Insert(w.lines, i, toldLine{text: text}); w.gone != nil && w.goneAt == i {
		w.lines[i] = *w.gone
		w.rewrite(i, text)
		w.lines[i].told = told{}
	}
	w.forgetTwins(text)
}

// forgetTwins is for a line that comes or goes beside an equal one, if the text alone must show which.
func (w *witness) forgetTwins(text string) {
	for i := range w.lines {
		if w.lines[i].text == text && !w.ranged {
			w.lines[i].told = told{}
		}
	}
}

func (w *witness) anyPair() string {
	if w.IntN(3) == 0 {
		return fmt.Sprint(1+w.IntN(3), 1+w.IntN(3))
	}
	return fmt.Sprint(1+w.IntN(6), 1+w.IntN(7))
}

// changeCount adds to the count of a section, from 1, in the header above a line.
func (w *witness) changeCount(line, section, by int) {
	number := w.shown()[line].number
	for i := line; i >= 0 && by != 0; i-- {
		numbers, place := strings.Fields(w.lines[i].text), section+2-w.lines[i].header
		if w.lines[i].header == 0 || place < 0 || place >= len(numbers) {
			continue
		}
		count, _ := strconv.Atoi(numbers[place])
		numbers[place] = fmt.Sprint(max(0, count+by))
		setNumber(i+1, place, numbers[place])(w.typist)
		w.lines[i].text, w.written[[2]int{number, section}], w.wrote = strings.Join(numbers, " "), true, true
		return
	}
}

// takeEdits applies the server's edits to a case, whose roles are then learnt anew.
func (w *witness) takeEdits(number int, do func()) {
	shown, old := w.shown(), w.lines
	do()
	w.lines = nil
	for text := range strings.Lines(w.text) {
		w.lines = append(w.lines, toldLine{text: strings.TrimSpace(text)})
	}
	for i, l := range old {
		if j := i + len(w.lines) - len(old); shown[i].number > number && number > 0 && l.number == shown[i].number && j >= 0 && w.lines[j].text == l.text {
			w.lines[j] = l
		} else if shown[i].number < number && l.number == shown[i].number && w.lines[i].text == l.text {
			w.lines[i] = l
		}
	}
}

// act does one thing, and names it.
func (w *witness) act() string {
	if from, to := &w.past, &w.future; w.IntN(8) == 0 {
		if len(w.future) > 0 {
			from, to = to, from
		}
		if last := len(*from) - 1; last >= 0 {
			w.lines, *from, *to = slices.Clone((*from)[last]), (*from)[:last], append(*to, w.lines)
			if w.text != textOf(w.lines) {
				w.gone = nil
			}
			w.send(0)
			return "undo or redo"
		}
	}
	for before := slices.Clone(w.lines); ; {
		// Most acts are on data lines, so that the text often comes back to one that the judge takes.
		act, i := witnessActs[w.IntN(len(witnessActs))], w.IntN(len(w.lines))
		gone := w.gone
		if isData := i > 0 && w.lines[i].header == 0; (isData || w.IntN(8) == 0) && w.IntN(4) < act.weight && act.do(w, i) && (w.text != textOf(before) || act.name == "take a fix") {
			if w.past, w.future = append(w.past, before), nil; w.gone == gone {
				w.gone = nil
			}
			return fmt.Sprintf("%s at line %d", act.name, i+1)
		}
	}
}

var witnessActs = []struct {
	name   string
	weight int
	do     func(w *witness, i int) bool
}{
	{"add a line after", 4, func(w *witness, i int) bool {
		text := w.anyPair()
		w.typeLine(len(textOf(w.lines[:i+1])), text, w.IntN(4))
		w.insert(i+1, text)
		if number, place := w.shown()[i+1].number, w.lines[i+1].header; place > 2 { // it holds two counts
			w.written[[2]int{number, place - 2}], w.written[[2]int{number, place - 1}], w.wrote = true, true, true
		}
		return true
	}},
	{"delete", 4, func(w *witness, i int) bool {
		if len(w.lines) < 4 {
			return false
		}
		w.gone, w.goneAt = new(w.lines[i]), i
		deleteLine(i + 1)(w.typist)
		w.lines = slices.Delete(w.lines, i, i+1)
		w.forgetTwins(w.gone.text)
		return true
	}},
	{"copy", 1, func(w *witness, i int) bool {
		w.insert(i+1, w.lines[i].text)
		w.send(i + 1)
		return true
	}},
	{"move down", 3, func(w *witness, i int) bool {
		if i+1 == len(w.lines) || w.lines[i].text == w.lines[i+1].text {
			return false
		}
		a, b, wasTold := &w.lines[i], &w.lines[i+1], w.isTold()
		*a, *b = *b, *a
		w.send(i)
		for section := 1; section <= 4 && a.header*b.header != 0; section++ { // that rewrites the counts
			w.written[[2]int{w.shown()[i].number, section}], w.wrote = true, true
		}
		// Either line may have crossed a border. That is said at once, and then for the counts to settle.
		if a.section != b.section || a.section == 0 {
			if a.section*b.section != 0 && !wasTold && !w.isTold() && !slices.ContainsFunc(w.seen, func(old []toldLine) bool { return textOf(old) == w.text }) {
				w.Errorf("a move across a border is not told: %s\n%q", strings.Join(w.log, "\n"), w.text)
			}
			a.told, b.told = told{}, told{}
		}
		return true
	}},
	{"change with several cursors", 2, func(w *witness, i int) bool {
		for _, j := range []int{i, i + 1 + w.IntN(2)} {
			if j > 0 && j < len(w.lines) && w.lines[j].header == 0 {
				w.rewrite(j, w.anyPair())
			}
		}
		w.send(i)
		return true
	}},
	{"replace all", 1, func(w *witness, _ int) bool {
		old, text := fmt.Sprint(4+w.IntN(3)), fmt.Sprint(4+w.IntN(3))
		for i, l := range w.lines {
			if changed := strings.ReplaceAll(l.text, old, text); l.header == 0 && i > 0 {
				w.rewrite(i, changed)
			}
		}
		w.send(0)
		return true
	}},
	{"change a count by one", 3, func(w *witness, i int) bool {
		w.changeCount(i, 1+w.IntN(4), 2*w.IntN(2)-1)
		return true
	}},
	{"write a count that makes the lines add up", 4, func(w *witness, i int) bool {
		shown, surplus := w.shown(), 0
		for j, l := range w.lines {
			if shown[j].number == shown[i].number && l.header == 0 {
				surplus++
			}
			for k, number := range strings.Fields(l.text) {
				if count, _ := strconv.Atoi(number); shown[j].number == shown[i].number && l.header > 0 && l.header+k > 2 {
					surplus -= count
				}
			}
		}
		w.changeCount(i, 1+w.IntN(4), surplus)
		return true
	}},
	{"take a fix", 2, func(w *witness, i int) bool {
		fixes := slices.DeleteFunc(w.actions(testURI, at(i, 0), "quickfix"), func(a action) bool { return a.Title != keepAction && len(a.Edit.Changes) == 0 })
		if len(fixes) == 0 {
			return false
		}
		fix, number := fixes[w.IntN(len(fixes))], 0
		if edits := fix.Edit.Changes[testURI]; len(edits) > 0 {
			number = w.shown()[edits[0].Range.Start.Line].number
		}
		w.takeEdits(number, func() { w.take(fix) })
		return true
	}},
	{"use the board", 2, func(w *witness, i int) bool {
		shown := w.shown()
		number := max(1, shown[i].number)
		_, warned := w.standing(shown, number)
		gesture := []object{
			stroke("wall", 1+w.IntN(6), 1+w.IntN(7)), stroke("bean", 1+w.IntN(6), 1+w.IntN(7)),
			stroke("snake", 1+w.IntN(6), 1+w.IntN(7)), {"gesture": object{"kind": "rotateClockwise"}},
		}[w.IntN(4)]
		m := w.response(w.request(methodEdit, w.ofCase(number, gesture)))
		if m.Error != nil {
			if m.Error.Code == -32602 && !w.isTold() {
				w.Fatalf("%v: %v", gesture, m.Error)
			}
			return false
		}
		w.takeEdits(number, func() { reload(apply(w.text, as[edited](w, m.Result).Edits))(w.typist) })
		if _, warns := w.standing(w.shown(), number); warned || warns && !slices.ContainsFunc(w.seen, func(old []toldLine) bool { return textOf(old) == w.text }) {
			w.Errorf("role-changed stands before or after %v: %s\n%q", gesture, strings.Join(w.log, "\n"), w.text)
		}
		return true
	}},
}
