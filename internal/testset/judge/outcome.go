// Package judge runs a solution as a judge does: within a time and a memory limit,
// with the words of its output compared. It knows nothing of levels or of files.
//
// Start at [Program.Run]. Each system has its own family, which is the program with
// its children, and can be started, measured and killed.
package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"snakels/internal/report"
)

// The judge's limits for a file.
const (
	TimeLimit   = 6 * time.Second
	MemoryLimit = 32 << 20
)

// A Fault is a way to fail. The empty one is none.
type Fault string

// The faults.
const (
	WrongAnswer Fault = "wrong answer"
	Flood       Fault = "too much output"
	TimeOut     Fault = "time-out"
	OutOfMemory Fault = "too much memory"
	Crash       Fault = "crash"
)

var verdicts = map[Fault]string{
	"":          "accepted",
	WrongAnswer: "wrong-answer",
	Flood:       "wrong-answer",
	TimeOut:     "time-limit",
	OutOfMemory: "memory-limit",
	Crash:       "crash",
}

// Verdict is the judge's word for the fault.
func (f Fault) Verdict() string { return verdicts[f] }

// An Outcome is what a solution did with one file.
type Outcome struct {
	Stdout, Stderr string
	Unread         bool // it read none of its input
	Time           time.Duration
	Peak           int64 // resident bytes, with those of its children

	Fault  Fault
	Detail string // more about the fault, such as the exit status
	Case   int    // the first wrong one, counted from 1, if the output is at fault
}

// Against compares the output with the right answers, unless the run itself failed.
// Words after the last answer count against the last case.
func (o Outcome) Against(right []int) Outcome {
	if o.Fault != "" && o.Fault != Flood {
		return o
	}
	words, same := strings.Fields(o.Stdout), 0
	for same < min(len(words), len(right)) && words[same] == strconv.Itoa(right[same]) {
		same++
	}
	if o.Fault == "" && same == len(right) && same == len(words) {
		return o
	}
	o.Case = min(same+1, len(right))
	if o.Fault == Flood {
		return o
	}
	o.Fault = WrongAnswer
	switch same {
	case len(right):
		o.Detail = "printed " + Clipped(words[same]) + " after the last answer"
	case len(words):
		o.Detail = fmt.Sprintf("no answer, but %d is right", right[same])
	default:
		o.Detail = fmt.Sprintf("printed %s, but %d is right", Clipped(words[same]), right[same])
	}
	return o
}

// Disconnected says, as a sentence, that a solution's input or output went
// elsewhere. It is empty if neither did.
func (o Outcome) Disconnected() string {
	silent := o.Fault == WrongAnswer && strings.TrimSpace(o.Stdout) == ""
	explained := o.Fault == OutOfMemory || o.Fault == Crash && o.Stderr != ""
	switch {
	case o.Unread && explained:
		return "Your program never read its standard input."
	case o.Unread && silent:
		return "Your program never read its standard input, and printed nothing. Is a freopen left in it?"
	case o.Unread:
		return "Your program never read its standard input. Is a freopen left in it?"
	case silent:
		return "Your program printed nothing. Does it write to a file, or end without flushing?"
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

// Clipped makes a line of a program's output safe to show.
func Clipped(line string) string {
	const most = 120
	if runes := []rune(line); len(runes) > most {
		line = string(runes[:most]) + "…"
	}
	return report.Printable(line)
}

// Megabytes converts bytes.
func Megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }
