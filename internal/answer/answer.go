// Package answer words the results of searches, and keeps them in step with
// answer files, the same way for the editor and for the command line.
package answer

import (
	"fmt"
	"slices"

	"snakels/internal/level"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
	"snakels/solve"
)

// Known reports whether a result is an answer. The zero Result is not.
func Known(r solve.Result) bool { return r.Status == solve.Solved || r.Status == solve.Unsolvable }

// Title words a finished search.
func Title(r solve.Result) string {
	switch r.Status {
	case solve.Solved:
		return text.Count(r.Steps, "step")
	case solve.Unsolvable:
		return "No solution (-1): " + r.Reason.Message
	default:
		return fmt.Sprintf("At least %s (gave up)", text.Count(r.AtLeast, "step"))
	}
}

// NeedsExplaining reports whether [solve.Explain] can add to a result's reason.
func NeedsExplaining(r solve.Result) bool { return r.Reason.Code == "no-room" }

// An Entry is one case of `snakels solve --json`.
type Entry struct {
	File    string       `json:"file"`
	Case    int          `json:"case"`
	Status  solve.Status `json:"status"`
	Steps   *int         `json:"steps,omitzero"`
	Route   *string      `json:"route,omitzero"`
	AtLeast *int         `json:"atLeast,omitzero"`
	Reason  *Reason      `json:"reason,omitzero"`
}

// A Reason says why the answer is -1.
type Reason struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// NewEntry describes a case, counted from 1. The zero Result stands for one with errors.
func NewEntry(file string, caseNumber int, r solve.Result) Entry {
	e := Entry{File: file, Case: caseNumber, Status: r.Status}
	switch r.Status {
	case solve.Solved:
		e.Steps, e.Route = &r.Steps, &r.Route
	case solve.Unsolvable:
		e.Steps, e.Reason = &r.Steps, &Reason{r.Reason.Code, r.Reason.Message}
	case solve.GaveUp:
		e.AtLeast = &r.AtLeast
	default:
		e.Status = solve.Invalid
	}
	return e
}

// Diagnose returns the diagnostics that need a search, given a result for each
// case and the answer file, which may be nil.
func Diagnose(f *parse.File, results []solve.Result, stored *File) []syntax.Diagnostic {
	said := map[int]bool{}
	for _, d := range f.Diagnostics {
		if d.Code == syntax.KeyCycle || d.Code == syntax.BeanOnWall {
			said[d.Case] = true
		}
	}
	var found []syntax.Diagnostic
	for i, r := range results {
		if r.Status == solve.Unsolvable && !said[i+1] {
			found = append(found, unsolvable(&f.Cases[i], i+1, r.Reason))
		}
	}
	for ; stored != nil; stored = stored.Further {
		found = append(found, stored.diagnose(f, results)...)
	}
	return found
}

func unsolvable(c *parse.Case, caseNumber int, reason solve.Reason) syntax.Diagnostic {
	d := syntax.Diagnostic{Span: c.HeaderSpan(), Code: syntax.Unsolvable, Message: "the answer is -1: " + reason.Message, Case: caseNumber}
	for i, bean := range reason.Beans {
		if at := c.Lines[syntax.Beans][bean-1].Span(); i == 0 {
			d.Span = at
		} else {
			d.Related = append(d.Related, syntax.Link{Span: at, Message: fmt.Sprintf("bean %d is here", bean)})
		}
	}
	if i := slices.IndexFunc(c.Level.Snake, func(cell level.Cell) bool { return slices.Contains(reason.Cells, cell) }); i >= 0 && len(reason.Beans) == 0 {
		d.Span = c.Lines[syntax.Snake][i].Span()
	}
	return d
}
