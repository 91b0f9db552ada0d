package stress

import (
	"fmt"
	"strings"

	"snakels/internal/picture"
	"snakels/internal/testset/judge"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/solve"
)

// Describe shows a failure to a person: each case's picture and right answer, then
// what the program did.
func (t *Trial) Describe() string {
	var b strings.Builder
	for i, l := range t.Levels {
		if len(t.Levels) > 1 {
			fmt.Fprintf(&b, "Case %d\n", i+1)
		}
		fmt.Fprintf(&b, "%sRight answer: %d%s\n\n", picture.Draw(l), t.Right[i].Steps, how(t.Right[i]))
	}
	if printed := strings.Join(t.Words(), " "); printed != "" {
		fmt.Fprintf(&b, "Your answer:  %s\n", judge.Clipped(printed))
	}
	if t.Fault != judge.WrongAnswer {
		fmt.Fprintf(&b, "Your program failed: %s (%s)\n", t.Fault, t.Detail)
	}
	b.WriteString(t.Hint() + t.StderrExcerpt())
	return b.String()
}

// Hints words what may be behind a failure that is fully shrunk, so that all that
// is left in it matters.
func (t *Trial) Hints(suspects []mistake.Mistake) string {
	var b strings.Builder
	for _, m := range suspects {
		verb := "would explain"
		if m.Name == mistake.HeadVisited.Name { // each answer fits some order of directions, which is weaker evidence
			verb = "probably explains"
		}
		fmt.Fprintf(&b, "%s %s it: a solution that %s.\n", m.Name, verb, m.Does)
	}
	if len(t.Levels) > 1 && t.Fault != judge.TimeOut && (t.Fault != judge.WrongAnswer || t.Hint() == "") {
		b.WriteString("No case fails so on its own: state left over between cases would explain it.\n")
	}
	for _, d := range parse.Parse([]byte(t.Text)).Diagnostics {
		fmt.Fprintf(&b, "%s may be the cause: %s.\n", d.Code, d.Message)
	}
	if b.Len() == 0 && t.Fault == judge.WrongAnswer && t.Hint() == "" {
		return "No single classic mistake explains it.\n"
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
