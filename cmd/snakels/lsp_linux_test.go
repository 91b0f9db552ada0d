package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/layout"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

// BenchmarkKeystroke sends a file of 3,000 lines, in turn as an edit and as a request
// that the server only refuses. Just before each pair, another file gets ten new hard
// cases, so the solver is always busy. It reports the ratio of the median times.
func BenchmarkKeystroke(b *testing.B) {
	var hard, many []parse.Level
	for _, c := range parse.Parse([]byte(cases.Read(b, "speed/adversarial.in"))).Cases {
		hard = append(hard, *c.Level)
	}
	rng := randlevel.Seeded(1)
	renewed := func(l parse.Level) parse.Level {
		l.Walls = slices.Clone(l.Walls)
		rng.Shuffle(len(l.Walls), func(i, j int) { l.Walls[i], l.Walls[j] = l.Walls[j], l.Walls[i] })
		return l
	}
	for strings.Count(layout.File(many...), "\n") < 3000 {
		many = append(many, renewed(hard[len(many)%len(hard)]))
	}
	middle := len(many) / 2
	for _, edit := range []struct {
		name   string
		change func(string) string
	}{
		{"valid", func(c string) string { return c }},
		{"bad-coordinate", func(c string) string { return strings.TrimSpace(c) + "00\n" }},
		{"forgotten-count", func(c string) string { return c + "20 20\n" }},
	} {
		b.Run(edit.name, func(b *testing.B) {
			s := startServer(b)
			version := 0
			send := func(id, method, uri, text string) time.Duration {
				version++
				quoted, _ := json.Marshal(text)
				reply := fmt.Sprintf(`"version":%d,`, version)
				if id != "" {
					reply = id
				}
				return s.exchange(fmt.Sprintf(`%s"method":%q,"params":{"textDocument":{"uri":%q,"version":%d},"contentChanges":[{"text":%s}]}`,
					id, method, uri, version, quoted), reply)
			}
			const busy, edited = "file:///busy.snake", "file:///edited.snake"
			send("", "textDocument/didOpen", busy, "")
			send("", "textDocument/didOpen", edited, "")
			var echoes, edits []time.Duration
			for b.Loop() {
				for i := range hard {
					hard[i] = renewed(hard[i])
				}
				text := strings.Replace(layout.File(many...), layout.Case(many[middle]), edit.change(layout.Case(renewed(many[middle]))), 1)
				send("", "textDocument/didChange", busy, layout.File(hard...))
				time.Sleep(2 * time.Millisecond) // a typist's pause, in which the searches get going
				echoes = append(echoes, send(`"id":1,`, "unknown", edited, text))
				time.Sleep(2 * time.Millisecond)
				edits = append(edits, send("", "textDocument/didChange", edited, text))
			}
			median := func(times []time.Duration) float64 {
				slices.Sort(times)
				return float64(times[len(times)/2].Microseconds())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(echoes), "µs/echo")
			b.ReportMetric(median(edits), "µs/edit")
			b.ReportMetric(median(edits)/median(echoes), "edit/echo")
			b.ReportMetric(s.peakMegabytes(), "peak-MB")
		})
	}
}
