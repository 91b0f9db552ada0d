package main

import (
	"testing"
	"time"
)

func TestRow(t *testing.T) {
	const ms = time.Millisecond
	baseline := series{[]time.Duration{6000 * ms}, 150 << 20, "21 -1"}
	allCores := series{[]time.Duration{90 * ms, 3 * ms, 4 * ms}, 9 << 20, "21 -1"}
	oneCore := series{[]time.Duration{6 * ms}, 8 << 20, "21 -1"}
	got, err := row(baseline, allCores, oneCore)
	if want := "6.0 s | 4.0 ms | 1500× | 6.0 ms | 1000× | 9 MB | 150 MB"; got != want || err != nil {
		t.Errorf("got %q, error %v, want %q", got, err, want)
	}
	oneCore.answers = "21 7"
	if got, err := row(baseline, allCores, oneCore); err == nil {
		t.Errorf("a wrong answer was timed: %s", got)
	}
}
