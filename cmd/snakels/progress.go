package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"snakels/internal/report"
)

// withProgress keeps a line of stderr up to date, and is [interruptible] so that Ctrl-C wipes it,
// until stop is called. Quick work shows nothing, and nor does a stderr that is no terminal.
// describe is called from another goroutine.
func withProgress(ctx context.Context, describe func() string) (_ context.Context, stop func()) {
	ctx, restore := interruptible(ctx)
	if !isTerminal(os.Stderr) {
		return ctx, restore
	}
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || columns < 2 {
		columns = 80
	}
	wipe := refreshLine(os.Stderr, columns-1, describe)
	return ctx, func() {
		wipe()
		restore()
	}
}

func refreshLine(w io.Writer, columns int, describe func() string) (stop func()) {
	const eraseLine = "\r\x1b[K"
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		tick := time.NewTicker(250 * time.Millisecond)
		defer tick.Stop()
		for leftOver := ""; ; leftOver = eraseLine {
			select {
			case <-tick.C:
				fmt.Fprintf(w, "%s%.*s", eraseLine, columns, report.Printable(describe()))
			case <-stopping:
				fmt.Fprint(w, leftOver)
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
