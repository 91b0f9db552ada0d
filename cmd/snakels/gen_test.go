package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

func TestGenGivesTheSameFileOnEveryMachine(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	for line := range strings.Lines(projectFile(t, "cmd/snakels/testdata/gen.sums")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		words := strings.Fields(line)
		want, flags := words[0], words[1:]
		sum := sha256.Sum256([]byte(outputOf(t, "", append([]string{"gen"}, flags...)...)))
		if got := fmt.Sprintf("%x", sum[:8]); got != want {
			t.Errorf("gen %s: the hash is %s, want %s", strings.Join(flags, " "), got, want)
		}
	}
}
