package audit

import (
	"fmt"
	"slices"
	"strings"

	"snakels/internal/report"
	"snakels/internal/testset/gen"
	"snakels/internal/text"
	"snakels/solve"
)

// Advise fills in the commands that close the holes. newFile turns a stem into
// the name of a file that does not exist yet, as a shell would take it.
func (r *Report) Advise(tail solve.Tail, newFile func(stem string) string) {
	command := func(stem, flags string) string {
		if tail != solve.TailBlocks {
			flags += " --tail " + tail.String()
		}
		return fmt.Sprintf("snakels gen %s -o %s", flags, newFile(stem))
	}
	for _, name := range slices.Concat(r.Missed, r.Undecided) {
		r.Commands = append(r.Commands, command(name, "--catch "+name))
	}
	for _, reason := range r.UnseenReasons {
		r.Commands = append(r.Commands, command(reason, "--answer "+reason))
	}
	for _, k := range kinds {
		if slices.Contains(r.MissingKinds, k.name) || k.name == everyLimit && len(r.UnreachedLimits) > 0 {
			r.Commands = append(r.Commands, command(k.name, k.flags))
		}
	}
}

// Text words the report for a person.
func (r *Report) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "Caught %d of %d classic mistakes, with %s in %s.\n\n",
		len(r.Caught), len(r.mistakes), text.Count(r.Cases, "case"), text.Count(r.Files, "file"))
	for _, m := range r.mistakes {
		verdict, detail := "missed", m.Does
		if i := slices.Index(r.Caught, m.Name); i >= 0 {
			verdict, detail = "caught", "by "+r.Catches[i].text()
		} else if slices.Contains(r.Undecided, m.Name) {
			verdict, detail = "undecided", "a search gave up"
		}
		fmt.Fprintf(&b, "  %-9s %-19s %s\n", verdict, m.Name, detail)
	}
	if gaps := r.gaps(); len(gaps) > 0 {
		fmt.Fprintf(&b, "\n%s\n", strings.Join(gaps, "\n"))
	}
	if len(r.MissingKinds) > 0 {
		b.WriteString("\nKinds of level not found:\n\n")
	}
	for _, k := range kinds {
		if slices.Contains(r.MissingKinds, k.name) {
			fmt.Fprintf(&b, "  %-14s %s\n", k.name, k.is)
		}
	}
	if len(r.Commands) > 0 {
		fmt.Fprintf(&b, "\nTo close the holes:\n\n  %s\n", strings.Join(r.Commands, "\n  "))
	} else {
		fmt.Fprintf(&b, "\nThe set also reaches the judge's limits, and has the %d kinds of -1 and the %d kinds of level that audit looks for.\n", len(gen.Reasons), len(kinds))
		b.WriteString("Other wrong solutions may still pass it: try yours with snakels test.\n")
	}
	return b.String()
}

func (r *Report) gaps() (lines []string) {
	var unreached []string
	for i, l := range limits {
		if r.largest[i] < l.most {
			unreached = append(unreached, fmt.Sprintf("%s (%d of %d)", l.name, r.largest[i], l.most))
		}
	}
	if len(unreached) > 0 {
		lines = append(lines, "Limits never reached: "+strings.Join(unreached, ", "))
	}
	if len(r.UnseenReasons) > 0 {
		lines = append(lines, "Kinds of -1 never seen: "+strings.Join(r.UnseenReasons, ", "))
	}
	const mostDuplicates = 20
	for _, d := range r.Duplicates[:min(len(r.Duplicates), mostDuplicates)] {
		lines = append(lines, fmt.Sprintf("Duplicate: %s repeats %s", d.text(), d.SameAs.text()))
	}
	if rest := len(r.Duplicates) - mostDuplicates; rest > 0 {
		lines = append(lines, fmt.Sprintf("Duplicate: %d more, which --json lists", rest))
	}
	return lines
}

func (p Place) text() string { return fmt.Sprintf("case %d of %s", p.Case, report.Printable(p.File)) }
