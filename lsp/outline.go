package lsp

import (
	"context"

	"snakels/internal/ide"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

func (doc *snapshot) outline() []protocol.DocumentSymbol {
	return convert(doc.file.Outline(), func(c ide.Symbol) protocol.DocumentSymbol {
		symbol := doc.symbol(c, protocol.SymbolKindStruct)
		for _, section := range c.Sections {
			symbol.Children = append(symbol.Children, doc.symbol(section, protocol.SymbolKindArray))
		}
		return symbol
	})
}

func (doc *snapshot) symbol(s ide.Symbol, kind protocol.SymbolKind) protocol.DocumentSymbol {
	symbol := protocol.DocumentSymbol{Name: s.Name, Kind: kind, Range: doc.rangeOf(s.Span), SelectionRange: doc.rangeOf(s.Heading)}
	if s.Detail != "" {
		symbol.Detail = &s.Detail
	}
	return symbol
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
