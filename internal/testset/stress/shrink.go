package stress

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"snakels/internal/layout"
	"snakels/internal/testset/mistake"
	"snakels/parse"
)

// Shrink takes away from a file for as long as the solution fails it in the same
// way, and calls smaller at each success. With an error it returns the smallest so far.
func (t Test) Shrink(ctx context.Context, f *Failure, smaller func(*Failure)) (*Failure, error) {
	tried := map[string]bool{}
	for {
		next, err := t.shrinkOnce(ctx, f, tried)
		if next == nil {
			return f, err
		}
		f = next
		smaller(f)
	}
}

func (t Test) shrinkOnce(ctx context.Context, f *Failure, tried map[string]bool) (*Failure, error) {
	had := parse.Parse([]byte(layout.File(f.Levels...))).Diagnostics
	isNew := func(d parse.Diagnostic) bool {
		return !slices.ContainsFunc(had, func(old parse.Diagnostic) bool { return old.Code == d.Code })
	}
	for _, levels := range smallerFiles(f.Levels) {
		text := layout.File(levels...)
		if tried[text] || slices.ContainsFunc(parse.Parse([]byte(text)).Diagnostics, isNew) {
			continue
		}
		tried[text] = true
		next, err := t.try(ctx, levels)
		if err != nil && !errors.Is(err, mistake.ErrGaveUp) {
			return nil, err
		}
		if next != nil && next.Fault == f.Fault {
			return next, nil
		}
	}
	return nil, nil
}

// smallerFiles lists the boldest cuts first, since a run may cost a whole time
// limit. Not all of them are valid.
func smallerFiles(levels []parse.Level) (files [][]parse.Level) {
	if len(levels) > 1 {
		for i := range levels {
			files = append(files, levels[i:i+1])
		}
		for i := range levels {
			files = append(files, without(levels, i, i+1))
		}
	}
	for i, l := range levels {
		for _, small := range smallerLevels(l) {
			files = append(files, slices.Replace(slices.Clone(levels), i, i+1, small))
		}
	}
	return files
}

func smallerLevels(l parse.Level) (levels []parse.Level) {
	if l.Height*l.Width > 1 {
		levels = append(levels, parse.Level{Height: 1, Width: 1, Snake: []parse.Cell{{Row: 1, Col: 1}}})
	}
	for _, cut := range cuts(l.Height) {
		levels = append(levels, withoutRows(l, cut[0], cut[1]))
	}
	for _, cut := range cuts(l.Width) {
		levels = append(levels, transposed(withoutRows(transposed(l), cut[0], cut[1])))
	}
	for _, cut := range cuts(len(l.Beans)) {
		levels = append(levels, keepingBeans(l, func(bean int) bool { return bean < cut[0] || cut[1] <= bean }))
	}
	with := func(change func(*parse.Level)) {
		changed := l
		change(&changed)
		levels = append(levels, changed)
	}
	for _, cut := range cuts(len(l.Relations)) {
		with(func(l *parse.Level) { l.Relations = without(l.Relations, cut[0], cut[1]) })
	}
	for _, cut := range cuts(len(l.Walls)) {
		with(func(l *parse.Level) { l.Walls = without(l.Walls, cut[0], cut[1]) })
	}
	for length := 1; length < len(l.Snake); length++ {
		with(func(l *parse.Level) { l.Snake = l.Snake[:length] })
		with(func(l *parse.Level) { l.Snake = l.Snake[len(l.Snake)-length:] })
	}
	levels = append(levels, withABeanMoved(l)...)
	return slices.DeleteFunc(levels, func(l parse.Level) bool { return l.Validate() != nil })
}

// withABeanMoved takes nothing away, but clears the way for cuts. A bean goes from
// under the snake into a new column, or else to a free cell nearer the head.
func withABeanMoved(l parse.Level) (levels []parse.Level) {
	head := l.Snake[0]
	for i, bean := range l.Beans {
		targets := []parse.Cell{
			{Row: bean.Row + cmp.Compare(head.Row, bean.Row), Col: bean.Col},
			{Row: bean.Row, Col: bean.Col + cmp.Compare(head.Col, bean.Col)},
		}
		if slices.Contains(l.Snake, bean) {
			targets = []parse.Cell{{Row: bean.Row, Col: l.Width + 1}}
		}
		for _, to := range targets {
			if to != bean && !slices.Contains(l.Snake, to) {
				moved := l
				moved.Width, moved.Beans = max(l.Width, to.Col), slices.Replace(slices.Clone(l.Beans), i, i+1, to)
				levels = append(levels, moved)
			}
		}
	}
	return levels
}

// cuts splits the indexes up to n into one range, then halves, and so on down to single ones.
func cuts(n int) (ranges [][2]int) {
	for size := n; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			ranges = append(ranges, [2]int{from, min(from+size, n)})
		}
	}
	return ranges
}

func without[T any](list []T, from, to int) []T { return slices.Concat(list[:from], list[to:]) }

// withoutRows takes out a range of rows, counted from 0, with all that is in them.
func withoutRows(l parse.Level, from, to int) parse.Level {
	stays := func(c parse.Cell) bool { return c.Row <= from || to < c.Row }
	closeUp := func(cells []parse.Cell) (kept []parse.Cell) {
		for _, c := range cells {
			if c.Row > to {
				kept = append(kept, parse.Cell{Row: c.Row - (to - from), Col: c.Col})
			} else if stays(c) {
				kept = append(kept, c)
			}
		}
		return kept
	}
	cut := keepingBeans(l, func(bean int) bool { return stays(l.Beans[bean]) })
	cut.Height, cut.Snake, cut.Beans, cut.Walls = l.Height-(to-from), closeUp(l.Snake), closeUp(cut.Beans), closeUp(l.Walls)
	return cut
}

func transposed(l parse.Level) parse.Level {
	flip := func(cells []parse.Cell) (flipped []parse.Cell) {
		for _, c := range cells {
			flipped = append(flipped, parse.Cell{Row: c.Col, Col: c.Row})
		}
		return flipped
	}
	l.Height, l.Width, l.Snake, l.Beans, l.Walls = l.Width, l.Height, flip(l.Snake), flip(l.Beans), flip(l.Walls)
	return l
}

// keepingBeans drops the other beans, counted from 0, and their relations.
func keepingBeans(l parse.Level, keep func(bean int) bool) parse.Level {
	beans, relations := l.Beans, l.Relations
	l.Beans, l.Relations = nil, nil
	newNumber := make([]int, len(beans)+1)
	for i, c := range beans {
		if keep(i) {
			l.Beans = append(l.Beans, c)
			newNumber[i+1] = len(l.Beans)
		}
	}
	for _, r := range relations {
		if r := (parse.Relation{Key: newNumber[r.Key], Bean: newNumber[r.Bean]}); r.Key != 0 && r.Bean != 0 {
			l.Relations = append(l.Relations, r)
		}
	}
	return l
}
