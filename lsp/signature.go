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
	info := protocol.SignatureInformation{Label: strings.Join(signature.Names, " ") + " · " + signature.Meaning}
	var start uint32
	for _, name := range signature.Names {
		var label protocol.ParameterInformationLabel = protocol.String(name)
		end := start + uint32(len(name))
		if s.client.TextDocument.SignatureHelp.Information.Parameters.Offsets {
			label = protocol.ParameterInformationLabelTuple{start, end}
		}
		info.Parameters, start = append(info.Parameters, protocol.ParameterInformation{Label: label}), end+1
	}
	return &protocol.SignatureHelp{
		Signatures:      []protocol.SignatureInformation{info},
		ActiveSignature: new(uint32(0)),
		ActiveParameter: protocol.NewNullable(uint32(signature.Active)),
	}, nil
}
