package lsp

import (
	"context"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/answer"
	"snakels/internal/english"
	"snakels/internal/pool"
	"snakels/parse"
	"snakels/solve"
)

// blink is how long a view waits for answers that are about to land, rather than
// flash "Solving…" at every keystroke.
const blink = 25 * time.Millisecond

func (s *server) codeLenses(ctx context.Context, doc *snapshot, _ *none) ([]protocol.CodeLens, error) {
	patience := blink
	// A client that cannot be told to ask again gets the answers in this reply. If it
	// edits meanwhile, they are those of the text that it now shows.
	for asked := (*snapshot)(nil); !s.client.Workspace.CodeLens.Refresh && doc.served && doc != asked; {
		if err := s.pool.Await(ctx, doc.searches, pool.Answered); err != nil {
			return nil, err
		}
		asked, doc, patience = doc, s.snapshotOf(doc.uri), time.Second
	}
	s.awaitBriefly(ctx, doc.searches, patience)

	lenses := make([]protocol.CodeLens, len(doc.file.Cases))
	for i, title := range doc.titles(s.pool.Results(doc.searches)) {
		header := doc.file.Cases[i].HeaderSpan()
		header.End = min(header.End, doc.wholeLines(point(header.Start)).End) // a lens may span only one line
		lenses[i] = protocol.CodeLens{Range: doc.rangeOf(header), Command: doc.solveCommand(title, i)}
	}
	return lenses, nil
}

func (s *server) awaitBriefly(ctx context.Context, searches []*pool.Search, patience time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_ = s.pool.Await(ctx, searches, pool.Explained) // what is late shows as it stands
}

// titles words the state of each case.
func (doc *snapshot) titles(results []solve.Result) []string {
	errors := make([]int, len(results)+1)
	for _, d := range doc.file.Diagnostics {
		if d.Code.Severity() == parse.Error {
			errors[d.Case]++
		}
	}
	titles := make([]string, len(results))
	for i, r := range results {
		switch {
		case errors[i+1] > 0:
			titles[i] = "Fix " + english.Count(errors[i+1], "error") + " to solve"
		case r.Status == "":
			titles[i] = "Solving…"
		default:
			titles[i] = answer.Title(r)
		}
	}
	return titles
}
