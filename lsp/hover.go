package lsp

import (
	"context"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/parse/syntax"
	"snakels/solve"
)

const (
	hoverTimeout = time.Second            // how long a hover waits for the answer of a changed level
	factsTimeout = 400 * time.Millisecond // and for facts, which it can do without
)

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
	s.see(doc, syntax.Span{Start: offset, End: offset})
	if l, ok := doc.file.Without(spot); ok {
		s.tellWithout(ctx, doc, &h, spot.Case, l)
	}
	if !spot.OnLine && a.Status == solve.Solved {
		waiting, cancel := context.WithTimeout(ctx, factsTimeout)
		defer cancel()
		facts := s.facts(doc, spot.Case, spot.Case+1)[0]
		for facts == nil && sleep(waiting, factsTimeout/100) {
			facts = s.facts(doc, spot.Case, spot.Case+1)[0]
		}
		h.TellFacts(facts)
	}
	if doc.file.DependsOnTail(spot, a) {
		other := solve.TailFrees
		if doc.settings.Tail == solve.TailFrees {
			other = solve.TailBlocks
		}
		h.TellOtherTail(a, other, s.searchWithin(ctx, doc, hoverTimeout, solve.Solve, *doc.file.Cases[spot.Case].Level, other))
	}
	content := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: h.Plain()}
	if s.client.prefersMarkdown() {
		content = &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: h.Markdown()}
	}
	hover := &protocol.Hover{Contents: content}
	if h.About != nil {
		hover.Range = new(doc.rangeOf(*h.About))
	}
	return hover, nil
}

// tellWithout compares case i with a level that lacks one of its walls or relations.
func (s *server) tellWithout(ctx context.Context, doc *snapshot, h *ide.Hover, i int, l level.Level) {
	tail := doc.settings.Tail
	without := s.searchWithin(ctx, doc, hoverTimeout, solve.Solve, l, tail)
	a := s.answers(doc)[i] // it may have come meanwhile
	if a.Status == solve.Solved && without.Status == solve.Solved {
		a.Routes = s.searchWithin(ctx, doc, factsTimeout, solve.Routes, *doc.file.Cases[i].Level, tail).Routes
		without.Routes = s.searchWithin(ctx, doc, factsTimeout, solve.Routes, l, tail).Routes
	}
	h.TellWithout(a, without)
}

type searchFunc func(context.Context, level.Level, solve.Options) (solve.Result, error)

// searchWithin returns the zero Result if the search takes too long.
func (s *server) searchWithin(ctx context.Context, doc *snapshot, timeout time.Duration, search searchFunc, l level.Level, tail solve.Tail) solve.Result {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	result, _ := s.runNow(ctx, doc, func(ctx context.Context, opts solve.Options) (solve.Result, error) {
		opts.Tail = tail
		return search(ctx, l, opts)
	})
	return result
}
