package stress

import (
	"fmt"
	"strings"

	"snakels/internal/base/english"
	"snakels/internal/layout"
	"snakels/internal/picture"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/solve"
)

// Describe shows a failure to a person: each case's picture and right answer, then
// what the program did.
func (f *Trial) Describe() string {
	var b strings.Builder
	for i, l := range f.Levels {
		if len(f.Levels) > 1 {
			fmt.Fprintf(&b, "Case %d\n", i+1)
		}
		fmt.Fprintf(&b, "%sRight answer: %d%s\n\n", picture.Draw(l), f.Right[i].Steps, how(f.Right[i]))
	}
	if printed := strings.Join(strings.Fields(f.Stdout), " "); printed != "" {
		fmt.Fprintf(&b, "Your answer:  %s\n", judge.Clipped(printed))
	}
	if f.Fault != judge.WrongAnswer {
		fmt.Fprintf(&b, "Your program failed: %s (%s)\n", f.Fault, f.Detail)
	}
	if hint := f.Disconnected(); hint != "" {
		fmt.Fprintln(&b, hint)
	}
	b.WriteString(f.StderrExcerpt())
	return b.String()
}

// Hints words what may be behind a failure that is fully shrunk, so that all that
// is left in it matters.
func (f *Trial) Hints(suspects []mistake.Mistake) string {
	var b strings.Builder
	for _, m := range suspects {
		fmt.Fprintf(&b, "%s would explain it: a solution that %s.\n", m.Name, m.Does)
	}
	switch answers := len(strings.Fields(f.Stdout)); {
	case len(f.Levels) == 1 || f.Fault == judge.TimeOut:
	case f.Fault == judge.WrongAnswer && answers != len(f.Levels):
		fmt.Fprintf(&b, "It printed %s for %d cases: each case needs one, on a line of its own.\n", english.Count(answers, "answer"), len(f.Levels))
	default:
		b.WriteString("No case fails so on its own: state left over between cases would explain it.\n")
	}
	for _, d := range parse.Parse([]byte(layout.File(f.Levels...))).Diagnostics {
		fmt.Fprintf(&b, "%s may be the cause: %s.\n", d.Code, d.Message)
	}
	if b.Len() == 0 && f.Fault == judge.WrongAnswer && f.Disconnected() == "" {
		return "No classic mistake explains it.\n"
	}
	return b.String()
}

func how(r solve.Result) string {
	switch {
	case r.Steps < 0:
		return " (" + r.Reason.Message + ")"
	case r.Steps > 0:
		return " (route " + r.Route + ")"
	}
	return ""
}
