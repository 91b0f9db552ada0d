package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"snakels/internal/files"
)

// stopSignals lists the signals that stop a command. One that was ignored when we
// started, as under nohup, is caught and dropped instead: it still does nothing to us,
// and a solution does not inherit it as ignored.
var stopSignals = sync.OnceValue(func() []os.Signal {
	return slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGTERM}, func(s os.Signal) bool {
		ignored := signal.Ignored(s)
		if ignored {
			signal.Notify(make(chan os.Signal, 1), s)
		}
		return ignored
	})
})

// interruptible makes a signal cancel the context instead of killing us, so that we can
// wipe the progress line or end a solution.
func interruptible(ctx context.Context) (_ context.Context, stop func()) {
	return signal.NotifyContext(ctx, stopSignals()...)
}

// guardWrites makes a signal remove our temporary files before it ends us, until stop is called.
func guardWrites() (stop func()) {
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, stopSignals()...)
	go func() {
		defer close(stopped)
		if _, signalled := <-signals; signalled {
			files.Abandon()
			os.Exit(int(statusInterrupted))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
		<-stopped
	}
}
