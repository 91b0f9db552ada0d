package lsp

import (
	"context"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/ide"
	"snakels/internal/schedule"
)

// answerGrace is how long a view waits for answers that are nearly ready, rather than
// flash "Solving…" at every keystroke.
const answerGrace = 25 * time.Millisecond

func (s *server) codeLenses(ctx context.Context, doc *snapshot, _ *none) ([]protocol.CodeLens, error) {
	timeout := answerGrace
	// A client without codeLens refresh will not ask again, so the reply waits for every
	// answer. If the text changes meanwhile, it waits for those of the new text.
	for asked := (*snapshot)(nil); !s.client.Workspace.CodeLens.Refresh && doc.served && doc != asked; {
		if err := s.pool.Await(ctx, doc.searches, schedule.Answered); err != nil {
			return nil, err
		}
		asked, doc, timeout = doc, s.snapshotOf(doc.uri), time.Second
	}
	s.awaitAtMost(ctx, doc.searches, timeout)

	lenses := make([]protocol.CodeLens, len(doc.file.Cases))
	for i, a := range s.answers(doc) {
		lenses[i] = protocol.CodeLens{Range: doc.rangeOf(doc.file.LensSpan(i)), Command: doc.solveCommand(a.Title, i)}
	}
	return lenses, nil
}

func (s *server) awaitAtMost(ctx context.Context, searches []*schedule.Search, timeout time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	_ = s.pool.Await(ctx, searches, schedule.Explained) // a search that is late shows as "Solving…"
}

// awaitCase puts the search of the case that the user is looking at first, and waits for it.
func (s *server) awaitCase(ctx context.Context, doc *snapshot, i int, timeout time.Duration) {
	s.pool.Select(doc.searches[i])
	s.awaitAtMost(ctx, doc.searches[i:i+1], timeout)
}

func (s *server) answers(doc *snapshot) []ide.Answer {
	return doc.file.Answers(s.pool.Results(doc.searches))
}
