package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"snakels/internal/report"
)

// showProgress keeps a line of stderr up to date until the returned function is
// called. Quick work shows nothing, and nor does a stderr that is no terminal.
// describe is called from another goroutine.
func showProgress(describe func() string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	columns, _, err := term.GetSize(int(os.Stderr.Fd()))
	if err != nil || columns < 2 {
		columns = 80
	}
	return refreshLine(os.Stderr, columns-1, describe)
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
