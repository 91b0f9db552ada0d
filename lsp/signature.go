package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
)

// signatureHelp puts the meaning on the signature: Helix shows no parameter's documentation.
func (s *server) signatureHelp(_ context.Context, doc *snapshot, params *positionParams) (*protocol.SignatureHelp, error) {
	signature, ok := doc.file.Signature(doc.offset(params.Position))
	if !ok || !doc.served {
		return nil, nil
	}
	// Helix, which takes only Markdown, cuts off the last line. So we add a line with a no-break space.
	if slices.Equal(s.client.TextDocument.SignatureHelp.Information.Formats, []protocol.MarkupKind{protocol.MarkupKindMarkdown}) {
		signature.Meaning += "  \n\u00a0"
	}
	return &protocol.SignatureHelp{
		Signatures: []protocol.SignatureInformation{{
			Label:         strings.Join(signature.Names, " "),
			Documentation: protocol.String(signature.Meaning),
			Parameters: convert(signature.Names, func(name string) protocol.ParameterInformation {
				return protocol.ParameterInformation{Label: protocol.String(name)}
			}),
		}},
		ActiveSignature: new(uint32(0)),
		ActiveParameter: protocol.NewNullable(uint32(signature.Active)),
	}, nil
}
