package lsp

import (
	"context"
	"fmt"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/schedule"
	"snakels/internal/text"
)

// showProgress reports on a long search, and lets the user cancel it, until ctx ends.
func (s *server) showProgress(ctx context.Context, title string, search *schedule.Search) {
	if !s.client.Window.WorkDoneProgress {
		return
	}
	token := protocol.String(fmt.Sprint("snakels-", s.progresses.Add(1)))
	defer s.onCancel(token, func() { s.pool.GiveUp(search) })()
	if s.call(protocol.MethodWindowWorkDoneProgressCreate, &protocol.WorkDoneProgressCreateParams{Token: token}, nil) != nil {
		return
	}
	// The protocol package leaves each Kind for us to fill.
	send := func(value any) {
		s.notify(protocol.MethodProgress, &protocol.ProgressParams{Token: token, Value: asJSON(value)})
	}
	send(&protocol.WorkDoneProgressBegin{Kind: "begin", Title: "Solving " + title, Cancellable: new(true)})
	defer send(&protocol.WorkDoneProgressEnd{Kind: "end"})
	for shown := 0; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(250 * time.Millisecond):
		}
		if bound := search.AtLeast(); bound > shown {
			shown = bound
			send(&protocol.WorkDoneProgressReport{Kind: "report", Cancellable: new(true), Message: new("at least " + text.Count(bound, "step"))})
		}
	}
}

func (s *server) cancelProgress(params *protocol.WorkDoneProgressCancelParams) error {
	s.cancel(params.Token)
	return nil
}
