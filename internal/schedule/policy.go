// Package schedule decides when searches run, and with how much memory: the command
// line's in batch.go, and the editor's in a [Pool]. It knows nothing of files or of
// the protocol.
//
// Both keep one policy. Searches that run together each get an equal share of the
// memory. One that outgrows its share runs again alone, with all the memory and its
// full time. So the searches never hold more than the budget, and the number of
// cores never decides what is answered.
package schedule

import (
	"context"
	"runtime"

	"snakels/solve"
)

// maxWorkers keeps a share of the memory useful on a machine with many cores.
const maxWorkers = 4

// Workers returns how many long searches run at once.
func Workers() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

// A Job is one search. It may be run more than once, and must return soon after
// its context ends.
type Job func(context.Context, solve.Options) (solve.Result, error)

// share divides memory between searches. It is never zero, which would mean the default.
func share(memory int64, searches int) int64 { return max(1, memory/int64(searches)) }
