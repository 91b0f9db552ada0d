package lsp

import (
	"context"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
)

func (s *server) symbols(_ context.Context, doc *snapshot, _ *none) (any, error) {
	if !s.client.TextDocument.DocumentSymbol.Hierarchical {
		return convert(doc.file.Outline(), func(o ide.Symbol) protocol.SymbolInformation {
			base := protocol.BaseSymbolInformation{Name: o.Name, Kind: s.client.kindOf(o), ContainerName: orNil(o.Case)}
			return protocol.SymbolInformation{BaseSymbolInformation: base, Location: doc.location(o.Span)}
		}), nil
	}
	cases := []protocol.DocumentSymbol{}
	for _, o := range doc.file.Outline() {
		list := &cases
		if o.Case != "" {
			list = &cases[len(cases)-1].Children
		}
		*list = append(*list, protocol.DocumentSymbol{
			Name: o.Name, Detail: orNil(o.Detail), Kind: s.client.kindOf(o), Range: doc.rangeOf(o.Span), SelectionRange: doc.rangeOf(o.Heading),
		})
	}
	return cases, nil
}

func orNil(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// foldingRanges folds cases and their sections, or only cases past the client's rangeLimit.
func (s *server) foldingRanges(_ context.Context, doc *snapshot, _ *none) ([]protocol.FoldingRange, error) {
	cases, all := []protocol.FoldingRange{}, []protocol.FoldingRange{}
	for _, o := range doc.file.Outline() {
		if r := doc.rangeOf(o.Span); r.Start.Line < r.End.Line {
			fold := protocol.FoldingRange{StartLine: r.Start.Line, EndLine: r.End.Line}
			if all = append(all, fold); o.Case == "" {
				cases = append(cases, fold)
			}
		}
	}
	if most := s.client.TextDocument.FoldingRange.Limit; most > 0 && len(all) > most {
		return cases[:min(most, len(cases))], nil
	}
	return all, nil
}
