package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// mostOutput is a thousand times what ten answers need.
const mostOutput = 64 << 10

// grace is how long to wait for a pipe that is still open once the program and its
// children are dead. Only a process that has escaped them can hold it.
const grace = 2 * time.Second

// A Program is a solution to run as a process, with no shell.
type Program struct {
	Args    []string // the program, then its arguments
	Timeout time.Duration
}

// Run feeds the program a file. When it returns, the program and its children are gone.
func (p Program) Run(ctx context.Context, input string) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	stdout, err := newCapture()
	if err != nil {
		return Outcome{}, err
	}
	defer stdout.close()
	stderr, err := newCapture()
	if err != nil {
		return Outcome{}, err
	}
	defer stderr.close()

	cmd := exec.Command(p.Args[0], p.Args[1:]...)
	cmd.Stdout, cmd.Stderr = stdout.writer, stderr.writer
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return Outcome{}, err
	}
	killAll, err := start(cmd)
	if err != nil {
		return Outcome{}, p.cannotStart(err)
	}
	go func() {
		_, _ = io.WriteString(stdin, input) // a program that does not read is judged by what it prints
		stdin.Close()
	}()
	exited := make(chan struct{})
	var exitErr error
	go func() {
		defer close(exited)
		exitErr = cmd.Wait()
	}()

	var o Outcome
	select {
	case <-exited:
	case <-stdout.full:
	case <-ctx.Done():
	case <-time.After(p.Timeout):
		o.Fault, o.Detail = TimeOut, fmt.Sprint("still running after ", p.Timeout)
	}
	killAll()
	<-exited
	o.Stdout, o.Stderr = stdout.finish(), stderr.finish()
	switch {
	case o.Fault != "":
	case len(o.Stdout) > mostOutput:
		o.Fault, o.Detail = Flood, fmt.Sprintf("more than %d KiB", mostOutput>>10)
	case exitErr != nil:
		o.Fault, o.Detail = Crash, exitErr.Error()
	}
	return o, ctx.Err()
}

func (p Program) cannotStart(err error) error {
	name := p.Args[0]
	if info, statErr := os.Stat(name); statErr == nil && !info.IsDir() && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)) {
		return fmt.Errorf("cannot run %s: it is not on the PATH; try .%c%s", name, os.PathSeparator, name)
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // drops "fork/exec" and the name
	}
	return fmt.Errorf("cannot run %s: %w", name, err)
}

// A capture keeps the start of what a process writes. Unlike the pipes of
// exec.Cmd, it does not make Wait wait for the process's children.
type capture struct {
	reader, writer *os.File
	full, done     chan struct{}
	kept           []byte
}

func newCapture() (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer, full: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer close(c.done)
		if c.kept, _ = io.ReadAll(io.LimitReader(reader, mostOutput+1)); len(c.kept) > mostOutput {
			close(c.full)
			_, _ = io.Copy(io.Discard, reader) // the writer must not block
		}
	}()
	return c, nil
}

func (c *capture) finish() string {
	c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(grace):
		c.reader.Close()
		<-c.done
	}
	return string(c.kept)
}

func (c *capture) close() {
	c.writer.Close()
	c.reader.Close()
}
