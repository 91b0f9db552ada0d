package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"
)

type signatureParams struct {
	Position protocol.Position `json:"position"`
	Context  struct {
		Trigger protocol.SignatureHelpTriggerKind `json:"triggerKind"`
	} `json:"context"`
}

// signatureHelp puts the meaning in the label, the only part that every editor shows. Help
// that nobody asked for closes with its line, or it would hide that line from the next.
func (s *server) signatureHelp(_ context.Context, doc *snapshot, params *signatureParams) (*protocol.SignatureHelp, error) {
	offset, unasked := doc.offset(params.Position), params.Context.Trigger > protocol.SignatureHelpTriggerKindInvoked
	signature, ok := doc.file.Signature(offset)
	if !ok || !doc.served || unasked && doc.file.StartsLine(offset) {
		return nil, nil
	}
	return &protocol.SignatureHelp{
		Signatures: []protocol.SignatureInformation{{
			Label: strings.Join(signature.Names, " ") + " · " + signature.Meaning,
			Parameters: convert(signature.Names, func(name string) protocol.ParameterInformation {
				return protocol.ParameterInformation{Label: protocol.String(name)}
			}),
		}},
		ActiveSignature: new(uint32(0)),
		ActiveParameter: protocol.NewNullable(uint32(signature.Active)),
	}, nil
}
