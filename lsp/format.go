package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

type formatParams struct {
	Options struct {
		Explain bool `json:"explain"` // the user asked, so a refusal is told every time
	} `json:"options"`
}

// formatting never fails, since that would block a save.
func (s *server) formatting(_ context.Context, doc *snapshot, params *formatParams) ([]protocol.TextEdit, error) {
	edits, refusal := doc.file.Format()
	if s.isNewRefusal(doc, refusal.Kind) || params.Options.Explain && refusal.Kind != "" {
		s.showMessage(protocol.MessageTypeWarning, doc.name()+" is not formatted: "+refusal.Why)
	}
	return doc.textEdits(edits), nil
}

// isNewRefusal reports whether formatting is refused for another reason than the last time.
// Format-on-save would otherwise repeat the same message at every save.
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
