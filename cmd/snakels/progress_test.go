package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyForLongWorkAndWipesItself(t *testing.T) {
	for work, want := range map[time.Duration]string{
		100 * time.Millisecond: "",
		600 * time.Millisecond: "\r\x1b[Kworking\r\x1b[Kworking\r\x1b[K",
	} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			stop := refreshLine(&screen, 7, func() string { return "working hard" })
			time.Sleep(work) // on the test's own clock
			if stop(); screen.String() != want {
				t.Errorf("after %v: %q", work, &screen)
			}
		})
	}
}
