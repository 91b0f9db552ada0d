package lsp

import (
	"context"

	"go.lsp.dev/protocol"
)

func (s *server) hover(ctx context.Context, doc *snapshot, params *protocol.HoverParams) (*protocol.Hover, error) {
	offset := doc.offset(params.Position)
	spot, ok := doc.file.SpotAt(offset)
	if !ok {
		return nil, nil
	}
	if !spot.OnLine {
		s.awaitBriefly(ctx, doc.searches[spot.Case:spot.Case+1], 4*blink)
	}
	h := doc.file.Hover(offset, spot, s.answers(doc)[spot.Case])
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: h.Heading + "\n" + h.Drawing}
	if s.client.prefersMarkdown() {
		content = &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: "**" + h.Heading + "**\n```text\n" + h.Drawing + "```"}
	}
	hover := &protocol.Hover{Contents: content}
	if h.About != nil {
		hover.Range = new(doc.rangeOf(*h.About))
	}
	return hover, nil
}
