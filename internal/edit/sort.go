package edit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

// The kind and the title of the transform that [SortCases] makes.
const (
	SortKind  = "sortCases"
	SortTitle = "Sort the cases by answer"
)

// SortedOrder lists the cases' indexes from the fewest steps to the most, and then those
// with no solution. Equal answers keep their order. It fails unless every result is an answer.
func SortedOrder(f *parse.File, results []solve.Result) ([]int, error) {
	if i := slices.IndexFunc(f.Cases, func(c parse.Case) bool { return c.Level == nil }); i >= 0 {
		return nil, fmt.Errorf("fix the errors in case %d first: the cases are sorted by their answers", i+1)
	}
	if i := slices.IndexFunc(f.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code == syntax.RoleChanged }); i >= 0 {
		return nil, fmt.Errorf("fix this in case %d first: %s", f.Diagnostics[i].Case, f.Diagnostics[i].Message)
	}
	order, steps := make([]int, len(results)), make([]int, len(results))
	for i, r := range results {
		order[i], steps[i] = i, r.Steps
		if r.Status == solve.Unsolvable {
			steps[i] = math.MaxInt
		} else if r.Status != solve.Solved {
			return nil, fmt.Errorf("the cases cannot be sorted: case %d has no answer yet", i+1)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(steps[i], steps[j]) })
	return order, nil
}

// SortCases returns the edit, if any, that puts the cases in an order from [SortedOrder].
// It is a single one, which an editor can apply much faster than one for each case.
func SortCases(f *parse.File, order []int) []syntax.Edit {
	if slices.IsSorted(order) {
		return nil
	}
	var sorted strings.Builder
	all := syntax.Span{Start: f.Cases[0].Start, End: f.Cases[0].Start}
	for to, from := range order {
		sorted.WriteString(f.Text[all.End:f.Cases[to].Start] + textOf(f, from))
		all.End = f.Cases[to].End
	}
	return []syntax.Edit{{Span: all, NewText: sorted.String()}}
}
