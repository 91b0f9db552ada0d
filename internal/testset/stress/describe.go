package stress

import (
	"fmt"
	"strings"

	"snakels/internal/layout"
	"snakels/internal/picture"
	"snakels/internal/report"
	"snakels/internal/testset/mistake"
	"snakels/parse"
	"snakels/solve"
)

// Describe shows a failure to a person: each case's picture and right answer, then
// what the program did.
func (f *Failure) Describe() string {
	var b strings.Builder
	for i, l := range f.Levels {
		if len(f.Levels) > 1 {
			fmt.Fprintf(&b, "Case %d\n", i+1)
		}
		fmt.Fprintf(&b, "%sRight answer: %d%s\n\n", picture.Draw(l), f.Right[i].Steps, how(f.Right[i]))
	}
	switch printed := strings.Join(strings.Fields(f.Stdout), " "); {
	case printed != "":
		fmt.Fprintf(&b, "Your answer:  %s\n", clipped(printed))
	case f.Fault == WrongAnswer:
		b.WriteString("Your program printed nothing.\n")
	}
	if f.Fault != WrongAnswer {
		fmt.Fprintf(&b, "Your program failed: %s (%s)\n", f.Fault, f.Detail)
	}
	if stderr := strings.TrimSpace(f.Stderr); stderr != "" {
		const mostLines = 12
		b.WriteString("Its standard error begins:\n")
		lines := strings.Split(stderr, "\n")
		for _, line := range lines[:min(len(lines), mostLines)] {
			fmt.Fprintf(&b, "  %s\n", clipped(strings.TrimSuffix(line, "\r")))
		}
	}
	return b.String()
}

// Hints words what may be behind a failure that is fully shrunk, so that all that
// is left in it matters.
func (f *Failure) Hints(suspects []mistake.Mistake) string {
	var b strings.Builder
	for _, m := range suspects {
		fmt.Fprintf(&b, "%s would explain it: a solution that %s.\n", m.Name, m.Does)
	}
	if len(f.Levels) > 1 && f.Fault != TimeOut {
		b.WriteString("No case fails so on its own: state left over between cases would explain it.\n")
	}
	for _, d := range parse.Parse([]byte(layout.File(f.Levels...))).Diagnostics {
		fmt.Fprintf(&b, "%s may be the cause: %s.\n", d.Code, d.Message)
	}
	if b.Len() == 0 && f.Fault == WrongAnswer {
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

func clipped(line string) string {
	const most = 120
	if runes := []rune(line); len(runes) > most {
		line = string(runes[:most]) + "…"
	}
	return report.Printable(line)
}
