package stress

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/parse/syntax"
)

// Shrink takes away from a file for as long as the solution fails it in the same
// way, and calls smaller at each success. With an error it returns the smallest so far.
func (t *Test) Shrink(ctx context.Context, failure *Trial, smaller func(*Trial)) (*Trial, error) {
	tried := map[string]bool{}
	// A cut that has failed mostly fails again, so after a success go on from there. To
	// start afresh each time would take minutes on a maze.
	skip := 0
	for {
		next, index, err := t.shrinkOnce(ctx, failure, skip, tried)
		switch {
		case err != nil:
			return failure, err
		case next == nil && skip == 0:
			return failure, nil
		case next == nil: // a cut that was skipped may work now
			skip = 0
			continue
		case len(next.Levels) == len(failure.Levels):
			skip = index
		default: // with fewer cases the indexes mean other cuts
			skip = 0
		}
		failure = next
		smaller(failure)
	}
}

// shrinkOnce returns the first of the smaller files that fails in the same way, and its
// index among them. It does not try the first skip of them.
func (t *Test) shrinkOnce(ctx context.Context, failure *Trial, skip int, tried map[string]bool) (*Trial, int, error) {
	had := parse.Parse([]byte(failure.Text)).Diagnostics
	isNew := func(d syntax.Diagnostic) bool {
		return !slices.ContainsFunc(had, func(old syntax.Diagnostic) bool { return old.Code == d.Code })
	}
	index := -1
	for levels := range smallerFiles(failure.Levels) {
		if index++; index < skip {
			continue
		}
		text := format.File(levels...)
		if tried[text] || slices.ContainsFunc(parse.Parse([]byte(text)).Diagnostics, isNew) {
			continue
		}
		tried[text] = true
		next, err := t.Try(ctx, levels)
		if err != nil && !errors.Is(err, mistake.ErrGaveUp) {
			return nil, 0, err
		}
		if next != nil && next.Fault == failure.Fault {
			return next, index, nil
		}
	}
	return nil, 0, nil
}

// smallerFiles lists the boldest cuts first, since a run may cost a whole time
// limit. Not all of them are valid.
func smallerFiles(levels []level.Level) iter.Seq[[]level.Level] {
	return func(yield func([]level.Level) bool) {
		for _, cut := range cuts(len(levels)) {
			if cut.to-cut.from == len(levels) {
				continue
			}
			if !yield(levels[cut.from:cut.to]) || !yield(without(levels, cut)) {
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

func smallerLevels(l level.Level) (levels []level.Level) {
	if l.Height*l.Width > 1 {
		levels = append(levels, level.Level{Height: 1, Width: 1, Snake: []level.Cell{{Row: 1, Col: 1}}})
	}
	for _, cut := range cuts(l.Height) {
		levels = append(levels, level.WithoutRows(l, cut.from+1, cut.to))
	}
	for _, cut := range cuts(l.Width) {
		levels = append(levels, level.Transposed(level.WithoutRows(level.Transposed(l), cut.from+1, cut.to)))
	}
	for bean := range l.Beans {
		levels = append(levels, level.WithoutBeans(l, bean+1))
	}
	with := func(change func(*level.Level)) {
		changed := l
		change(&changed)
		levels = append(levels, changed)
	}
	for _, cut := range cuts(len(l.Relations)) {
		with(func(l *level.Level) { l.Relations = without(l.Relations, cut) })
	}
	for _, cut := range cuts(len(l.Walls)) {
		with(func(l *level.Level) { l.Walls = without(l.Walls, cut) })
	}
	for length := 1; length < len(l.Snake); length++ {
		with(func(l *level.Level) { l.Snake = l.Snake[:length] })
		with(func(l *level.Level) { l.Snake = l.Snake[len(l.Snake)-length:] })
	}
	levels = append(levels, withABeanMoved(l)...)
	return slices.DeleteFunc(levels, func(l level.Level) bool { return l.Validate() != nil })
}

// withABeanMoved takes nothing away, but clears the way for cuts. A bean goes from
// under the snake into a new column, or else to a free cell nearer the head.
func withABeanMoved(l level.Level) (levels []level.Level) {
	head := l.Snake[0]
	for i, bean := range l.Beans {
		targets := []level.Cell{
			{Row: bean.Row + cmp.Compare(head.Row, bean.Row), Col: bean.Col},
			{Row: bean.Row, Col: bean.Col + cmp.Compare(head.Col, bean.Col)},
		}
		if slices.Contains(l.Snake, bean) {
			targets = []level.Cell{{Row: bean.Row, Col: l.Width + 1}}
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

// A cut is the indexes from one up to, but not including, another.
type cut struct{ from, to int }

// cuts splits the indexes up to n into one range, then halves, and so on down to single ones.
func cuts(n int) (ranges []cut) {
	for size := n; size > 0; size /= 2 {
		for from := 0; from < n; from += size {
			ranges = append(ranges, cut{from, min(from+size, n)})
		}
	}
	return ranges
}

func without[T any](list []T, c cut) []T { return slices.Concat(list[:c.from], list[c.to:]) }
