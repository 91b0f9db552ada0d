package judge

import (
	"io"
	"os"
	"time"
)

// grace is how long to wait for a pipe that is still open once the program and its
// children are dead. Only a process that has escaped them can hold it.
const grace = 2 * time.Second

// A feed writes the input to a pipe. It keeps the reading end too, to see what is left.
type feed struct {
	reader *os.File
	size   int64
}

func newFeed(input string) (*feed, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	go func() {
		_, _ = io.WriteString(writer, input) // fails only once nobody wants the rest
		writer.Close()
	}()
	return &feed{reader, int64(len(input))}, nil
}

// untouched drains the pipe, and reports whether all of the input was still in it.
func (f *feed) untouched() bool {
	left, _ := io.Copy(io.Discard, f.reader)
	return left == f.size
}

// A capture keeps the start of what a process writes. Unlike the pipes of
// exec.Cmd, it does not make Wait wait for the process's children.
type capture struct {
	reader, writer *os.File
	full, done     chan struct{}
	kept           []byte
}

func newCapture(most int) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer, full: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer close(c.done)
		if c.kept, _ = io.ReadAll(io.LimitReader(reader, int64(most)+1)); len(c.kept) > most {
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
