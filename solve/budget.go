package solve

import (
	"context"
	"time"
	"unsafe"
)

// workBetweenChecks keeps the clock out of the profile, yet notices a cancel
// within about a millisecond. A unit of work is roughly one state looked at.
const workBetweenChecks = 4096

// A budget tells a search when to stop, and remembers what it has proved.
type budget struct {
	ctx      context.Context
	deadline time.Time
	memory   int64 // bytes left
	progress func(atLeast int)

	work    int   // done so far
	checkAt int   // the work at which to check the clock and the context again
	err     error // why to stop; once set, it stays
	atLeast int   // no route is shorter
}

func newBudget(ctx context.Context, opts Options) *budget {
	Yield() // a series of small searches may never reach a check
	return &budget{
		ctx:      ctx,
		deadline: time.Now().Add(opts.Timeout),
		memory:   opts.Memory,
		progress: opts.Progress,
		checkAt:  workBetweenChecks,
	}
}

// spend counts work and reports whether the search may go on.
func (b *budget) spend(work int) bool {
	b.work += work
	if b.work >= b.checkAt {
		b.check()
	}
	return b.err == nil
}

func (b *budget) check() {
	Yield()
	b.checkAt = b.work + workBetweenChecks
	if err := b.ctx.Err(); err != nil {
		b.err = err
	} else if b.err == nil && time.Now().After(b.deadline) {
		b.err = errOutOfTime
	}
}

// reserve is called before allocating, and reports whether the bytes fit.
func (b *budget) reserve(bytes int) bool {
	if b.err == nil && int64(bytes) > b.memory {
		b.err = errOutOfMemory
	}
	if b.err != nil {
		return false
	}
	b.memory -= int64(bytes)
	return true
}

// allocated estimates what an allocation really takes, once the allocator has rounded it up.
func allocated(bytes int) int { return bytes + bytes/8 + 8 }

// allocate makes a slice, or returns nil if it does not fit.
func allocate[T any](length int, b *budget) []T {
	if !b.reserve(allocated(length * int(unsafe.Sizeof(*new(T))))) {
		return nil
	}
	return make([]T, length)
}

// prove records that no route is shorter than steps.
func (b *budget) prove(steps int) {
	if steps <= b.atLeast {
		return
	}
	b.atLeast = steps
	if b.progress != nil {
		b.progress(steps)
	}
}
