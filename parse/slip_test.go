package parse_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"snakels/internal/layout"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

// The figures for ranking by the last edit come from TestSlips in package lsp.
func TestSlipsBlameTheRightCount(t *testing.T) {
	const runs = 2000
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
			if d := f.Diagnostics; len(d) == 1 && d[0].Code == parse.CountMismatch && d[0].Case == slip.Case &&
				slices.ContainsFunc(d[0].Fixes, func(fix parse.Fix) bool { return strings.HasPrefix(fix.Title, slip.Fix) }) {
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

func TestOneMistakeGivesOneDiagnostic(t *testing.T) {
	rng := randlevel.Seeded(4)
	for range 300 {
		levels := randomLevels(rng, 2+rng.IntN(4))
		at := rng.IntN(len(levels))
		before, own, after := "", layout.Case(levels[at]), ""
		for i, l := range levels {
			if i < at {
				before += layout.Case(l)
			} else if i > at {
				after += layout.Case(l)
			}
		}
		expect := func(what string, count int, own string, code parse.Code, inCase int) {
			t.Helper()
			f := read(strconv.Itoa(count) + "\n" + before + own + after)
			if d := f.Diagnostics; len(d) != 1 || d[0].Code != code || d[0].Case != inCase {
				t.Fatalf("%s: want one %s in case %d, got %v\n%q", what, code, inCase, d, f.Text)
			}
		}
		n := len(levels)
		expect("T too big", n+1, own, parse.CountMismatch, 0)
		expect("a pasted case", n, own+own, parse.CountMismatch, 0)

		lines := strings.SplitAfter(own, "\n")
		header, body := strings.Fields(lines[0]), strings.Join(lines[1:], "")
		for typed := 1; typed < 6; typed++ {
			half := strings.Join(header[:typed], " ") + "\n"
			expect("a header cut short", n, half+body, parse.MissingInput, at+1)
			expect("a new header", n, half, parse.MissingInput, at+1)
		}
		lost := rng.IntN(6)
		expect("a number lost from the header", n,
			strings.Join(slices.Delete(slices.Clone(header), lost, lost+1), " ")+"\n"+body, parse.MissingInput, at+1)

		line := 1 + rng.IntN(len(lines)-2)
		with := func(drop int, text string) string {
			return strings.Join(slices.Replace(slices.Clone(lines), line, line+drop, text), "")
		}
		expect("a line cut short", n, with(1, strings.Fields(lines[line])[0]+"\n"), parse.MissingInput, at+1)
		expect("a new line", n, with(0, "2\n"), parse.MissingInput, at+1)
		expect("a number too many", n, with(1, "1 "+lines[line]), parse.ExtraInput, at+1)
		expect("a word", n, with(1, "1 x\n"), parse.BadNumber, at+1)
		expect("a doubled line", n, with(0, lines[line]), parse.CountMismatch, at+1)
	}
}

func TestEveryCaseCanSlipAtOnce(t *testing.T) {
	rng := randlevel.Seeded(5)
	levels := randomLevels(rng, 2000)
	var text strings.Builder
	text.WriteString("2000\n")
	for _, l := range levels {
		l.Height++
		text.WriteString(layout.Case(l) + strconv.Itoa(l.Height) + " 1\n")
	}
	blamed := 0
	for _, d := range read(text.String()).Diagnostics {
		if d.Code.Severity() == parse.Error {
			if blamed++; d.Code != parse.CountMismatch || d.Case != blamed {
				t.Fatalf("error %d is %+v", blamed, d)
			}
		}
	}
	if blamed != len(levels) {
		t.Errorf("%d cases blamed, want %d", blamed, len(levels))
	}
}
