package parse_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/parse/syntax"
)

func TestAFileOpenedColdOffersTheRightCount(t *testing.T) {
	const runs = 1000
	for _, style := range []struct {
		name   string
		spread bool
		least  int
	}{{"one-line headers", false, runs}, {"three-line headers", true, runs * 99 / 100}} {
		rng := randlevel.Seeded(3)
		right := 0
		for range runs {
			slip := randlevel.RandomSlip(rng, style.spread)
			f := read(slip.After)
			if d := f.Diagnostics; len(d) == 1 && d[0].Code == syntax.CountMismatch && d[0].Case == slip.Case &&
				slices.ContainsFunc(d[0].Fixes, func(fix syntax.Fix) bool { return strings.HasPrefix(fix.Title, slip.Fix) }) {
				right++
			} else {
				t.Logf("want %q in case %d, got %v\n%q", slip.Fix, slip.Case, d, slip.After)
			}
		}
		if right < style.least {
			t.Errorf("%s: %d of %d right, want %d", style.name, right, runs, style.least)
		}
	}
}

func TestOneSlipGivesOneDiagnostic(t *testing.T) {
	rng := randlevel.Seeded(4)
	for range 300 {
		levels := randomLevels(rng, 2+rng.IntN(4))
		at := rng.IntN(len(levels))
		before, own, after := "", format.Case(levels[at]), ""
		for i, l := range levels {
			if i < at {
				before += format.Case(l)
			} else if i > at {
				after += format.Case(l)
			}
		}
		expect := func(what string, count int, own string, code syntax.Code, inCase int) {
			t.Helper()
			f := read(strconv.Itoa(count) + "\n" + before + own + after)
			if d := f.Diagnostics; len(d) != 1 || d[0].Code != code || d[0].Case != inCase {
				t.Fatalf("%s: want one %s in case %d, got %v\n%q", what, code, inCase, d, f.Text)
			}
		}
		n := len(levels)
		expect("T too big", n+1, own, syntax.CountMismatch, 0)
		expect("a pasted case", n, own+own, syntax.CountMismatch, 0)

		lines := strings.SplitAfter(own, "\n")
		header, body := strings.Fields(lines[0]), strings.Join(lines[1:], "")
		for typed := 1; typed < 6; typed++ {
			half := strings.Join(header[:typed], " ") + "\n"
			expect("a header cut short", n, half+body, syntax.MissingInput, at+1)
			expect("a new header", n, half, syntax.MissingInput, at+1)
		}
		lost := rng.IntN(6)
		expect("a number lost from the header", n,
			strings.Join(slices.Delete(slices.Clone(header), lost, lost+1), " ")+"\n"+body, syntax.MissingInput, at+1)

		line := 1 + rng.IntN(len(lines)-2)
		with := func(drop int, text string) string {
			return strings.Join(slices.Replace(slices.Clone(lines), line, line+drop, text), "")
		}
		expect("a line cut short", n, with(1, strings.Fields(lines[line])[0]+"\n"), syntax.MissingInput, at+1)
		expect("a new line", n, with(0, "2\n"), syntax.MissingInput, at+1)
		expect("a number too many", n, with(1, "1 "+lines[line]), syntax.ExtraInput, at+1)
		expect("a word", n, with(1, "1 x\n"), syntax.BadNumber, at+1)
		expect("a doubled line", n, with(0, lines[line]), syntax.CountMismatch, at+1)
	}
}

func TestEveryCaseCanSlipAtOnce(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		for _, cases := range []int{8, 2000} {
			text := fmt.Appendln(nil, cases)
			for _, l := range randomLevels(randlevel.Seeded(5), cases) {
				l.Height++
				text = fmt.Appendf(text, "%s%d 1\n", randlevel.NewScript([]level.Level{l}, spread)[1:], l.Height)
			}
			errors := map[int][]syntax.Code{}
			for _, d := range parse.Parse(text).Diagnostics {
				if d.Code.Severity() == syntax.Error {
					errors[d.Case] = append(errors[d.Case], d.Code)
				}
			}
			maps.DeleteFunc(errors, func(number int, codes []syntax.Code) bool {
				return number == 0 || !slices.Equal(codes, []syntax.Code{syntax.CountMismatch})
			})
			// Past its budget, the search may miss a header that is not on one line.
			if got := len(errors); got != cases && (!spread || got < cases-cases/50) {
				t.Errorf("%d of %d cases have just their wrong count", got, cases)
			}
		}
	})
}

func TestHeadersThatCountMostOfTheFileDoNotHang(t *testing.T) {
	// Trying every end for every header would take hours, and so fail by the test's deadline.
	for _, header := range []string{"5 5\n1 0\n0 200000\n1 1\n", "5 5 1 1 1 200000\n"} {
		if f := read("1\n" + strings.Repeat(header, 100_000)); !f.HasErrors() {
			t.Errorf("%q has no error", header)
		}
	}
}

func TestOneDisplacedSegmentGivesOneDiagnostic(t *testing.T) {
	rng, fixed := randlevel.Seeded(9), 0
	for range 3000 {
		valid := randlevel.Clean(rng)
		l, i := valid, rng.IntN(len(valid.Snake))
		l.Snake = slices.Clone(l.Snake)
		if l.Snake[i] = valid.Snake[rng.IntN(len(l.Snake))]; rng.IntN(2) == 0 {
			l.Snake[i] = level.Cell{Row: 1 + rng.IntN(l.Height), Col: 1 + rng.IntN(l.Width)}
		}
		if (level.Level{Height: l.Height, Width: l.Width, Snake: l.Snake}).Validate() == nil || slices.Contains(slices.Concat(l.Walls, l.Beans), l.Snake[i]) {
			continue
		}
		f, want := read(format.File(l)), syntax.SnakeGap
		if slices.Contains(slices.Delete(slices.Clone(l.Snake), i, i+1), l.Snake[i]) {
			want = syntax.SnakeOverlap
		}
		if len(f.Diagnostics) != 1 || f.Diagnostics[0].Code != want {
			t.Fatalf("segment %d of %q: %v", i+1, f.Text, f.Diagnostics)
		}
		// The text may not show which is out of place, but then moving the other must fix it too.
		d := f.Diagnostics[0]
		if named := lineOf(f, d) - 3; named != i && len(cellsThatFix(l, named)) == 0 {
			t.Fatalf("segment %d of %q: moving segment %d fixes nothing", i+1, f.Text, named+1)
		} else if cells := cellsThatFix(l, named); len(cells) == 1 || len(d.Fixes) > 0 {
			if len(d.Fixes) != 1 || !slices.Contains(cells, read(parse.Apply(f.Text, d.Fixes[0].Edits)).Cases[0].Level.Snake[named]) {
				t.Fatalf("%q: %v fit, but the fixes are %v", f.Text, cells, d.Fixes)
			}
			fixed++
		}
	}
	if fixed < 500 {
		t.Errorf("only %d had a fix", fixed)
	}
}

func cellsThatFix(l level.Level, segment int) (cells []level.Cell) {
	neighbour := l.Snake[max(segment-1, 1-segment)]
	l.Snake = slices.Clone(l.Snake)
	for _, step := range level.Steps {
		if l.Snake[segment] = level.Moved(neighbour, step); l.Validate() == nil {
			cells = append(cells, l.Snake[segment])
		}
	}
	return cells
}

func TestAPasteGetsOneMessageAndOneFix(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		rng := randlevel.Seeded(10)
		for range 100 {
			levels := randlevel.Mixed(rng, 3)
			script, file := randlevel.NewScript(levels, spread), func(l ...level.Level) string { return randlevel.NewScript(l, spread).String() }
			at := rng.IntN(3)
			others := file(slices.Delete(slices.Clone(levels), at, at+1)...)
			offset := len(file(levels[:at]...))
			for names, edit := range map[string]struct {
				before, pasted string
				at             int
			}{
				"the T line of a pasted file": {others, file(levels[at]), offset},
				"the sample's output":         {"", "Sample Input\n" + script.String() + "\nSample Output\n21\n-1\n7\n", 0},
			} {
				text := edit.before[:edit.at] + edit.pasted + edit.before[edit.at:]
				for name, see := range viewers(edit.before) {
					d := see(text, edit.at).Diagnostics
					if len(d) != 1 || !strings.Contains(d[0].Message, names) || strings.TrimSpace(parse.Apply(text, d[0].Fixes[0].Edits)) != strings.TrimSpace(script.String()) {
						t.Fatalf("%s, %q: %v", name, text, d)
					}
				}
			}
		}
	})
}

func TestAFileThatIsNoLevelGetsOneMessage(t *testing.T) {
	rng := randlevel.Seeded(11)
	random := func(lines int, line func() string) string {
		var b strings.Builder
		for range lines {
			b.WriteString(line())
		}
		return b.String()
	}
	texts := []string{
		"#include <cstdio>\nint DR[4] = {-1, 0, 1, 0};\nint main() {\n  int t;\n  scanf(\"%d\", &t);\n  return 0;\n}\n",
		"\x89PNG\r\n\x1a\n" + random(5000, func() string { return string([]byte{byte(rng.IntN(256))}) }),
	}
	for _, n := range []int{5, 12, 50, 1000} {
		edge := func() string { return fmt.Sprintln(1+rng.IntN(n), 1+rng.IntN(n)) }
		texts = append(texts, fmt.Sprintln(n, 100)+random(100, edge), "1\n"+fmt.Sprintln(n, 300)+random(300, edge))
	}
	for _, text := range texts {
		if f := read(text); len(f.Diagnostics) != 1 || len(f.Cases) > 0 || !strings.Contains(f.Diagnostics[0].Message, "not a level file") {
			t.Errorf("%.60q has %d diagnostics", text, len(f.Diagnostics))
		}
	}
	// A level with an error on every line is still a level.
	eachStyle(t, func(t *testing.T, spread bool) {
		for range 50 {
			levels := randlevel.Mixed(rng, 1+rng.IntN(3))
			for i := range levels {
				levels[i].Height = 1
			}
			if f := read(randlevel.NewScript(levels, spread).String()); len(f.Cases) == 0 {
				t.Errorf("%q: %v", f.Text, f.Diagnostics)
			}
		}
	})
}

func TestALevelWithSeveralSlipsIsStillALevel(t *testing.T) {
	rng := randlevel.Seeded(15)
	for range 1500 {
		script := randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), true)
		for range 1 + rng.IntN(3) {
			i, stray := 4+rng.IntN(len(script)-3), randlevel.Line{Text: fmt.Sprintln(1+rng.IntN(9), 1+rng.IntN(9))}
			script = slices.Replace(script, i, min(i+rng.IntN(2), len(script)), stray)
		}
		if f := read(script.String()); len(f.Cases) == 0 {
			t.Errorf("%q: %v", f.Text, f.Diagnostics)
		}
	}
}
