package judge

import (
	"os"
	"time"
)

// grace is how long to wait for a pipe that is still open once the program and its
// children are dead. Only a process that has escaped them can hold it.
const grace = 2 * time.Second

// A capture collects what a process writes. Past its limit it keeps the start and the
// end. Unlike the pipes of exec.Cmd, it does not make Wait wait for the process's children.
type capture struct {
	reader, writer *os.File
	done           chan struct{}
	overflowed     func() // called for each write past the limit
	limit          int
	start, end     []byte
}

func newCapture(limit int, overflowed func()) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{reader: reader, writer: writer, done: make(chan struct{}), overflowed: overflowed, limit: limit}
	go func() {
		defer close(c.done)
		defer reader.Close()
		_, _ = reader.WriteTo(c) // fails only once the reader is closed
	}()
	return c, nil
}

func (c *capture) Write(p []byte) (int, error) {
	fits := min(len(p), c.limit-len(c.start))
	if fits < len(p) {
		c.overflowed()
	}
	c.start, c.end = append(c.start, p[:fits]...), append(c.end, p[fits:]...)
	c.end = c.end[max(0, len(c.end)-c.limit):]
	return len(p), nil
}

// finish waits for the last of the output, closes the pipe, and returns what was kept.
// It may be called again.
func (c *capture) finish() string {
	c.writer.Close()
	select {
	case <-c.done:
	case <-time.After(grace):
		c.reader.Close()
		<-c.done
	}
	return string(c.start) + string(c.end)
}
