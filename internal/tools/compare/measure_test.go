package main

import (
	"testing"
	"time"
)

func TestRow(t *testing.T) {
	const ms = time.Millisecond
	baseline := series{times: []time.Duration{6000 * ms}, peak: 150 << 20, answers: "21 -1"}
	allCores := series{times: []time.Duration{90 * ms, 3 * ms, 4 * ms}, peak: 9 << 20, answers: "21 -1"}
	oneCore := series{times: []time.Duration{6 * ms}, peak: 8 << 20, answers: "21 -1"}
	got, err := row(baseline, allCores, oneCore)
	if want := "6.0 s | 4.0 ms | 1500× | 6.0 ms | 1000× | 9 MB | 150 MB"; got != want || err != nil {
		t.Errorf("got %q, error %v, want %q", got, err, want)
	}
	oneCore.answers = "21 7"
	if got, err := row(baseline, allCores, oneCore); err == nil {
		t.Errorf("a wrong answer was timed: %s", got)
	}
}
