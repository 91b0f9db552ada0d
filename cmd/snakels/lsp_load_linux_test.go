package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
)

const loadURI = "file:///load.snake"

func opening(uri, text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`"method":"textDocument/didOpen","params":{"textDocument":{"uri":%q,"languageId":"snake","version":1,"text":%s}}`, uri, quoted)
}

func changing(uri string, version int, changes ...string) string {
	return fmt.Sprintf(`"method":"textDocument/didChange","params":{"textDocument":{"uri":%q,"version":%d},"contentChanges":[%s]}`,
		uri, version, strings.Join(changes, ","))
}

func spaceAt(line, column int) string {
	return fmt.Sprintf(`{"range":{"start":{"line":%d,"character":%d},"end":{"line":%[1]d,"character":%[2]d}},"text":" "}`, line, column)
}

func published(uri string, version int) string { return fmt.Sprintf(`%q,"version":%d,`, uri, version) }

func samples(b *testing.B, n int) string {
	return fmt.Sprintln(n) + strings.Repeat(cases.Read(b, "sample.in")[2:], n)
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkServerManyChanges puts a space before every line, or on one long line before
// every number, in one didChange.
func BenchmarkServerManyChanges(b *testing.B) {
	for _, order := range []string{"down", "up", "shuffled", "one-line"} {
		for _, n := range []int{3000, 9000} {
			b.Run(fmt.Sprint(order, "/", n), func(b *testing.B) {
				text := samples(b, n)
				var changes []string
				for line := range strings.Count(text, "\n") {
					changes = append(changes, spaceAt(line, 0))
				}
				switch order {
				case "up":
					slices.Reverse(changes)
				case "shuffled":
					randlevel.Seeded(1).Shuffle(len(changes), reflect.Swapper(changes))
				case "one-line":
					text, changes = strings.ReplaceAll(text, "\n", " "), nil
					for i := range text {
						if text[i] == ' ' {
							changes = append(changes, spaceAt(0, i+len(changes)))
						}
					}
				}
				s := startServer(b)
				var used time.Duration
				for b.Loop() {
					s.exchange(opening(loadURI, text), published(loadURI, 1))
					before := s.cpu()
					s.exchange(changing(loadURI, 2, changes...), published(loadURI, 2))
					used += s.cpu() - before
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(milliseconds(used)/float64(b.N), "cpu-ms")
				b.ReportMetric(1000*milliseconds(used)/float64(b.N*len(changes)), "cpu-µs/change")
			})
		}
	}
}

// BenchmarkServerBesideAProgram types in a.in, in one folder with a compiled a.out and in one without.
func BenchmarkServerBesideAProgram(b *testing.B) {
	program, err := os.ReadFile(os.Args[0])
	with, without := b.TempDir(), b.TempDir()
	if err != nil || os.WriteFile(filepath.Join(with, "a.out"), program[:2<<20], 0o600) != nil {
		b.Fatal("cannot make a.out")
	}
	typist := func(folder string) func() time.Duration {
		s, uri, version := startServer(b), "file://"+folder+"/a.in", 1
		s.exchange(opening(uri, samples(b, 1)), published(uri, 1))
		start := s.cpu()
		return func() time.Duration {
			version++
			s.exchange(changing(uri, version, spaceAt(0, 0)), published(uri, version))
			time.Sleep(50 * time.Millisecond) // in which the server looks for an answer file
			return s.cpu() - start
		}
	}
	typeBeside, typeAlone := typist(with), typist(without)
	var beside, alone time.Duration
	for b.Loop() {
		beside, alone = typeBeside(), typeAlone()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(beside)/float64(b.N), "cpu-ms/beside")
	b.ReportMetric(milliseconds(alone)/float64(b.N), "cpu-ms/alone")
}

// BenchmarkServerUnread makes 5,000 edits to a file with 200 errors, and reads only afterwards.
func BenchmarkServerUnread(b *testing.B) {
	for b.Loop() {
		s := startServer(b)
		s.write(frame(opening(loadURI, "1\n3 3 1 0 0 200\n1 1\n"+strings.Repeat("9 9\n", 200))))
		const last = 5001
		for version := 2; version <= last; version++ {
			s.write(frame(changing(loadURI, version, spaceAt(0, 0))))
		}
		s.await(published(loadURI, last))
		b.ReportMetric(s.peakMegabytes(), "peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkServerBurst sends 100 keystrokes to a file of 10,000 cases, and then one to a small file.
func BenchmarkServerBurst(b *testing.B) {
	const small = "file:///small.snake"
	s := startServer(b)
	var one, all, other time.Duration
	for b.Loop() {
		s.exchange(opening(small, samples(b, 1)), published(small, 1))
		s.exchange(opening(loadURI, samples(b, 10_000)), published(loadURI, 1))
		one += s.exchange(changing(loadURI, 2, spaceAt(0, 0)), published(loadURI, 2))
		start := time.Now()
		for i := range 100 {
			s.write(frame(changing(loadURI, 3+i, spaceAt(i, 0))))
		}
		s.write(frame(changing(small, 2, spaceAt(0, 0))))
		for due := map[string]*time.Duration{published(small, 2): &other, published(loadURI, 102): &all}; len(due) > 0; {
			got := s.await("")
			for sign, total := range due {
				if bytes.Contains(got, []byte(sign)) {
					*total += time.Since(start)
					delete(due, sign)
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, total := range map[string]time.Duration{"ms/one": one, "ms/hundred": all, "ms/other-file": other} {
		b.ReportMetric(milliseconds(total)/float64(b.N), unit)
	}
}

// BenchmarkServerLargestText opens 16 MiB, then edits it and asks for every view of all of it, as an editor does.
func BenchmarkServerLargestText(b *testing.B) {
	filled := func(head, line string) string {
		return head + strings.Repeat(line, (level.MaxFileSize-len(head))/len(line))
	}
	var walls strings.Builder
	for i := range 36 {
		fmt.Fprintln(&walls, 3+i/6, 1+i%6)
	}
	valid := "9 9 1 1 0 36\n1 1\n1 9\n" + walls.String()
	n := min(level.MaxCases, (level.MaxFileSize-8)/len(valid))
	repeats := level.MaxFileSize/40/4 - 10
	for _, text := range []struct{ name, text string }{
		{"valid", fmt.Sprintln(n) + strings.Repeat(valid, n)},
		{"every-case-slipped", fmt.Sprintln(n) + strings.Repeat(strings.Replace(valid, " 36", " 35", 1), n)},
		{"tabs", fmt.Sprintln(n) + strings.Repeat(strings.ReplaceAll(valid, " ", "\t"), n)},
		{"repeated-walls", "40\n" + strings.Repeat(fmt.Sprintln("9 9 1 1 0", repeats, "\n1 1\n1 9")+strings.Repeat("5 5\n", repeats), 40)},
		{"commas", filled("", "1,2,3\n")},
		{"one-line", filled("", "1 ")},
		{"empty-lines", filled("", "\n")},
		{"one-number", filled("", "7")},
		{"accents", filled("", "é")},
	} {
		b.Run(text.name, func(b *testing.B) {
			for b.Loop() {
				s := startServer(b)
				s.exchange(opening(loadURI, text.text), published(loadURI, 1))
				b.ReportMetric(s.cpu().Seconds(), "cpu-s/open")
				b.ReportMetric(s.peakMegabytes(), "peak-MB/open")
				s.exchange(changing(loadURI, 2, `{"range":{"start":{"line":3,"character":0},"end":{"line":3,"character":1}},"text":"2"}`), published(loadURI, 2))
				for method := range strings.FieldsSeq("codeLens semanticTokens/full inlayHint documentSymbol foldingRange hover codeAction formatting") {
					s.exchange(fmt.Sprintf(`"id":"view","method":"textDocument/%s","params":{"textDocument":{"uri":%q},"position":{"line":3,"character":0},`+
						`"range":{"start":{"line":0,"character":0},"end":{"line":99999999,"character":0}}}`, method, loadURI), `"id":"view","result"`)
				}
				b.ReportMetric(s.cpu().Seconds(), "cpu-s/views")
				b.ReportMetric(s.peakMegabytes(), "peak-MB/views")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
