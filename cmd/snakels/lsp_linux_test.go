package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

// BenchmarkKeystroke sends a file of 3,000 lines, in turn as an edit and as a request
// that the server only refuses. Just before each pair, another file gets ten new hard
// cases, so the solver is always busy. It reports the ratio of the median times.
func BenchmarkKeystroke(b *testing.B) {
	var hard, many []level.Level
	for _, c := range parse.Parse([]byte(cases.Read(b, "speed/adversarial.in"))).Cases {
		hard = append(hard, *c.Level)
	}
	rng := randlevel.Seeded(1)
	renewed := func(l level.Level) level.Level {
		l.Walls = slices.Clone(l.Walls)
		rng.Shuffle(len(l.Walls), func(i, j int) { l.Walls[i], l.Walls[j] = l.Walls[j], l.Walls[i] })
		return l
	}
	for strings.Count(format.File(many...), "\n") < 3000 {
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
				text := strings.Replace(format.File(many...), format.Case(many[middle]), edit.change(format.Case(renewed(many[middle]))), 1)
				send("", "textDocument/didChange", busy, format.File(hard...))
				time.Sleep(2 * time.Millisecond) // a typist's pause, in which the searches get going
				echoes = append(echoes, send(`"id":1,`, "unknown", edited, text))
				time.Sleep(2 * time.Millisecond)
				edits = append(edits, send("", "textDocument/didChange", edited, text))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(echoes), "µs/echo")
			b.ReportMetric(median(edits), "µs/edit")
			b.ReportMetric(median(edits)/median(echoes), "edit/echo")
			b.ReportMetric(s.peakMegabytes(), "peak-MB")
		})
	}
}

// BenchmarkWrongCounts edits one of 1,000 cases that each have an error: a wall too many, or
// the right counts and a wall off the board. It takes the two files in turn.
func BenchmarkWrongCounts(b *testing.B) {
	sample := format.Case(*parse.Parse([]byte(cases.Read(b, "sample.in"))).Cases[0].Level)
	s, uris := startServer(b), []string{"file:///counts.snake", "file:///cells.snake"}
	for i, broken := range []string{sample + "8 9\n", strings.TrimSpace(sample) + "00\n"} {
		s.exchange(opening(uris[i], "1000\n"+strings.Repeat(broken, 1000)), published(uris[i], 1))
	}
	var times [2][]time.Duration
	for version := 2; b.Loop(); version++ {
		for i, uri := range uris {
			line := 1 + 500*(strings.Count(sample, "\n")+1-i) + 12 // a wall of case 501
			change := fmt.Sprintf(`{"range":{"start":{"line":%d,"character":0},"end":{"line":%[1]d,"character":1}},"text":"%d"}`, line, 1+version%8)
			blank := fmt.Sprintf(`{"range":{"start":{"line":0,"character":4},"end":{"line":0,"character":4}},"text":%q}`, " ") // so that no text repeats
			times[i] = append(times[i], s.exchange(changing(uri, version, change, blank), published(uri, version)))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "µs/wrong-counts")
	b.ReportMetric(median(times[1]), "µs/right-counts")
	b.ReportMetric(median(times[0])/median(times[1]), "wrong/right")
}

// median is in microseconds.
func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2].Microseconds())
}
