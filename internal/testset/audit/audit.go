// Package audit measures a test set: which classic mistakes it catches, and what
// it lacks. It reads no files.
package audit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testset/gen"
	"snakels/internal/testset/mistake"
	"snakels/solve"
)

// A File is a level file without errors, and what the search found for each case.
type File struct {
	Name    string
	Levels  []level.Level
	Results []solve.Result
}

// A Place is a case of a file, counted from 1.
type Place struct {
	File string `json:"file"`
	Case int    `json:"case"`
}

// A Catch is the smallest case that catches a mistake.
type Catch struct {
	Mistake string `json:"mistake"`
	Place
}

// A Duplicate is a case that an earlier one makes needless.
type Duplicate struct {
	Place
	SameAs Place `json:"sameAs"`
}

// A Report is the result of `snakels audit --json`. No list in it is nil.
type Report struct {
	Files  int      `json:"files"`
	Cases  int      `json:"cases"`
	Caught []string `json:"caught"`
	Missed []string `json:"missed"`
	// Undecided are the mistakes that only a case whose search gave up might catch.
	Undecided       []string    `json:"undecided"`
	Catches         []Catch     `json:"catches"`
	UnreachedLimits []string    `json:"unreachedLimits"`
	UnseenReasons   []string    `json:"unseenReasons"`
	Duplicates      []Duplicate `json:"duplicates"`
	MissingKinds    []string    `json:"missingKinds"`
	Commands        []string    `json:"commands"`

	mistakes []mistake.Mistake
	largest  [len(limits)]int
}

// limits are the judge's, named as the flags of gen are.
var limits = [...]struct {
	name string
	most int
}{
	{"cases", level.JudgeCases},
	{"height", level.JudgeSide},
	{"width", level.JudgeSide},
	{"length", level.JudgeSnake},
	{"beans", level.JudgeBeans},
}

type testCase struct {
	Place
	level.Level
	right solve.Result
}

func (c testCase) size() int { return c.Height * c.Width * len(c.Snake) << len(c.Beans) }

// Run audits files.
func Run(ctx context.Context, files []File, opts solve.Options) (*Report, error) {
	r := &Report{
		Files: len(files), Caught: []string{}, Missed: []string{}, Undecided: []string{}, Catches: []Catch{},
		UnreachedLimits: []string{}, UnseenReasons: slices.Clone(gen.Reasons), Duplicates: []Duplicate{}, Commands: []string{},
		MissingKinds: []string{}, mistakes: mistake.Basic(opts.Tail),
	}
	cases := r.countCases(files)
	// A small case is the quickest to search, and the easiest to understand.
	slices.SortStableFunc(cases, func(a, b testCase) int { return cmp.Compare(a.size(), b.size()) })
	for _, m := range r.mistakes {
		if err := r.classify(ctx, m, cases, opts); err != nil {
			return nil, err
		}
	}
	for _, k := range kinds {
		found, err := k.among(ctx, cases, opts)
		if err != nil {
			return nil, err
		}
		if !found {
			r.MissingKinds = append(r.MissingKinds, k.name)
		}
	}
	return r, nil
}

// countCases records the limits reached, the kinds of -1 and the duplicates. It returns the distinct cases.
func (r *Report) countCases(files []File) (distinct []testCase) {
	first := map[string]Place{}
	for _, f := range files {
		for i, l := range f.Levels {
			c, text := testCase{Place{f.Name, i + 1}, l, f.Results[i]}, canonical(l)
			r.Cases++
			for j, n := range [len(limits)]int{len(f.Levels), l.Height, l.Width, len(l.Snake), len(l.Beans)} {
				r.largest[j] = max(r.largest[j], n)
			}
			r.UnseenReasons = slices.DeleteFunc(r.UnseenReasons, func(code string) bool { return code == c.right.Reason.Code })
			if earlier, seen := first[text]; seen {
				r.Duplicates = append(r.Duplicates, Duplicate{c.Place, earlier})
			} else {
				first[text], distinct = c.Place, append(distinct, c)
			}
		}
	}
	for i, l := range limits {
		if r.largest[i] < l.most {
			r.UnreachedLimits = append(r.UnreachedLimits, l.name)
		}
	}
	return distinct
}

// canonical is the same for levels that differ only in the order of their walls and relations.
func canonical(l level.Level) string {
	l.Walls = slices.SortedFunc(slices.Values(l.Walls), level.RowOrder)
	l.Relations = slices.SortedFunc(slices.Values(l.Relations), func(a, b level.Relation) int { return a.Bean - b.Bean })
	return format.Case(l)
}

// classify adds a mistake to Caught, Missed or Undecided.
func (r *Report) classify(ctx context.Context, m mistake.Mistake, cases []testCase, opts solve.Options) error {
	verdict := &r.Missed
	for _, c := range cases {
		if c.right.Status == solve.GaveUp {
			verdict = &r.Undecided
			continue
		}
		switch caught, err := m.CaughtBy(ctx, c.Level, c.right.Steps, opts); {
		case errors.Is(err, mistake.ErrGaveUp):
			verdict = &r.Undecided
		case err != nil:
			return err
		case caught:
			r.Caught, r.Catches = append(r.Caught, m.Name), append(r.Catches, Catch{m.Name, c.Place})
			return nil
		}
	}
	*verdict = append(*verdict, m.Name)
	return nil
}
