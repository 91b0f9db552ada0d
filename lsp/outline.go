package lsp

import (
	"context"
	"fmt"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/parse"
)

var sectionNames = [4]string{"Snake", "Beans", "Relations", "Walls"}

// outline lists the cases, and under each the sections that have lines.
func (doc *snapshot) outline() []protocol.DocumentSymbol {
	symbols := make([]protocol.DocumentSymbol, len(doc.file.Cases))
	for i, c := range doc.file.Cases {
		symbols[i] = protocol.DocumentSymbol{
			Name: fmt.Sprint("Case ", i+1), Kind: protocol.SymbolKindStruct,
			Range: doc.rangeOf(c.Span), SelectionRange: doc.rangeOf(c.HeaderSpan()),
		}
		if c.Header[0].Valid && c.Header[1].Valid {
			symbols[i].Detail = new(fmt.Sprintf("%d×%d", c.Header[0].Value, c.Header[1].Value))
		}
		for s, pairs := range c.Lines {
			if len(pairs) > 0 {
				symbols[i].Children = append(symbols[i].Children, protocol.DocumentSymbol{
					Name: sectionNames[s], Detail: new(fmt.Sprint(len(pairs))), Kind: protocol.SymbolKindArray,
					Range:          doc.rangeOf(parse.Span{Start: pairs[0][0].Start, End: pairs[len(pairs)-1][1].End}),
					SelectionRange: doc.rangeOf(pairs[0].Span()),
				})
			}
		}
	}
	return symbols
}

func (s *server) symbols(_ context.Context, doc *snapshot, _ *none) (any, error) {
	if s.client.TextDocument.DocumentSymbol.Hierarchical {
		return doc.outline(), nil
	}
	flat := []protocol.SymbolInformation{}
	add := func(symbol protocol.DocumentSymbol, container *string) {
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: container},
			Location:              protocol.Location{URI: uri.URI(doc.uri), Range: symbol.Range},
		})
	}
	for _, c := range doc.outline() {
		add(c, nil)
		for _, section := range c.Children {
			add(section, &c.Name)
		}
	}
	return flat, nil
}

func (*server) foldingRanges(_ context.Context, doc *snapshot, _ *none) ([]protocol.FoldingRange, error) {
	folds := []protocol.FoldingRange{}
	for _, c := range doc.outline() {
		for _, symbol := range append([]protocol.DocumentSymbol{c}, c.Children...) {
			if r := symbol.Range; r.Start.Line < r.End.Line {
				folds = append(folds, protocol.FoldingRange{StartLine: r.Start.Line, EndLine: r.End.Line})
			}
		}
	}
	return folds, nil
}
