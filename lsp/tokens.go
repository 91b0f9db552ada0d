package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
	"snakels/parse/syntax"
)

// tokenLegend has a type for each section and then one for headers. They are
// standard types, so every theme has colours for them.
var tokenLegend = protocol.SemanticTokensLegend{
	TokenTypes:     []string{syntax.Snake: "function", syntax.Beans: "string", syntax.Relations: "type", syntax.Walls: "comment", ide.HeaderToken: "keyword"},
	TokenModifiers: []string{},
}

func (*server) semanticTokens(_ context.Context, doc *snapshot, _ *none) (*protocol.SemanticTokens, error) {
	data := []uint32{}
	var previous protocol.Position
	for at, kind := range doc.file.Tokens() {
		if at.Start > maxDecorated {
			break
		}
		r := doc.rangeOf(at)
		if r.Start.Line != previous.Line {
			previous.Character = 0
		}
		data = append(data, r.Start.Line-previous.Line, r.Start.Character-previous.Character, r.End.Character-r.Start.Character, uint32(kind), 0)
		previous = r.Start
	}
	return &protocol.SemanticTokens{Data: data}, nil
}
