package picture

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse/syntax"
)

// BadPicture is the code of every error in a picture.
const BadPicture syntax.Code = "bad-picture"

// mostErrors is where reading stops: a file with so many errors is not a picture.
const mostErrors = 100

// Import reads text pictures. The levels are valid only if there are no errors.
func Import(text string) (levels []level.Level, errors []syntax.Diagnostic) {
	heads := 0
	for block := range blocks(text) {
		r := importer{text: text, beans: map[int]placed{}}
		if len(levels) == level.MaxCases {
			r.fail(block[0], "snakels takes at most %d cases", level.MaxCases)
			return levels, append(errors, r.errors...)
		}
		r.read(block)
		slices.SortStableFunc(r.errors, func(a, b syntax.Diagnostic) int { return cmp.Compare(a.Start, b.Start) })
		levels, errors = append(levels, r.level), append(errors, r.errors...)
		heads += len(r.heads)
		if len(errors) > mostErrors {
			errors[mostErrors].Message = fmt.Sprintf("after %d errors, the rest is not read", mostErrors)
			errors = errors[:mostErrors+1]
			break
		}
	}
	if heads == 0 { // plainly no picture, so one message will do
		errors = errors[:min(1, len(errors))]
	}
	return levels, errors
}

// blocks yields the runs of lines between blank lines, each line without the blanks at its ends.
func blocks(src string) iter.Seq[[]syntax.Span] {
	isBlank := func(r rune) bool {
		return unicode.IsSpace(r) || r == 0x1A || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
	}
	return func(yield func([]syntax.Span) bool) {
		var block []syntax.Span
		for lines, i := text.NewLines(src), 0; i < lines.Count(); i++ {
			start, end := lines.Bounds(i)
			start = end - len(strings.TrimLeftFunc(src[start:end], isBlank))
			if end = start + len(strings.TrimRightFunc(src[start:end], isBlank)); start < end {
				block = append(block, syntax.Span{Start: start, End: end})
			}
			if len(block) > 0 && (start == end || i == lines.Count()-1) {
				if !yield(block) {
					return
				}
				block = nil
			}
		}
	}
}

// placed is a thing on the board, and where the picture says so.
type placed struct {
	level.Cell
	at syntax.Span
}

type importer struct {
	text   string
	level  level.Level
	heads  []placed
	body   []placed
	beans  map[int]placed
	errors []syntax.Diagnostic
}

func (r *importer) fail(at syntax.Span, format string, args ...any) {
	if len(r.errors) <= mostErrors {
		r.errors = append(r.errors, syntax.Diagnostic{Span: at, Code: BadPicture, Message: fmt.Sprintf(format, args...)})
	}
}

func (r *importer) source(at syntax.Span) string { return r.text[at.Start:at.End] }

func (r *importer) read(lines []syntax.Span) {
	first := lines[0]
	for r.level.Height < len(lines) && !strings.ContainsFunc(r.source(lines[r.level.Height]), unicode.IsSpace) {
		r.level.Height++
	}
	if r.level.Height == 0 {
		r.fail(first, "a picture starts with its grid, which has no spaces")
		return
	}
	r.level.Width = utf8.RuneCountInString(r.source(first))
	if max(r.level.Height, r.level.Width) > level.MaxSide {
		r.fail(first, "the board is %d×%d, but snakels takes at most %d×%[3]d", r.level.Height, r.level.Width, level.MaxSide)
		return
	}
	var relations []syntax.Span
	for i, line := range lines {
		switch {
		case len(r.errors) > mostErrors:
			return
		case i < r.level.Height:
			r.readRow(i+1, line)
		case r.readNote(line):
			relations = append(relations, line)
		}
	}
	if len(r.errors) == 0 { // further checks would only report consequences of these errors
		r.linkSnake(first)
		r.listBeans()
	}
	if len(r.errors) == 0 {
		r.checkRelations(relations)
	}
}

func (r *importer) readRow(row int, line syntax.Span) {
	if cells := utf8.RuneCountInString(r.source(line)); cells != r.level.Width {
		r.fail(line, "row %d has %d cells, but row 1 has %d", row, cells, r.level.Width)
		return
	}
	col := 0
	for i, glyph := range r.source(line) {
		col++
		here := placed{level.Cell{Row: row, Col: col}, syntax.Span{Start: line.Start + i, End: min(line.End, line.Start+i+len(string(glyph)))}}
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
}

// readNote reads a line below the grid, and reports whether it is a relation.
func (r *importer) readNote(line syntax.Span) bool {
	is := func(format string, numbers ...any) bool {
		_, err := fmt.Sscanf(r.source(line), format+"\n", numbers...) // the line end allows nothing more
		return err == nil
	}
	var key, bean int
	var at level.Cell
	switch {
	case is("%d unlocks %d", &key, &bean):
		r.level.Relations = append(r.level.Relations, level.Relation{Key: key, Bean: bean})
		return true
	case is("bean %d at %d %d", &bean, &at.Row, &at.Col):
		r.addBean(bean, placed{at, line})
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
	case number < 1 || number > level.MaxBeans:
		r.fail(bean.at, "beans are numbered from 1 to %d", level.MaxBeans)
	case !level.OnBoard(r.level, bean.Cell):
		r.fail(bean.at, "bean %d is off the %d×%d board", number, r.level.Height, r.level.Width)
	default:
		r.beans[number] = bean
	}
}

func (r *importer) listBeans() {
	for number := 1; number <= level.MaxBeans; number++ {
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

func (r *importer) linkSnake(firstRow syntax.Span) {
	if len(r.heads) == 0 {
		r.fail(firstRow, "the picture has no head (@)")
		return
	}
	for _, extra := range r.heads[1:] {
		r.fail(extra.at, "the picture has a second head (@)")
	}
	follower := map[level.Cell]placed{}
	for _, segment := range r.body {
		ahead := level.Moved(segment.Cell, level.Steps[strings.Index(bodyGlyphs, r.source(segment.at))])
		if _, taken := follower[ahead]; taken {
			r.fail(segment.at, "two segments point at %d %d", ahead.Row, ahead.Col)
		}
		follower[ahead] = segment
	}
	for segment, more := r.heads[0], true; more && len(r.errors) == 0; segment, more = follower[segment.Cell] {
		if len(r.level.Snake) == level.MaxSnake {
			r.fail(segment.at, "snakels takes a snake of at most %d segments", level.MaxSnake)
		}
		r.level.Snake = append(r.level.Snake, segment.Cell)
	}
	loose := slices.IndexFunc(r.body, func(s placed) bool { return !slices.Contains(r.level.Snake, s.Cell) })
	if loose >= 0 && len(r.errors) == 0 {
		r.fail(r.body[loose].at, "this segment's arrows do not lead to the head")
	}
}

// checkRelations leaves the rules to Validate, which sees each relation with the good ones before it.
func (r *importer) checkRelations(places []syntax.Span) {
	trial := level.Level{Height: r.level.Height, Width: r.level.Width, Snake: r.level.Snake, Beans: r.level.Beans}
	for i, relation := range r.level.Relations {
		if slices.Contains(trial.Relations, relation) || len(r.errors) > mostErrors {
			continue
		}
		trial.Relations = append(trial.Relations, relation)
		if err := trial.Validate(); err != nil {
			r.fail(places[i], "%v", err)
			trial = level.WithoutRelation(trial, relation)
		}
	}
}
