package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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
)

// A Program is a solution to run as a process. No shell reads its arguments.
type Program struct {
	Args    []string      // the program, then its arguments
	Timeout time.Duration // on the clock
	Memory  int64         // bytes
}

// Run feeds the program a file. When it returns, the program and its children are gone.
func (p Program) Run(ctx context.Context, input string) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	mostOutput := len(input) + spareOutput
	stdin, err := newFeed(input)
	if err != nil {
		return Outcome{}, err
	}
	defer stdin.reader.Close()
	stdout, err := newCapture(mostOutput)
	if err != nil {
		return Outcome{}, err
	}
	defer stdout.close()
	stderr, err := newCapture(spareOutput)
	if err != nil {
		return Outcome{}, err
	}
	defer stderr.close()

	cmd := exec.Command(p.Args[0], p.Args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin.reader, stdout.writer, stderr.writer
	f, err := start(cmd)
	if err != nil {
		return Outcome{}, p.cannotStart(err)
	}
	o, exit, err := p.watch(ctx, f, stdout.full)
	if err != nil {
		return Outcome{}, err
	}
	o.Stdout, o.Stderr, o.Unread = stdout.finish(), stderr.finish(), stdin.untouched()
	switch {
	case o.Peak > p.Memory: // first, since the judge would have stopped it there
		o.Fault, o.Detail = OutOfMemory, fmt.Sprintf("more than %.0f MB", Megabytes(p.Memory))
	case o.Time >= p.Timeout:
		o.Fault, o.Detail = TimeOut, fmt.Sprint("still running after ", p.Timeout)
	case len(o.Stdout) > mostOutput:
		o.Fault, o.Detail = Flood, fmt.Sprintf("more than %d KiB of output", mostOutput>>10)
	case !exit.Success():
		o.Fault, o.Detail = Crash, exit.String()
	}
	return o, ctx.Err()
}

// watch measures a program until it ends or must be stopped, and then ends its family.
func (p Program) watch(ctx context.Context, f *family, flooded <-chan struct{}) (o Outcome, exit *os.ProcessState, err error) {
	began, exited := time.Now(), make(chan struct{})
	go func() {
		defer close(exited)
		exit, err = f.program.Wait()
		o.Time = time.Since(began)
	}()
	o.Peak = p.sample(ctx, f, exited, flooded)
	f.kill()
	<-exited
	defer f.release()
	if err == nil {
		o.Peak = max(o.Peak, f.programPeak(exit))
	}
	return o, exit, err
}

// sample returns the family's peak memory, once the program has ended or must be stopped.
func (p Program) sample(ctx context.Context, f *family, exited, flooded <-chan struct{}) (peak int64) {
	ctx, cancel := context.WithTimeout(ctx, p.Timeout)
	defer cancel()
	for peak <= p.Memory+spareMemory {
		select {
		case <-time.After(lookEvery):
			peak = max(peak, f.memory())
		case <-exited:
			return peak
		case <-flooded:
			return peak
		case <-ctx.Done():
			return peak
		}
	}
	return peak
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
