package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	// spareOutput may be printed beyond the size of the input, which is itself
	// longer than its answers.
	spareOutput = 64 << 10
	// spareMemory may be taken beyond the limit before the program is stopped, so
	// that an ordinary excess is measured in full.
	spareMemory = 256 << 20
	// NoMemoryLimit is high enough to stop only a runaway.
	NoMemoryLimit = 2 << 30
	// A program cannot touch much more than 100 MB between two looks.
	lookEvery = 10 * time.Millisecond
	// longestGap bounds the time that counts between two looks. In a longer gap we were suspended.
	longestGap = 10 * lookEvery
)

// A Program is a solution to run as a process. No shell reads its arguments.
type Program struct {
	Args    []string      // the program, then its arguments
	Timeout time.Duration // on the clock
	Memory  int64         // bytes
}

// Run gives the program a file as its standard input. When it returns, the program and its children are gone.
func (p Program) Run(ctx context.Context, text string) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	mostOutput := len(text) + spareOutput
	stdin, err := newInput(text)
	if err != nil {
		return Outcome{}, err
	}
	defer stdin.remove()
	untilFlood, flooded := context.WithCancel(ctx)
	defer flooded()
	stdout, err := newCapture(mostOutput, flooded)
	if err != nil {
		return Outcome{}, err
	}
	defer stdout.finish()
	stderr, err := newCapture(spareOutput, func() {})
	if err != nil {
		return Outcome{}, err
	}
	defer stderr.finish()

	cmd := exec.Command(p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin.File, stdout.writer, stderr.writer
	stack := setStackLimit(p.leastStack() + spareMemory)
	f, err := start(cmd)
	if err != nil {
		return Outcome{}, p.cannotStart(err)
	}
	o, exit, err := p.watch(untilFlood, f)
	if err != nil {
		return Outcome{}, err
	}
	o.Stdout, o.Stderr, o.Unread = stdout.finish(), stderr.finish(), stdin.unread()
	o.CPU, o.command = exit.UserTime()+exit.SystemTime(), strings.Join(p.Args, " ")
	o.segfault = mayBeStackOverflow(exit)
	// The stack is to blame only if it is smaller than it should be, or was nearly filled.
	o.shortOfStack = o.segfault && (stack < p.leastStack() || o.Peak > stack*9/10)
	tooLong := fmt.Sprint("still running after ", p.Timeout)
	switch {
	case o.Peak > p.Memory: // first, since the judge would have stopped it there
		o.Fault, o.Detail = OutOfMemory, fmt.Sprintf("more than %.0f MB", Megabytes(p.Memory))
		if o.Time >= p.Timeout {
			o.Detail += ", and over the time limit too: " + tooLong
		}
	case o.Time >= p.Timeout:
		o.Fault, o.Detail = TimeOut, tooLong
	case len(o.Stdout) > mostOutput:
		o.Fault, o.Detail = Flood, fmt.Sprintf("more than %d KiB of output", mostOutput>>10)
	case !exit.Success():
		o.Fault, o.Detail = Crash, exit.String()
	}
	return o, ctx.Err()
}

// leastStack is the memory limit. Without one it is the judge's, so that endless recursion ends soon.
func (p Program) leastStack() int64 {
	if p.Memory == NoMemoryLimit {
		return MemoryLimit
	}
	return p.Memory
}

// watch measures a program until it ends, passes a limit or ctx is done. Then it ends the family.
func (p Program) watch(ctx context.Context, f *family) (o Outcome, exit *os.ProcessState, err error) {
	defer f.release()
	ctx, exited := context.WithCancel(ctx)
	var waiting sync.WaitGroup
	waiting.Go(func() {
		defer exited()
		exit, err = f.program.Wait()
	})
	var previous int64
	for last, done := time.Now(), false; !done && o.Time < p.Timeout && o.Peak <= p.Memory+spareMemory; {
		select {
		case <-ctx.Done():
			done = true
		case <-time.After(min(lookEvery, p.Timeout-o.Time)):
			// Memory must last for two looks: while a process starts another or exits, one can count its pages twice.
			current := f.memory()
			o.Peak, previous = max(o.Peak, min(current, previous)), current
		}
		now := time.Now()
		o.Time, last = o.Time+min(now.Sub(last), longestGap), now
	}
	f.kill()
	waiting.Wait()
	if err == nil {
		o.Peak = max(o.Peak, f.programPeak(exit))
	}
	return o, exit, err
}

// cannotStart words the error, with the usual cure.
func (p Program) cannotStart(err error) error {
	name := p.Args[0]
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // drops "fork/exec" and the name
	}
	info, statErr := os.Stat(name)
	switch isFile := statErr == nil && !info.IsDir(); {
	case isFile && filepath.Base(name) == name && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return fmt.Errorf("cannot run %s: it is not on the PATH; try .%c%s", name, os.PathSeparator, name)
	case isFile:
		return fmt.Errorf("cannot run %s: %w; if it is source code, compile it, or name its interpreter before it", name, err)
	case len(p.Args) == 1 && strings.Contains(name, " "):
		return fmt.Errorf("cannot run %s: %w; no shell reads the command, so give it without quotes", name, err)
	}
	return fmt.Errorf("cannot run %s: %w", name, err)
}
