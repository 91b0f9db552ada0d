package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

type positionParams struct {
	Position protocol.Position `json:"position"`
}

type referenceParams struct {
	positionParams
	Context protocol.ReferenceContext `json:"context"`
}

func (*server) definition(_ context.Context, doc *snapshot, params *positionParams) ([]protocol.Location, error) {
	return convert(doc.file.Definition(doc.offset(params.Position)), doc.location), nil
}

func (*server) references(_ context.Context, doc *snapshot, params *referenceParams) ([]protocol.Location, error) {
	offset := doc.offset(params.Position)
	found := doc.file.References(offset)
	if params.Context.IncludeDeclaration {
		found = append(doc.file.Definition(offset), found...)
	}
	return convert(found, doc.location), nil
}
