package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"snakels/parse"
)

// tokenLegend has a type for each section and then one for headers. They are
// standard types, so every theme has colours for them.
var tokenLegend = protocol.SemanticTokensLegend{
	TokenTypes:     []string{parse.Snake: "function", parse.Beans: "string", parse.Relations: "type", parse.Walls: "comment", headerToken: "keyword"},
	TokenModifiers: []string{},
}

const headerToken = 4

func (*server) semanticTokens(_ context.Context, doc *snapshot, _ *none) (*protocol.SemanticTokens, error) {
	data := []uint32{}
	var previous protocol.Position
	add := func(tokenType int, numbers ...parse.Number) {
		for _, n := range numbers {
			if n.Start == n.End {
				continue
			}
			r := doc.rangeOf(n.Span)
			if r.Start.Line != previous.Line {
				previous.Character = 0
			}
			data = append(data, r.Start.Line-previous.Line, r.Start.Character-previous.Character, r.End.Character-r.Start.Character, uint32(tokenType), 0)
			previous = r.Start
		}
	}
	add(headerToken, doc.file.Count)
	for _, c := range doc.file.Cases {
		add(headerToken, c.Header[:]...)
		for section, pairs := range c.Lines {
			for _, p := range pairs {
				add(section, p[0], p[1])
			}
		}
	}
	return &protocol.SemanticTokens{Data: data}, nil
}
