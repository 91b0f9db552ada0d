package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"snakels/internal/testkit/randlevel"
)

func TestHuntIsSeededAndClimbs(t *testing.T) {
	find := func(tries int) (text []byte, work int) {
		h := hunt{seed: 3, levels: 1, length: 3, tries: tries}
		var out bytes.Buffer
		if err := h.run(&out, io.Discard); err != nil {
			t.Fatal(err)
		}
		levels, err := randlevel.Levels(out.Bytes())
		if err != nil || len(levels) != 1 {
			t.Fatalf("%d levels, error %v", len(levels), err)
		}
		return out.Bytes(), h.work(levels[0])
	}
	_, start := find(0)
	first, end := find(60)
	if end < 2*start {
		t.Errorf("the work went from %d to %d", start, end)
	}
	if again, _ := find(60); !bytes.Equal(first, again) {
		t.Errorf("one seed found two levels:\n%s\n%s", first, again)
	}
}

func TestHuntRefusesBadFlags(t *testing.T) {
	for want, h := range map[string]hunt{"-length": {length: 9}, "missing.in": {from: "missing.in"}} {
		if err := h.run(io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one about %s", err, want)
		}
	}
}
