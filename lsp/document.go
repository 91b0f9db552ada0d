package lsp

import (
	"cmp"
	"context"
	"net/url"
	"path"
	"strings"
	"sync/atomic"

	"go.lsp.dev/uri"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/internal/schedule"
	"snakels/parse/syntax"
)

// A source is one version of a document's text.
type source struct {
	mapper
	uri     string // as the client spells it
	version int32
	// A document is ours if its language or name declares it, or once its content
	// has been recognised. Only then is there a file, and not after a parse that panicked.
	declared, recognised bool
	file                 *ide.File
}

// read parses the text. before is the file of the version before, if there is one, and began
// the offset in it at which the edits began, or -1.
func (src source) read(before *ide.File, began int) source {
	if !src.declared && !src.recognised {
		src.recognised = detect.Recognise([]byte(src.text[:min(len(src.text), detect.Prefix+1)]))
	}
	switch {
	case before != nil:
		src.file = before.Edited(src.index, began)
	case src.declared || src.recognised:
		src.file = ide.Open(src.index)
	}
	return src
}

// A snapshot is all that a request needs of a document.
type snapshot struct {
	source
	of       *document
	ctx      context.Context // ends when the next snapshot replaces this one
	served   bool
	settings settings
	searches []*schedule.Search // one a case, nil where the case has errors

	// Only these change, under the server's lock.
	tasks map[any]any // each a *task
	reviews
}

func unserved() *snapshot {
	return &snapshot{of: &document{}, ctx: context.Background(), source: source{mapper: newMapper("", false), file: ide.Empty()}}
}

// A document is an open text and what the client has been told of it. The
// server's lock guards what is not atomic.
type document struct {
	source  source // as last parsed
	current *snapshot
	outdate func() // ends the context of current

	stored      *answer.File        // its answer file, when last looked at
	searched    []syntax.Diagnostic // the published diagnostics that came from searches
	unformatted atomic.Value        // why formatting was last refused
	hasBoard    atomic.Bool         // whether the client has asked for its board
}

// parseURI also takes Neovim's spelling of a network path, file:////server/share.
func parseURI(spelled string) (uri.URI, error) {
	if share, ok := strings.CutPrefix(spelled, "file:////"); ok {
		spelled = "file://" + strings.TrimLeft(share, "/")
	}
	return uri.Parse(spelled)
}

// documentKey is the same for every spelling of a URI.
func documentKey(spelled string) string {
	if parsed, err := parseURI(spelled); err == nil {
		return string(parsed)
	}
	return spelled
}

func (src *source) name() string {
	name, _ := url.PathUnescape(path.Base(src.uri))
	return cmp.Or(name, src.uri)
}

// diskPath is "" for a document that is no file.
func (src *source) diskPath() string {
	if parsed, err := parseURI(src.uri); err == nil && parsed.IsFile() {
		return parsed.FsPath()
	}
	return ""
}

// snapshotOf gives an empty snapshot for a document that is not open.
func (s *server) snapshotOf(spelled string) *snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if d := s.documents[documentKey(spelled)]; d != nil {
		return d.current
	}
	return unserved()
}

// update gives a document its next snapshot, under the lock. The searches of cases
// that did not change carry over.
func (s *server) update(d *document, src source) {
	old, next := d.current, unserved()
	d.source = src
	if src.file != nil && (src.declared || s.settings.detect) {
		next = &snapshot{source: src, served: true, settings: s.settings, tasks: map[any]any{}}
		levels := make([]*level.Level, len(src.file.Cases))
		for i := range levels {
			levels[i] = src.file.Cases[i].Level
		}
		next.searches = s.pool.Want(src.name(), levels, s.settings.Config)
		next.inherit(old)
	}
	d.outdate()
	next.ctx, d.outdate = context.WithCancel(s.ctx)
	d.current, next.of = next, d
	switch {
	case next.served:
		s.publish(d, answer.Diagnose(next.file.File, s.pool.Results(next.searches), d.stored))
	case old.served:
		s.clearDiagnostics(old.uri)
	}
	s.pool.Release(old.searches)
	if i, ok := next.file.EditedCase(); ok {
		s.pool.Select(next.searches[i])
	}
	s.wakeAnnouncer()
}
