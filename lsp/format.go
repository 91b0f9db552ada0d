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
	isNew := doc.of.unformatted.Swap(refusal.Kind) != refusal.Kind // or format-on-save would repeat it at every save
	if refusal.Kind != "" && (isNew || params.Options.Explain) {
		s.showMessage(protocol.MessageTypeWarning, doc.name()+" is not formatted: "+refusal.Why)
	}
	return doc.textEdits(edits), nil
}
