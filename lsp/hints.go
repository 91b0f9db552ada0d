package lsp

import (
	"context"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
	"snakels/internal/schedule"
)

// maxDecorated is how many bytes of text get inlay hints or semantic tokens in one reply.
// The reply is many times that size, and some editors ask for a whole file.
const maxDecorated = 1 << 20

type hintParams struct {
	Range protocol.Range `json:"range"`
}

func (s *server) inlayHints(ctx context.Context, doc *snapshot, params *hintParams) ([]protocol.InlayHint, error) {
	visible := doc.span(params.Range)
	s.see(doc, visible)
	visible.End = min(visible.End, visible.Start+maxDecorated)
	searches := convert(doc.file.HeadersIn(visible), func(i int) *schedule.Search { return doc.searches[i] })
	s.pool.Hasten(searches)
	want := ide.HintKinds{Header: doc.settings.hintHeader, Roles: doc.settings.hintRoles}
	if doc.settings.hintAnswers && !s.client.keepsOldHints() {
		timeout := answerGrace
		if !s.client.Workspace.InlayHint.Refresh {
			timeout = time.Second // it will not ask again, but a longer wait would hold up the other hints
		}
		s.awaitAtMost(ctx, searches, timeout)
		want.Answers = s.answers(doc)
	}
	return convert(doc.file.Hints(visible, want), doc.inlayHint), nil
}

func (doc *snapshot) inlayHint(h ide.Hint) protocol.InlayHint {
	hint := protocol.InlayHint{Position: doc.position(h.Offset), Label: protocol.String(h.Label)}
	if h.Names {
		hint.Kind, hint.PaddingRight = protocol.InlayHintKindParameter, new(true)
	} else {
		hint.PaddingLeft = new(true)
	}
	return hint
}
