package lsp

import (
	"context"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"snakels/internal/ide"
)

func (s *server) outline(doc *snapshot) []protocol.DocumentSymbol {
	return convert(doc.file.Outline(), func(c ide.Symbol) protocol.DocumentSymbol {
		symbol := doc.symbol(c, s.client.caseKind())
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
		return s.outline(doc), nil
	}
	flat := []protocol.SymbolInformation{}
	add := func(symbol protocol.DocumentSymbol, container *string) {
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: symbol.Kind, ContainerName: container},
			Location:              protocol.Location{URI: uri.URI(doc.uri), Range: symbol.Range},
		})
	}
	for _, c := range s.outline(doc) {
		add(c, nil)
		for _, section := range c.Children {
			add(section, &c.Name)
		}
	}
	return flat, nil
}

// foldingRanges folds cases and their sections, or only cases past the client's rangeLimit.
func (s *server) foldingRanges(_ context.Context, doc *snapshot, _ *none) ([]protocol.FoldingRange, error) {
	cases, all := []protocol.FoldingRange{}, []protocol.FoldingRange{}
	add := func(folds *[]protocol.FoldingRange, symbol ide.Symbol) {
		if r := doc.rangeOf(symbol.Span); r.Start.Line < r.End.Line {
			*folds = append(*folds, protocol.FoldingRange{StartLine: r.Start.Line, EndLine: r.End.Line})
		}
	}
	for _, c := range doc.file.Outline() {
		add(&cases, c)
		add(&all, c)
		for _, section := range c.Sections {
			add(&all, section)
		}
	}
	if most := s.client.TextDocument.FoldingRange.Limit; most > 0 && len(all) > most {
		return cases[:min(most, len(cases))], nil
	}
	return all, nil
}
