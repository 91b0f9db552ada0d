// Package judge runs a solution as a judge does: within a time and a memory limit,
// with the words of its output compared. It knows nothing of levels or of files.
//
// Start at [Program.Run]. Each system has its own family, which is the program with
// its children, and can be started, measured and killed.
package judge

import (
	"fmt"
	"strconv"
	"strings"
	"time"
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

// IsLimit reports whether the fault is one of time or memory.
func (f Fault) IsLimit() bool { return f == TimeOut || f == OutOfMemory }

// An Outcome is what a solution did with one file.
type Outcome struct {
	Stdout, Stderr string
	Unread         bool          // it read none of its input
	Time           time.Duration // on the clock
	CPU            time.Duration // with that of the children that it waited for
	Peak           int64         // resident bytes, with those of its children

	Fault  Fault
	Detail string // more about the fault, such as the exit status
	Case   int    // the first wrong one, counted from 1, if the output is at fault

	// Evidence for [Outcome.Hint].
	segfault     bool // it ended by a bad access to memory
	shortOfStack bool // it may have ended by a stack overflow
	command      string
	cases        int // how many answers were due
}

// Words splits the output at ASCII blanks only, as Kattis's default validator does.
func (o Outcome) Words() []string {
	return strings.FieldsFunc(o.Stdout, func(r rune) bool { return strings.ContainsRune(blanks, r) })
}

const blanks = " \t\n\v\f\r"

// Against compares the output with the right answers, unless the run itself failed.
// Words after the last answer count against the last case.
func (o Outcome) Against(right []int) Outcome {
	if o.Fault != "" && o.Fault != Flood {
		return o
	}
	words, same := o.Words(), 0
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
	o.Fault, o.cases = WrongAnswer, len(right)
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

// hasText reports whether the output has more than integers and blanks.
func (o Outcome) hasText() bool { return strings.Trim(o.Stdout, "-0123456789"+blanks) != "" }

// Megabytes converts bytes.
func Megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }
