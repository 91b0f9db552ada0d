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
	if n := len(d.waiting); n == 0 || d.waiting[n-1].readers > 0 || d.waiting[n-1] == d.parsing {
		d.waiting = append(d.waiting, &revision{parsed: make(chan struct{})})
	}
	d.waiting[len(d.waiting)-1].absorb(next)
	size, busy := len(d.source.text), d.busy
	d.busy = true
	s.mu.Unlock()

	for _, change := range next.changes {
		size += len(change.Text) + 1
	}
	switch {
	case busy:
	case size <= smallText:
		s.catchUp(d)
	default:
		s.parses.Go(func() { s.catchUp(d) })
	}
}

// catchUp parses a document's revisions until none is left.
func (s *server) catchUp(d *document) {
	for {
		r, src := s.nextRevision(d)
		if r == nil {
			return
		}
		s.contain("parsing", func() {
			src = s.revised(src, r)
			s.mu.Lock()
			defer s.mu.Unlock()
			if !d.closed {
				s.update(d, src)
				r.snapshot = d.current
			}
		})
		close(r.parsed)
	}
}

// nextRevision drops the one that is done, and skips those whose requests were cancelled.
func (s *server) nextRevision(d *document) (*revision, source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d.parsing != nil {
		d.waiting, d.parsing = slices.Delete(d.waiting, 0, 1), nil
	}
	for len(d.waiting) > 1 && d.waiting[0].readers == 0 {
		skipped, next := d.waiting[0], d.waiting[1]
		skipped.absorb(next)
		next.opens, next.changes = skipped.opens, skipped.changes
		d.waiting = slices.Delete(d.waiting, 0, 1)
	}
	if d.busy = len(d.waiting) > 0; d.busy {
		d.parsing = d.waiting[0]
	}
	return d.parsing, d.source
}

// revised parses the text that a revision makes.
func (src source) revised(r *revision) source {
	if r.opens != nil {
		src = *r.opens
	}
	began := -1
	if len(r.changes) > 0 && r.changes[0].Range != nil {
		began = src.beginning(r.changes[0])
	}
	src.mapper, src.version = applyChanges(src.mapper, r.changes), r.version
	src.read(began)
	return src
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
	if d != nil && len(d.waiting) > 0 {
		r = d.waiting[len(d.waiting)-1]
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
