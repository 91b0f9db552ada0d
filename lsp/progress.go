package lsp

import (
	"context"
	"fmt"
	"time"

	"go.lsp.dev/protocol"

	"snakels/internal/schedule"
	"snakels/internal/text"
)

// progressInterval is the time between two reports, and before a search gets any.
const progressInterval = 250 * time.Millisecond

// showProgress reports on a case's search if it is long, until ctx ends.
func (s *server) showProgress(ctx context.Context, title string, search *schedule.Search) {
	if !sleep(ctx, progressInterval) {
		return
	}
	s.report(ctx, "Solving "+title, func() { s.pool.GiveUp(search) }, func() string {
		if bound := search.AtLeast(); bound > 0 {
			return "at least " + text.Count(bound, "step")
		}
		return ""
	})
}

// report shows some work's latest message, and lets the user cancel the work, until ctx ends.
func (s *server) report(ctx context.Context, title string, cancel context.CancelFunc, message func() string) {
	if !s.client.Window.WorkDoneProgress {
		return
	}
	token := protocol.String(fmt.Sprint("snakels-", s.progresses.Add(1)))
	s.cancels.Store(token, cancel)
	defer s.cancels.Delete(token)
	if s.call(protocol.MethodWindowWorkDoneProgressCreate, &protocol.WorkDoneProgressCreateParams{Token: token}, nil) != nil {
		return
	}
	// The protocol package leaves each Kind for us to fill.
	send := func(value any) {
		s.notify(protocol.MethodProgress, &protocol.ProgressParams{Token: token, Value: asJSON(value)})
	}
	send(&protocol.WorkDoneProgressBegin{Kind: "begin", Title: title, Cancellable: new(true)})
	defer send(&protocol.WorkDoneProgressEnd{Kind: "end"})
	for shown := ""; sleep(ctx, progressInterval); {
		if latest := message(); latest != shown {
			shown = latest
			send(&protocol.WorkDoneProgressReport{Kind: "report", Cancellable: new(true), Message: &latest})
		}
	}
}

// sleep returns false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

func (s *server) cancelProgress(params *protocol.WorkDoneProgressCancelParams) error {
	s.cancel(params.Token)
	return nil
}
