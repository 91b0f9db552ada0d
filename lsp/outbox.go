package lsp

import (
	"bufio"
	"fmt"
	"io"
	"sync"

	"go.uber.org/zap"
)

// maxBacklog is how many queued bytes show that the client is behind with its reading.
const maxBacklog = 1 << 20

// An outbox queues messages, so that a client that is slow to read never stops us
// from reading.
type outbox struct {
	mu      sync.Mutex
	queue   [][]byte
	bytes   int
	newest  map[string]int // where in the queue each topic's last message is
	taken   chan struct{}  // closed and replaced each time the queue is emptied
	closed  bool
	ready   *sync.Cond
	flushed chan struct{}
}

func newOutbox(out io.Writer, log *zap.Logger) *outbox {
	o := &outbox{newest: map[string]int{}, taken: make(chan struct{}), flushed: make(chan struct{})}
	o.ready = sync.NewCond(&o.mu)
	go o.drainTo(out, log)
	return o
}

// enqueue adds a message. If the client is behind, it instead replaces the last queued
// message of the same topic. The topic "" replaces nothing.
func (o *outbox) enqueue(topic string, body []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if i, waiting := o.newest[topic]; waiting && topic != "" && o.bytes > maxBacklog {
		o.bytes += len(body) - len(o.queue[i])
		o.queue[i] = body
		return
	}
	o.newest[topic] = len(o.queue)
	o.queue, o.bytes = append(o.queue, body), o.bytes+len(body)
	o.ready.Signal()
}

// backlog returns nil, or if the client is behind, a channel that closes as it catches up.
func (o *outbox) backlog() <-chan struct{} {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.bytes <= maxBacklog {
		return nil
	}
	return o.taken
}

// take waits for messages. It returns none once the outbox is closed and empty.
func (o *outbox) take() [][]byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) == 0 && !o.closed {
		o.ready.Wait()
	}
	bodies := o.queue
	close(o.taken)
	clear(o.newest)
	o.queue, o.bytes, o.taken = nil, 0, make(chan struct{})
	return bodies
}

func (o *outbox) drainTo(out io.Writer, log *zap.Logger) {
	defer close(o.flushed)
	w := bufio.NewWriterSize(out, 64<<10)
	for bodies := o.take(); len(bodies) > 0; bodies = o.take() {
		for _, body := range bodies {
			fmt.Fprintf(w, "Content-Length: %d\r\n\r\n", len(body))
			_, _ = w.Write(body) // Flush reports the error
		}
		if err := w.Flush(); err != nil {
			log.Warn("cannot write to the client", zap.Error(err))
			w.Reset(io.Discard)
		}
	}
}

func (o *outbox) flushAndStop() {
	o.mu.Lock()
	o.closed = true
	o.ready.Signal()
	o.mu.Unlock()
	<-o.flushed
}
