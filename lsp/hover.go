package lsp

import (
	"context"
	"strings"
	"time"

	"go.lsp.dev/protocol"
)

// hoverTimeout is how long a hover waits for the answer without a wall or a relation.
const hoverTimeout = time.Second

func (s *server) hover(ctx context.Context, doc *snapshot, params *positionParams) (*protocol.Hover, error) {
	offset := doc.offset(params.Position)
	spot, ok := doc.file.SpotAt(offset)
	if !ok {
		return nil, nil
	}
	if !spot.OnLine {
		s.awaitAtMost(ctx, doc.searches[spot.Case:spot.Case+1], 4*answerGrace)
	}
	h := doc.file.Hover(offset, spot, s.answers(doc)[spot.Case])
	if l, ok := doc.file.Without(spot); ok {
		waiting, cancel := context.WithTimeout(ctx, hoverTimeout)
		defer cancel()
		if without, err := s.solveInBackground(waiting, doc, l); err != nil {
			h.TellLate()
		} else {
			h.TellWithout(s.answers(doc)[spot.Case], without)
		}
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.TrimSpace(h.Heading+"\n"+h.Note) + "\n" + h.Drawing}
	if s.client.prefersMarkdown() {
		prose := strings.TrimSpace("**" + h.Heading + "**\n\n" + h.Note)
		content = &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: prose + "\n```text\n" + h.Drawing + "```"}
	}
	hover := &protocol.Hover{Contents: content}
	if h.About != nil {
		hover.Range = new(doc.rangeOf(*h.About))
	}
	return hover, nil
}
