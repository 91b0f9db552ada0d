package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

// formatting never fails, since that would block a save.
func (s *server) formatting(_ context.Context, doc *snapshot, _ *none) ([]protocol.TextEdit, error) {
	edits, refusal := doc.file.Format()
	if s.isNewRefusal(doc, refusal.Kind) {
		s.showMessage(protocol.MessageTypeWarning, doc.name()+" is not formatted: "+refusal.Why)
	}
	return doc.textEdits(edits), nil
}

// isNewRefusal lets a kind of refusal be given once in a row: a request does not say whether
// the user made it, or each save of a level that is being typed does.
func (s *server) isNewRefusal(doc *snapshot, kind string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[documentKey(doc.uri)]
	if d == nil || d.unformatted == kind {
		return false
	}
	d.unformatted = kind
	return kind != ""
}
