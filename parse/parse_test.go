package parse_test

import (
	"encoding/binary"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/parse"
	"snakels/parse/syntax"
)

func read(text string) *parse.File { return parse.Parse([]byte(text)) }

func codes(f *parse.File) []syntax.Code {
	var list []syntax.Code
	for _, d := range f.Diagnostics {
		list = append(list, d.Code)
	}
	return list
}

func TestBrokenFiles(t *testing.T) {
	want := strings.Split(strings.TrimSpace(cases.Read(t, "broken/expected.tsv")), "\n")[1:]
	var got []string
	for _, name := range cases.Names(t, "broken/*.in") {
		f := read(cases.Read(t, name))
		for _, d := range f.Diagnostics {
			got = append(got, fmt.Sprintf("%s\t%s\t%d", path.Base(name), d.Code, lineOf(f, d)))
		}
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func encodeUTF16(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	sample := cases.Read(t, "sample.in")
	strays := map[string]string{
		"UTF-16BE":             encodeUTF16("\uFEFF"+sample, binary.BigEndian),
		"UTF-16LE with no BOM": encodeUTF16(sample, binary.LittleEndian),
		"UTF-16BE with no BOM": encodeUTF16(sample, binary.BigEndian),
		"full-width digits":    strings.NewReplacer("5", "５", "1", "１").Replace(sample),
		"ideographic spaces":   strings.ReplaceAll(sample, " ", "\u3000"),
		"zero-width marks":     strings.ReplaceAll(sample, "5", "\u200B5\u200E"),
		"Latin-1 spaces":       strings.ReplaceAll(sample, " ", "\xA0"),
	}
	plain := map[string]string{
		"one line":   strings.ReplaceAll(sample, "\n", " "),
		"one column": strings.ReplaceAll(sample, " ", "\n"),
		"lone CR":    strings.ReplaceAll(sample, "\n", "\r"),
		"plus signs": strings.ReplaceAll(sample, "5", "+5"),
		"many zeros": strings.ReplaceAll(sample, "5", strings.Repeat("0", 30)+"5"),
	}
	for _, name := range cases.Names(t, "messy/*.in") {
		if slices.Contains([]string{"bom.in", "ctrl-z.in", "no-break-spaces.in", "utf16-powershell.in"}, path.Base(name)) {
			strays[name] = cases.Read(t, name)
		} else {
			plain[name] = cases.Read(t, name)
		}
	}
	want := read(sample).Cases[0].Level
	check := func(name, text string, wantCodes ...syntax.Code) {
		f := read(text)
		if got := slices.Compact(codes(f)); !slices.Equal(got, wantCodes) || len(f.Cases) != 1 {
			t.Errorf("%s: %d cases, diagnostics %v", name, len(f.Cases), f.Diagnostics)
		} else if diff := cmp.Diff(want, f.Cases[0].Level); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	for name, text := range strays {
		check(name, text, syntax.StrayCharacter)
	}
	for name, text := range plain {
		check(name, text)
	}
}

func TestAnInvisibleCharacterBetweenDigitsHasNoSafeFixInABrokenFile(t *testing.T) {
	for line, want := range map[string][]string{"3\u200B3": {"3 3", "33"}, "1\u200B2 3": {"12 3"}} {
		f := read("1\n20 20 1 1 0 0\n1 1\n" + line + "\n")
		fixes := f.Diagnostics[slices.Index(codes(f), syntax.StrayCharacter)].Fixes
		var got []string
		for _, fix := range fixes {
			if got = append(got, strings.Split(parse.Apply(f.Text, fix.Edits), "\n")[3]); fix.Safe != (len(want) == 1) {
				t.Errorf("%q: %+v", line, fix)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is fixed to %q, want %q", line, got, want)
		}
	}
}

func TestClashLinksToTheEarlierPlace(t *testing.T) {
	for name, want := range map[string]string{
		"snake-overlap": "6 3", "snake-gap": "6 4", "snake-on-wall": "6 5", "bean-overlap": "4 2",
		"second-key": "2 1", "key-cycle": "2 1", "bean-out-of-range": "8 9", "unknown-bean": "2",
	} {
		f := read(cases.Read(t, "broken/"+name+".in"))
		d := f.Diagnostics[0]
		if len(d.Related) != 1 || f.Text[d.Related[0].Start:d.Related[0].End] != want || d.Related[0].Start >= d.Start {
			t.Errorf("%s links to %v, want an earlier %q", name, d.Related, want)
		}
	}
}

func TestPastOurLimits(t *testing.T) {
	for name, text := range map[string]string{
		"bytes": strings.Repeat(" ", level.MaxFileSize+1),
		"cases": "100001\n" + strings.Repeat("1 1 1 0 0 0\n1 1\n", level.MaxCases+1),
	} {
		if got := codes(read(text)); !slices.Equal(got, []syntax.Code{syntax.TooLarge}) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAFloodOfWarningsHidesNoError(t *testing.T) {
	f := read("1\n3 3 1 0 0 250001\n1 1\n" + strings.Repeat("2 2\n", 250_000) + "9 9\n")
	if n := len(f.Diagnostics); n != 10_001 || f.Omitted != 239_999 || f.Diagnostics[n-1].Code != syntax.OutOfRange || f.Cases[0].Level != nil {
		t.Errorf("got %d diagnostics, the last %v", n, f.Diagnostics[n-1])
	}
}

func TestTenTimesTheTextCostsAboutTenTimesTheMemory(t *testing.T) {
	allocated := func(line string, n int) float64 {
		src := []byte("1\n" + strings.Repeat(strings.ReplaceAll(line, "N", fmt.Sprint(n)), n))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		parse.Parse(src)
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for _, line := range []string{"5 5 1 0 0 0\n1 1\n", "5 5 1 1 1 N\n", "5 5 1 1 N\n", "5 5\n1 0\n0 N\n1 1\n", "1 1 1 1 1 N "} {
		if ratio := allocated(line, 10_000) / allocated(line, 1000); ratio > 15 {
			t.Errorf("%q: %.0f times the memory", line, ratio)
		}
	}
}

func TestValidate(t *testing.T) {
	for want, invalidate := range map[string]func(*level.Level){
		"":                 func(l *level.Level) { l.Walls = append(l.Walls, l.Beans[0]) },
		"at least 1":       func(l *level.Level) { l.Snake = nil },
		"at most 100":      func(l *level.Level) { l.Width = 1 << 30 },
		"does not touch":   func(l *level.Level) { l.Snake[4].Row = 8 },
		"there is no bean": func(l *level.Level) { l.Relations[0].Key = -4 },
		"count from 1":     func(l *level.Level) { l.Walls[0].Col = 0 },
	} {
		l := read(cases.Read(t, "sample.in")).Cases[0].Level
		invalidate(l)
		if err := l.Validate(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	valid := strings.SplitN(cases.Read(b, "sample.in"), "\n", 2)[1]
	for _, kind := range []struct{ name, text string }{
		{"valid", valid},
		{"slipped", valid + "1 1\n"},
		{"hopeless", strings.Repeat("1 1\n", 20)},
	} {
		for _, n := range []int{1_000, 10_000, 100_000} {
			src := []byte(fmt.Sprintln(n) + strings.Repeat(kind.text, n))
			b.Run(fmt.Sprintf("%s/%d", kind.name, n), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					parse.Parse(src)
				}
			})
		}
	}
}

func TestWarningsNeverOutweighASlip(t *testing.T) {
	f := read("2\n9 9\n1 0\n0 60\n9 9\n" + strings.Repeat("1 1\n", 61) + "9 9\n1 0\n0 0\n1 1\n")
	if got := slices.Compact(codes(f)); len(f.Cases) != 2 || !slices.Equal(got, []syntax.Code{syntax.CountMismatch, syntax.RepeatedWall}) {
		t.Errorf("%d cases, %v", len(f.Cases), got)
	}
}
