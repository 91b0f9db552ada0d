package lsp

import (
	"context"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/level"
	"snakels/solve"
)

// hoverTimeout is how long a hover waits for the answer of a changed level.
const hoverTimeout = time.Second

func (s *server) hover(ctx context.Context, doc *snapshot, params *positionParams) (*protocol.Hover, error) {
	offset := doc.offset(params.Position)
	spot, ok := doc.file.SpotAt(offset)
	if !ok {
		return nil, nil
	}
	if !spot.OnLine {
		s.awaitCase(ctx, doc, spot.Case, 4*answerGrace)
	}
	a := s.answers(doc)[spot.Case]
	h := doc.file.Hover(offset, spot, a)
	if l, ok := doc.file.Without(spot); ok {
		without := s.solveForHover(ctx, doc, l, doc.settings.Tail)
		h.TellWithout(s.answers(doc)[spot.Case], without) // the case's own answer may have come meanwhile
	}
	if doc.file.DependsOnTail(spot, a) {
		other := solve.TailFrees
		if doc.settings.Tail == solve.TailFrees {
			other = solve.TailBlocks
		}
		h.TellOtherTail(a, other, s.solveForHover(ctx, doc, *doc.file.Cases[spot.Case].Level, other))
	}
	prose := strings.Join(append([]string{h.Heading}, h.Notes...), "\n")
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: prose + "\n" + h.Drawing}
	if s.client.prefersMarkdown() {
		prose = strings.Join(append([]string{"**" + h.Heading + "**"}, h.Notes...), "\n\n")
		content = &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: prose + "\n```text\n" + h.Drawing + "```"}
	}
	hover := &protocol.Hover{Contents: content}
	if h.About != nil {
		hover.Range = new(doc.rangeOf(*h.About))
	}
	return hover, nil
}

// solveForHover returns the zero Result if the search takes too long.
func (s *server) solveForHover(ctx context.Context, doc *snapshot, l level.Level, tail solve.Tail) solve.Result {
	ctx, cancel := context.WithTimeout(ctx, hoverTimeout)
	defer cancel()
	result, _ := s.runNow(ctx, doc, func(ctx context.Context, opts solve.Options) (solve.Result, error) {
		opts.Tail = tail
		return solve.Solve(ctx, l, opts)
	})
	return result
}
