package lsp

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse/syntax"
)

// A row is a line of a file, and what its author means by it.
type row struct {
	text      string
	of        int // the id of its case; 0 for T
	section   syntax.Section
	id        int // of a bean
	key, bean int // the ids that a relation names
}

// A manuscript is the model of a file. It knows nothing of how the server reads it.
type manuscript []row

func (m manuscript) String() string {
	var b strings.Builder
	for _, r := range m {
		b.WriteString(r.text + "\n")
	}
	return b.String()
}

// rows lists the indexes of one section of a case.
func (m manuscript) rows(id int, section syntax.Section) (list []int) {
	for i, r := range m {
		if r.of == id && r.section == section {
			list = append(list, i)
		}
	}
	return list
}

func (m manuscript) ids() (ids []int) {
	for _, r := range m[1:] {
		ids = append(ids, r.of)
	}
	return slices.Compact(ids)
}

// level is what a case means. A relation whose bean is gone is no part of it.
func (m manuscript) level(id int) (l level.Level) {
	_, _ = fmt.Sscan(m[m.rows(id, randlevel.Header)[0]].text, &l.Height, &l.Width)
	number := map[int]int{}
	for _, r := range m {
		var c level.Cell
		_, _ = fmt.Sscan(r.text, &c.Row, &c.Col)
		switch {
		case r.of != id:
		case r.section == syntax.Snake:
			l.Snake = append(l.Snake, c)
		case r.section == syntax.Beans:
			l.Beans = append(l.Beans, c)
			number[r.id] = len(l.Beans)
		case r.section == syntax.Relations && number[r.key] > 0 && number[r.bean] > 0:
			l.Relations = append(l.Relations, level.Relation{Key: number[r.key], Bean: number[r.bean]})
		case r.section == syntax.Walls:
			l.Walls = append(l.Walls, c)
		}
	}
	return l
}

// count returns the row that holds a section's count, that row's numbers, and the count's place among them.
func (m manuscript) count(id int, section syntax.Section) (at int, numbers []string, i int) {
	header := m.rows(id, randlevel.Header)
	perRow := 6 / len(header)
	at = header[(2+int(section))/perRow]
	return at, strings.Fields(m[at].text), (2 + int(section)) % perRow
}

// surplus is how many more lines than its count a section has.
func (m manuscript) surplus(id int, section syntax.Section) int {
	_, numbers, i := m.count(id, section)
	declared, _ := strconv.Atoi(numbers[i])
	return len(m.rows(id, section)) - declared
}

// An author makes random edits that each leave a valid level meant.
type author struct {
	*typist
	*rand.Rand
	spread       bool
	model        manuscript
	past, future []manuscript
	lastID       int
	log          []string
	forgets      float64 // the share of the counts that it leaves as they were
}

func (a *author) newCase() (rows []row) {
	a.lastID += 100
	l := randlevel.Mixed(a.Rand, 1)[0]
	for _, line := range randlevel.NewScript([]level.Level{l}, a.spread)[1:] {
		r := row{text: strings.TrimSpace(line.Text), of: a.lastID, section: line.Section, id: a.lastID + line.Index + 1}
		if line.Section == syntax.Relations {
			r.key, r.bean = a.lastID+l.Relations[line.Index].Key, a.lastID+l.Relations[line.Index].Bean
		}
		rows = append(rows, r)
	}
	return rows
}

func (a *author) offset(row int) int { return len(a.model[:row].String()) }

// splice replaces some rows in one edit.
func (a *author) splice(from, to int, rows ...row) {
	a.replace(a.offset(from), a.offset(to), manuscript(rows).String())
	a.model = slices.Concat(a.model[:from], rows, a.model[to:])
}

// retype changes a row in place: it backspaces to where the two differ, and types on.
func (a *author) retype(i int, r row) {
	old, same := a.model[i].text, 0
	for same < min(len(old), len(r.text)) && old[same] == r.text[same] {
		same++
	}
	for end := len(old); end > same; end-- {
		a.replace(a.offset(i)+end-1, a.offset(i)+end, "")
	}
	a.typeKeys(a.offset(i)+same, r.text[same:])
	a.model = slices.Concat(a.model[:i], []row{r}, a.model[i+1:])
}

func (a *author) setCount(id int, section syntax.Section, count int) {
	at, numbers, i := a.model.count(id, section)
	header := a.model[at]
	numbers[i] = fmt.Sprint(count)
	header.text = strings.Join(numbers, " ")
	a.retype(at, header)
}

// counted makes an edit that adds some lines to a section, or takes them away. Unless the
// author forgets, it changes the count by as much, before or after, and renumbers the relations.
func (a *author) counted(id int, section syntax.Section, lines int, edit func()) {
	count := func() {
		if section == randlevel.Header {
			t, _ := strconv.Atoi(a.model[0].text)
			a.retype(0, row{text: fmt.Sprint(t + lines), section: section})
		} else {
			a.setCount(id, section, max(0, len(a.model.rows(id, section))-a.model.surplus(id, section)+lines))
		}
	}
	switch {
	case a.Float64() < a.forgets:
		edit()
		return
	case a.IntN(3) == 0:
		count()
		edit()
	default:
		edit()
		count()
	}
	if section == syntax.Beans {
		a.renumber(id)
	}
}

// renumber makes the relations say what they mean, and deletes those whose beans are gone.
func (a *author) renumber(id int) {
	for _, i := range slices.Backward(a.model.rows(id, syntax.Relations)) {
		r, beans := a.model[i], a.model.rows(id, syntax.Beans)
		number := func(bean int) int {
			return 1 + slices.IndexFunc(beans, func(j int) bool { return a.model[j].id == bean })
		}
		if r.text = fmt.Sprint(number(r.key), number(r.bean)); number(r.key) > 0 && number(r.bean) > 0 {
			a.retype(i, r)
		} else {
			a.counted(id, syntax.Relations, -1, func() { a.splice(i, i+1) })
		}
	}
}

// newRow returns a row that could stand in a section, at an index there. It fails if it finds none.
func (a *author) newRow(id int, section syntax.Section, index int) (r row, ok bool) {
	l, beans := a.model.level(id), a.model.rows(id, syntax.Beans)
	a.lastID++
	r = row{of: id, section: section, id: a.lastID + 1_000_000}
	cell := level.Cell{Row: 1 + a.IntN(l.Height), Col: 1 + a.IntN(l.Width)}
	switch {
	case section == syntax.Relations && len(beans) > 1:
		key, bean := a.IntN(len(beans)), a.IntN(len(beans))
		r.text, r.key, r.bean = fmt.Sprint(key+1, bean+1), a.model[beans[key]].id, a.model[beans[bean]].id
		return r, key != bean && level.Keys(l)[bean+1] == 0
	case section == syntax.Relations, section == syntax.Snake && 0 < index && index < len(l.Snake):
		return r, false
	case section == syntax.Snake:
		cell = level.Moved(l.Snake[min(index, len(l.Snake)-1)], level.Steps[a.IntN(4)])
	}
	r.text = fmt.Sprint(cell.Row, cell.Col)
	onBoard := min(cell.Row, cell.Col) > 0 && cell.Row <= l.Height && cell.Col <= l.Width
	return r, onBoard && !slices.Contains(slices.Concat(l.Snake, l.Beans, l.Walls), cell)
}

// acts are the edits. Each is given a case and a section, and reports whether it could act.
var acts = []struct {
	name   string
	weight int
	do     func(a *author, id int, section syntax.Section, rows []int) bool
}{
	{"add a line", 8, func(a *author, id int, section syntax.Section, rows []int) bool {
		index := a.IntN(len(rows) + 1)
		r, ok := a.newRow(id, section, index)
		at := index + slices.IndexFunc(slices.Concat(a.model, []row{{of: -1}}), func(o row) bool { return o.of == id })
		for before := randlevel.Header; before < section; before++ {
			at += len(a.model.rows(id, before))
		}
		if !ok {
			return false
		}
		a.counted(id, section, 1, func() {
			a.typeLine(a.offset(at), r.text, a.IntN(4))
			a.model = slices.Concat(a.model[:at], []row{r}, a.model[at:])
		})
		return true
	}},
	{"delete a line", 6, func(a *author, id int, section syntax.Section, rows []int) bool {
		if section == syntax.Snake && len(rows) > 1 {
			rows = []int{rows[0], rows[len(rows)-1]}
		} else if section == syntax.Snake || len(rows) == 0 {
			return false
		}
		i := rows[a.IntN(len(rows))]
		a.counted(id, section, -1, func() {
			if a.IntN(2) == 0 {
				a.retype(i, row{})
			}
			a.splice(i, i+1)
		})
		return true
	}},
	{"change a line", 2, func(a *author, id int, section syntax.Section, rows []int) bool {
		r, ok := a.newRow(id, section, 0)
		if !ok || section == syntax.Snake || len(rows) == 0 {
			return false
		}
		i := rows[a.IntN(len(rows))]
		if r.id = a.model[i].id; r.text == a.model[i].text {
			return false
		}
		a.retype(i, r)
		return true
	}},
	{"copy a line and change the copy", 2, func(a *author, id int, section syntax.Section, rows []int) bool {
		r, ok := a.newRow(id, section, 0)
		if !ok || section == syntax.Snake || len(rows) == 0 {
			return false
		}
		i := rows[a.IntN(len(rows))]
		a.counted(id, section, 1, func() {
			a.splice(i+1, i+1, a.model[i])
			a.retype(i+1, r)
		})
		return true
	}},
	{"paste some lines", 2, func(a *author, id int, section syntax.Section, rows []int) bool {
		if section == syntax.Snake || len(rows) == 0 {
			return false
		}
		was, at, added := a.model, rows[a.IntN(len(rows))]+1, 0
		for range 2 + a.IntN(4) {
			if r, ok := a.newRow(id, section, 0); ok {
				a.model, added = slices.Concat(a.model[:at], []row{r}, a.model[at:]), added+1
			}
		}
		pasted := a.model[at : at+added]
		if a.model = was; added == 0 {
			return false
		}
		a.counted(id, section, added, func() { a.splice(at, at, pasted...) })
		return true
	}},
	{"delete some lines", 2, func(a *author, id int, section syntax.Section, rows []int) bool {
		if section == syntax.Snake || len(rows) < 2 {
			return false
		}
		first := a.IntN(len(rows) - 1)
		rows = rows[first:min(len(rows), first+2+a.IntN(4))]
		from, to := rows[0], rows[len(rows)-1]+1
		a.counted(id, section, from-to, func() { a.splice(from, to) })
		return true
	}},
	{"move a line", 2, func(a *author, id int, section syntax.Section, rows []int) bool {
		if section == syntax.Snake || len(rows) < 2 {
			return false
		}
		from, to := rows[a.IntN(len(rows))], rows[a.IntN(len(rows))]
		r := a.model[from]
		a.counted(id, section, 0, func() {
			if neighbours := max(from-to, to-from) == 1; neighbours && a.IntN(2) == 0 {
				a.splice(min(from, to), max(from, to)+1, a.model[max(from, to)], a.model[min(from, to)])
			} else {
				a.splice(from, from+1)
				a.splice(to, to, r)
			}
		})
		return true
	}},
	{"paste a case", 1, func(a *author, id int, section syntax.Section, _ []int) bool {
		at := a.model.rows(id, randlevel.Header)[0]
		if section == syntax.Walls {
			at = len(a.model)
		}
		a.counted(id, randlevel.Header, 1, func() { a.splice(at, at, a.newCase()...) })
		return true
	}},
	{"type a case", 1, func(a *author, id int, section syntax.Section, _ []int) bool {
		at, rows := a.model.rows(id, randlevel.Header)[0], a.newCase()
		if section == syntax.Walls {
			at = len(a.model)
		}
		a.counted(id, randlevel.Header, 1, func() {
			a.typeKeys(a.offset(at)-1, "\n"+strings.TrimSpace(manuscript(rows).String()))
			a.model = slices.Concat(a.model[:at], rows, a.model[at:])
		})
		return true
	}},
	{"cut a case", 1, func(a *author, id int, _ syntax.Section, _ []int) bool {
		from := a.model.rows(id, randlevel.Header)[0]
		lines := len(slices.DeleteFunc(slices.Clone(a.model), func(r row) bool { return r.of != id }))
		if lines == len(a.model)-1 {
			return false
		}
		a.counted(id, randlevel.Header, -1, func() { a.splice(from, from+lines) })
		return true
	}},
	{"correct a count", 3, func(a *author, id int, section syntax.Section, rows []int) bool {
		if _, numbers, i := a.model.count(id, section); numbers[i] == fmt.Sprint(len(rows)) {
			return false
		}
		if a.setCount(id, section, len(rows)); section == syntax.Beans {
			a.renumber(id)
		}
		return true
	}},
	{"correct T", 1, func(a *author, _ int, _ syntax.Section, _ []int) bool {
		t := row{text: fmt.Sprint(len(a.model.ids())), section: randlevel.Header}
		wrong := t.text != a.model[0].text
		a.retype(0, t)
		return wrong
	}},
}

// edit makes one edit, an undo or a redo.
func (a *author) edit() {
	if from, to := &a.past, &a.future; a.IntN(6) == 0 {
		if len(a.future) > 0 {
			from, to = to, from
		}
		if last := len(*from) - 1; last >= 0 {
			was, text := a.model, (*from)[last].String()
			a.model, *from, *to = (*from)[last], (*from)[:last], append(*to, was)
			a.replace(0, len(a.text), text)
			a.log = append(a.log, fmt.Sprintf("undo or redo: %q", a.text))
			return
		}
	}
	for before := a.model; ; {
		act, ids, section := acts[a.IntN(len(acts))], a.model.ids(), syntax.Section(a.IntN(4))
		if id := ids[a.IntN(len(ids))]; a.IntN(8) < act.weight && act.do(a, id, section, a.model.rows(id, section)) {
			a.past, a.future = append(a.past, before), nil
			a.log = append(a.log, fmt.Sprintf("%s, section %d: %q", act.name, section, a.text))
			return
		}
	}
}
