package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snakels/internal/base/limit"
	"snakels/internal/base/lines"
	"snakels/internal/level"
	"snakels/parse"
)

// A Mistake is a fault in a picture.
type Mistake struct {
	parse.Span
	Message string
}

// Import reads text pictures. The levels are sound only if there are no mistakes.
func Import(text string) ([]parse.Level, []Mistake) {
	var levels []parse.Level
	var mistakes []Mistake
	for _, block := range blocks(text) {
		r := importer{text: text, beans: map[int]placed{}}
		r.read(block)
		if len(levels) == limit.Cases {
			r.fail(block[0], "snakels takes at most %d cases", limit.Cases)
		}
		levels, mistakes = append(levels, r.level), append(mistakes, r.mistakes...)
	}
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(a.Start, b.Start) })
	return levels, mistakes
}

// blocks returns the runs of lines between blank lines, each line trimmed.
func blocks(text string) [][]parse.Span {
	isBlank := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == 0x1A }
	var all [][]parse.Span
	index, open := lines.NewIndex(text), false
	for i := range index.Count() {
		start, end := index.Bounds(i)
		start = end - len(strings.TrimLeftFunc(text[start:end], isBlank))
		end = start + len(strings.TrimRightFunc(text[start:end], isBlank))
		if start < end && !open {
			all = append(all, nil)
		}
		if open = start < end; open {
			all[len(all)-1] = append(all[len(all)-1], parse.Span{Start: start, End: end})
		}
	}
	return all
}

// placed is a thing on the board, and where the picture says so.
type placed struct {
	parse.Cell
	at parse.Span
}

type importer struct {
	text     string
	level    parse.Level
	heads    []placed
	body     []placed
	beans    map[int]placed
	mistakes []Mistake
}

func (r *importer) fail(at parse.Span, format string, args ...any) {
	r.mistakes = append(r.mistakes, Mistake{at, fmt.Sprintf(format, args...)})
}

func (r *importer) source(at parse.Span) string { return r.text[at.Start:at.End] }

func (r *importer) read(block []parse.Span) {
	rows := slices.IndexFunc(block, func(line parse.Span) bool { return strings.ContainsFunc(r.source(line), unicode.IsSpace) })
	if rows < 0 {
		rows = len(block)
	}
	if rows == 0 {
		r.fail(block[0], "a picture starts with its grid, which has no spaces")
		return
	}
	r.level.Height, r.level.Width = rows, len([]rune(r.source(block[0])))
	if max(r.level.Height, r.level.Width) > limit.Side {
		r.fail(block[0], "the board is %d×%d, but snakels takes at most %d×%[3]d", r.level.Height, r.level.Width, limit.Side)
		return
	}
	for i, line := range block[:rows] {
		r.readRow(i+1, line)
	}
	var relations []parse.Span
	for _, line := range block[rows:] {
		if r.readNote(line) {
			relations = append(relations, line)
		}
	}
	if len(r.mistakes) == 0 { // else they would find faults that only follow from these
		r.linkSnake(block[0])
		r.listBeans()
		r.checkRelations(relations)
	}
}

func (r *importer) readRow(row int, line parse.Span) {
	col := 0
	for i, glyph := range r.source(line) {
		col++
		here := placed{parse.Cell{Row: row, Col: col}, parse.Span{Start: line.Start + i, End: min(line.End, line.Start+i+len(string(glyph)))}}
		switch {
		case glyph == floor:
		case glyph == wall:
			r.level.Walls = append(r.level.Walls, here.Cell)
		case glyph == head:
			r.heads = append(r.heads, here)
		case strings.ContainsRune(bodyGlyphs, glyph):
			r.body = append(r.body, here)
		case strings.ContainsRune(beanGlyphs, glyph):
			r.addBean(strings.IndexRune(beanGlyphs, glyph)+1, here)
		default:
			r.fail(here.at, "%q is not one of . # @ ^ > v < 1-9 a-g", glyph)
			return
		}
	}
	if col != r.level.Width {
		r.fail(line, "row %d has %d cells, but row 1 has %d", row, col, r.level.Width)
	}
}

// readNote reads a line below the grid, and reports whether it is a relation.
func (r *importer) readNote(line parse.Span) bool {
	var shape []string
	var n []int
	for word := range strings.FieldsSeq(r.source(line)) {
		if value, err := strconv.Atoi(word); err == nil {
			word, n = "#", append(n, value)
		}
		shape = append(shape, word)
	}
	switch joined := strings.Join(shape, " "); {
	case joined == "# unlocks #" && len(n) == 2:
		r.level.Relations = append(r.level.Relations, parse.Relation{Key: n[0], Bean: n[1]})
		return true
	case joined == "bean # at # #" && len(n) == 3:
		r.addBean(n[0], placed{parse.Cell{Row: n[1], Col: n[2]}, line})
	default:
		r.fail(line, `below the grid a line is like "2 unlocks 1" or "bean 3 at 4 2", and a blank line starts the next case`)
	}
	return false
}

func (r *importer) addBean(number int, bean placed) {
	if _, twice := r.beans[number]; twice {
		r.fail(bean.at, "there is already a bean %d", number)
		return
	}
	for other, b := range r.beans {
		if b.Cell == bean.Cell {
			r.fail(bean.at, "bean %d is on the same cell as bean %d", number, other)
			return
		}
	}
	switch {
	case number < 1 || number > limit.Beans:
		r.fail(bean.at, "beans are numbered from 1 to %d", limit.Beans)
	case !level.OnBoard(r.level, bean.Cell):
		r.fail(bean.at, "bean %d is off the %d×%d board", number, r.level.Height, r.level.Width)
	default:
		r.beans[number] = bean
	}
}

func (r *importer) listBeans() {
	for number := 1; number <= limit.Beans; number++ {
		bean, found := r.beans[number]
		if !found {
			continue
		}
		if _, follows := r.beans[number-1]; number > 1 && !follows {
			r.fail(bean.at, "there is a bean %d, but no bean %d", number, number-1)
		}
		r.level.Beans = append(r.level.Beans, bean.Cell)
	}
}

func (r *importer) linkSnake(firstRow parse.Span) {
	if len(r.heads) == 0 {
		r.fail(firstRow, "the picture has no head (@)")
		return
	}
	for _, extra := range r.heads[1:] {
		r.fail(extra.at, "the picture has a second head (@)")
	}
	follower := map[parse.Cell]placed{}
	for _, segment := range r.body {
		ahead := moved(segment.Cell, strings.Index(bodyGlyphs, r.source(segment.at)))
		if _, taken := follower[ahead]; taken {
			r.fail(segment.at, "two segments point at %d %d", ahead.Row, ahead.Col)
		}
		follower[ahead] = segment
	}
	for segment, more := r.heads[0], true; more && len(r.mistakes) == 0; segment, more = follower[segment.Cell] {
		if len(r.level.Snake) == limit.Snake {
			r.fail(segment.at, "snakels takes a snake of at most %d segments", limit.Snake)
		}
		r.level.Snake = append(r.level.Snake, segment.Cell)
	}
	loose := slices.IndexFunc(r.body, func(s placed) bool { return !slices.Contains(r.level.Snake, s.Cell) })
	if loose >= 0 && len(r.mistakes) == 0 {
		r.fail(r.body[loose].at, "this segment's arrows do not lead to the head")
	}
}

// checkRelations leaves the rules to Validate, which sees each relation with the
// first one for the same bean.
func (r *importer) checkRelations(places []parse.Span) {
	if len(r.mistakes) > 0 {
		return
	}
	trial := parse.Level{Height: r.level.Height, Width: r.level.Width, Snake: r.level.Snake, Beans: r.level.Beans}
	first := map[int][]parse.Relation{}
	for i, relation := range r.level.Relations {
		trial.Relations = append(slices.Clone(first[relation.Bean]), relation)
		if err := trial.Validate(); err != nil {
			r.fail(places[i], "%v", err)
		} else {
			first[relation.Bean] = trial.Relations[:1]
		}
	}
}
