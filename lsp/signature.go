package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"
)

// signatureHelp puts the meaning in the label, the only part that every editor shows.
func (s *server) signatureHelp(_ context.Context, doc *snapshot, params *positionParams) (*protocol.SignatureHelp, error) {
	signature, ok := doc.file.Signature(doc.offset(params.Position))
	if !ok || !doc.served {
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
