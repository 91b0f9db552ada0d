package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snakels/internal/report"
	"snakels/internal/text"
)

// heavyRuntime matches a command that names Java or Node, a language or a file that runs on one, or a
// shell script, which may start one.
var heavyRuntime = regexp.MustCompile(`(?i)(^|[\s/\\"';&|(])(javaw?|kotlin|scala|groovy|clojure|node|nodejs|npx|deno|bun)(\.exe)?($|[\s"';&|)])|\.(jar|[cm]?js|ts|sh|bat|cmd)\b`)

// Hint names the likely cause of a failure, in a line. It is empty if the run shows none.
func (o Outcome) Hint() string {
	silent := o.Fault == WrongAnswer && len(o.Words()) == 0
	switch {
	case o.shortOfStack:
		return "Your program may have run out of stack, by deep recursion or a large local array.\n"
	case o.Fault == OutOfMemory && heavyRuntime.MatchString(o.command) && o.Peak < spareMemory: // no runtime needs more to start
		return "A runtime's own memory counts, and Java's or Node's alone can pass 32 MB. To allow more, use --memory-limit.\n"
	case o.Unread && (o.Fault == OutOfMemory || o.Fault == Crash && o.Stderr != ""):
		return "Your program never read its standard input.\n"
	case o.Unread && o.segfault:
		return "Your program crashed before it read its standard input. Has it a huge local array, or a leftover freopen?\n"
	case o.Unread && silent:
		return "Your program never read its standard input, and printed nothing. Is a freopen left in it?\n"
	case o.Unread:
		return "Your program never read its standard input. Is a freopen left in it?\n"
	case silent:
		return "Your program printed nothing. Does it write to a file, or end without flushing?\n"
	case o.Fault == WrongAnswer && o.hasText():
		return "Your program printed more than numbers. Print one for each case, and -1 if it has no solution.\n"
	case o.Fault == WrongAnswer && len(o.Words()) != o.cases:
		return fmt.Sprintf("Your program printed %s for %s. Print one for each case, on a line of its own.\n",
			text.Count(len(o.Words()), "number"), text.Count(o.cases, "case"))
	}
	return ""
}

// StderrExcerpt shows both ends of the standard error, if there is any: Java names
// an exception first, and Python last.
func (o Outcome) StderrExcerpt() string {
	const eachEnd = 6 // lines
	stderr := strings.TrimSpace(o.Stderr)
	if stderr == "" {
		return ""
	}
	var b strings.Builder
	b.WriteString("Its standard error:\n")
	lines := strings.Split(stderr, "\n")
	if len(lines) > 2*eachEnd+1 {
		lines = slices.Replace(lines, eachEnd, len(lines)-eachEnd, "…")
	}
	for _, line := range lines {
		fmt.Fprintf(&b, "  %s\n", Clipped(strings.TrimSuffix(line, "\r")))
	}
	return b.String()
}

// Clipped makes a line of a program's output safe to show. A long one loses its middle.
func Clipped(line string) string {
	const eachEnd = 80
	if runes := []rune(line); len(runes) > 2*eachEnd {
		line = string(runes[:eachEnd]) + "…" + string(runes[len(runes)-eachEnd:])
	}
	return report.Printable(line)
}
