package lsp

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/answer"
	"snakels/parse/syntax"
)

// announce is the loop that publishes the diagnostics that come from searches and answer
// files, and asks the client to refresh its lenses, hints and boards. It sleeps between
// rounds, so that a thousand answers make a few messages.
func (s *server) announce() {
	const minSleep = 20 * time.Millisecond
	for {
		select {
		case <-s.wake:
		case <-s.ctx.Done():
			return
		}
		start := time.Now()
		s.contain("announcing", s.announceOnce)
		sleep(s.ctx, max(minSleep, 4*time.Since(start)))
	}
}

func (s *server) wakeAnnouncer() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// refreshViews has the client ask again for whatever shows an answer.
func (s *server) refreshViews() {
	s.mu.Lock()
	s.outdated = true
	s.mu.Unlock()
	s.wakeAnnouncer()
}

// didTouchFiles handles didSave and didChangeWatchedFiles: an answer file may have changed.
func (s *server) didTouchFiles(*none) error {
	s.wakeAnnouncer()
	return nil
}

func (s *server) announceOnce() {
	s.mu.Lock()
	documents, outdated := slices.Collect(maps.Values(s.documents)), s.outdated
	s.outdated = false
	s.mu.Unlock()

	for _, d := range documents {
		s.announceDocument(d, outdated)
	}
	if outdated && s.client.Workspace.CodeLens.Refresh {
		s.tell(protocol.MethodWorkspaceCodeLensRefresh, nil)
	}
	if outdated && s.client.Workspace.InlayHint.Refresh {
		s.tell(protocol.MethodWorkspaceInlayHintRefresh, nil)
	}
}

func (s *server) announceDocument(d *document, outdated bool) {
	s.mu.Lock()
	doc := d.current
	s.mu.Unlock()
	if !doc.served {
		return
	}
	stored := s.answerFile(doc)
	searched := answer.Diagnose(doc.file.File, s.pool.Results(doc.searches), stored)

	s.mu.Lock()
	defer s.mu.Unlock()
	d.stored = stored
	if d.current == doc && (!reflect.DeepEqual(searched, d.searched) || doc.newHints || outdated && s.pushesAnswers(doc)) {
		s.publish(d, searched)
	}
	if (outdated || doc.newFacts) && d.hasBoard.Load() {
		s.notify(methodBoardChanged, map[string]string{"uri": doc.uri})
	}
	doc.newHints, doc.newFacts = false, false
	for i := doc.onScreen.First; i < doc.onScreen.End; i++ {
		if doc.settings.noEffect && len(doc.file.Cases[i].Lines[syntax.Relations]) > 0 {
			s.review(doc.ctx, doc, i)
		}
	}
}
