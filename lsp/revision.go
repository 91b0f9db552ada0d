package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"
)

// A revision is a version of a document that waits to be parsed. Later edits join it,
// unless a request waits for just this version. The server's lock guards it.
type revision struct {
	opens   *source // the empty text that an opened document starts from
	changes []contentChange
	version int32

	readers  int
	parsed   chan struct{}
	snapshot *snapshot // once parsed is closed; nil if the document was closed first
}

// absorb takes in the revision that follows.
func (r *revision) absorb(next *revision) {
	if next.opens != nil {
		r.opens = next.opens
	}
	r.changes, r.version = append(r.changes, next.changes...), next.version
	for i, change := range slices.Backward(next.changes) {
		if change.Range == nil { // all that came before is overwritten
			r.changes = next.changes[i:]
			break
		}
	}
}

// smallText is more than the judge's largest file, and takes about a millisecond to parse.
const smallText = 32 << 10

// revise queues a revision. A small text is parsed at once, so it sees every edit. A large
// one is parsed beside the read loop, which goes on to later edits and to other files.
func (s *server) revise(d *document, next *revision) {
	s.mu.Lock()
	// The first of the queue is being parsed, so nothing may join it.
	if n := len(d.queue); n < 2 || d.queue[n-1].readers > 0 {
		d.queue = append(d.queue, &revision{parsed: make(chan struct{})})
	}
	r := d.queue[len(d.queue)-1]
	r.absorb(next)
	src, wasIdle := d.source, len(d.queue) == 1
	s.mu.Unlock()

	size := len(src.text)
	for _, change := range next.changes {
		size += len(change.Text) + 1
	}
	switch {
	case !wasIdle:
	case size <= smallText:
		s.catchUp(d, r, src)
	default:
		s.parses.Go(func() { s.catchUp(d, r, src) })
	}
}

// catchUp parses a document's revisions, from the first, until none is left.
func (s *server) catchUp(d *document, r *revision, src source) {
	for r != nil {
		// The text changes first, so that it stays the editor's whatever the parser does.
		began := src.apply(r)
		before := src.file
		src.file = nil
		s.contain("parsing", func() { src = s.read(src, before, began) })

		s.mu.Lock()
		if s.documents[documentKey(src.uri)] == d { // or else it has been closed
			s.contain("publishing", func() { s.update(d, src) })
			r.snapshot = d.current
		}
		close(r.parsed)
		r = d.dequeue()
		s.mu.Unlock()
	}
}

// dequeue drops the revision that is done, and returns the next. Those whose requests were
// cancelled join the one after them.
func (d *document) dequeue() *revision {
	d.queue = slices.Delete(d.queue, 0, 1)
	for len(d.queue) > 1 && d.queue[0].readers == 0 {
		skipped, next := d.queue[0], d.queue[1]
		skipped.absorb(next)
		next.opens, next.changes = skipped.opens, skipped.changes
		d.queue = slices.Delete(d.queue, 0, 1)
	}
	if len(d.queue) == 0 {
		return nil
	}
	return d.queue[0]
}

// apply makes a revision's changes to the text, and returns the offset at which they began, or -1.
func (src *source) apply(r *revision) (began int) {
	if r.opens != nil {
		*src = *r.opens
	}
	began = -1
	if len(r.changes) > 0 && r.changes[0].Range != nil {
		began = src.beginning(r.changes[0])
	}
	src.mapper, src.version = applyChanges(src.mapper, r.changes), r.version
	return began
}

// beginning passes over what a change only sends again, as Neovim's do with a line break.
func (m mapper) beginning(change contentChange) int {
	replaced, same := m.span(*change.Range), 0
	for same < min(len(change.Text), replaced.End-replaced.Start) && change.Text[same] == m.text[replaced.Start+same] {
		same++
	}
	return replaced.Start + same
}

// promise runs on the read loop. Its result, which must be called, waits for the
// snapshot of the text as it is now.
func (s *server) promise(spelled string) func(context.Context) (*snapshot, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[documentKey(spelled)]
	r := &revision{parsed: make(chan struct{}), snapshot: d.latest()}
	if d != nil && len(d.queue) > 0 {
		r = d.queue[len(d.queue)-1]
	} else {
		close(r.parsed)
	}
	r.readers++
	return func(ctx context.Context) (*snapshot, error) {
		select {
		case <-r.parsed:
		case <-ctx.Done():
			s.mu.Lock()
			defer s.mu.Unlock()
			r.readers--
			return nil, ctx.Err()
		}
		if r.snapshot == nil {
			return nil, protocol.ErrContentModified
		}
		return r.snapshot, nil
	}
}
