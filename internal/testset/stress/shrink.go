package stress

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"snakels/internal/layout"
	"snakels/internal/level"
	"snakels/internal/testset/mistake"
	"snakels/parse"
)

// Shrink takes away from a file for as long as the solution fails it in the same
// way, and calls smaller at each success. With an error it returns the smallest so far.
func (t *Test) Shrink(ctx context.Context, f *Trial, smaller func(*Trial)) (*Trial, error) {
	tried := map[string]bool{}
	// A cut that has failed mostly fails again, so after a success go on from there. To
	// start afresh each time would take minutes on a maze.
	for from := 0; ; {
		next, at, err := t.shrinkOnce(ctx, f, from, tried)
		if err != nil || next == nil && from == 0 {
			return f, err
		}
		if from = 0; next != nil {
			if len(next.Levels) == len(f.Levels) {
				from = at
			}
			f = next
			smaller(f)
		}
	}
}

// shrinkOnce returns the first of the smaller files, from an index on, that fails so.
func (t *Test) shrinkOnce(ctx context.Context, f *Trial, from int, tried map[string]bool) (next *Trial, at int, err error) {
	had := parse.Parse([]byte(layout.File(f.Levels...))).Diagnostics
	isNew := func(d parse.Diagnostic) bool {
		return !slices.ContainsFunc(had, func(old parse.Diagnostic) bool { return old.Code == d.Code })
	}
	for levels := range smallerFiles(f.Levels) {
		if at++; at <= from {
			continue
		}
		text := layout.File(levels...)
		if tried[text] || slices.ContainsFunc(parse.Parse([]byte(text)).Diagnostics, isNew) {
			continue
		}
		tried[text] = true
		next, err := t.Try(ctx, levels)
		if err != nil && !errors.Is(err, mistake.ErrGaveUp) {
			return nil, 0, err
		}
		if next != nil && next.Fault == f.Fault {
			return next, at - 1, nil
		}
	}
	return nil, 0, nil
}

// smallerFiles lists the boldest cuts first, since a run may cost a whole time
// limit. Not all of them are valid.
func smallerFiles(levels []parse.Level) iter.Seq[[]parse.Level] {
	return func(yield func([]parse.Level) bool) {
		for _, cut := range cuts(len(levels)) {
			if cut[1]-cut[0] < len(levels) && (!yield(levels[cut[0]:cut[1]]) || !yield(without(levels, cut[0], cut[1]))) {
				return
			}
		}
		for i, l := range levels {
			for _, small := range smallerLevels(l) {
				if !yield(slices.Replace(slices.Clone(levels), i, i+1, small)) {
					return
				}
			}
		}
	}
}

func smallerLevels(l parse.Level) (levels []parse.Level) {
	if l.Height*l.Width > 1 {
		levels = append(levels, parse.Level{Height: 1, Width: 1, Snake: []parse.Cell{{Row: 1, Col: 1}}})
	}
	for _, cut := range cuts(l.Height) {
		levels = append(levels, level.WithoutRows(l, cut[0]+1, cut[1]))
	}
	for _, cut := range cuts(l.Width) {
		levels = append(levels, level.Transposed(level.WithoutRows(level.Transposed(l), cut[0]+1, cut[1])))
	}
	for bean := range l.Beans {
		levels = append(levels, level.WithoutBeans(l, bean+1))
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
