package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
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

// guardWrites puts a signal off until stop is called, so that it leaves no temporary file behind.
func guardWrites() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, stopSignals()...)
	return func() {
		if signal.Stop(signals); len(signals) > 0 {
			os.Exit(int(statusInterrupted))
		}
	}
}
