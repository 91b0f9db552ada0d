package parse_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/parse/syntax"
)

// checkInvariants holds for any bytes at all.
func checkInvariants(t *testing.T, f *parse.File) {
	t.Helper()
	inside := func(s syntax.Span) {
		t.Helper()
		if s.Start < 0 || s.Start > s.End || s.End > len(f.Text) {
			t.Fatalf("span %v is outside %q", s, f.Text)
		}
	}
	broken := map[int]bool{}
	for _, d := range f.Diagnostics {
		inside(d.Span)
		broken[d.Case] = broken[d.Case] || d.Code.Severity() == syntax.Error
		for _, link := range d.Related {
			inside(link.Span)
		}
		for _, fix := range d.Fixes {
			inside(fix.Near)
			at := 0
			for _, e := range fix.Edits {
				inside(syntax.Span{Start: at, End: e.Start})
				inside(e.Span)
				at = e.End
			}
		}
	}
	at := 0
	for i, c := range f.Cases {
		inside(syntax.Span{Start: at, End: c.Start})
		inside(c.HeaderSpan())
		at = c.End
		for _, p := range slices.Concat(c.Lines[:]...) {
			inside(p.Span())
		}
		if (c.Level == nil) != broken[i+1] {
			t.Fatalf("case %d of %q: level %v, diagnostics %v", i+1, f.Text, c.Level, f.Diagnostics)
		}
		if c.Level == nil {
			continue
		}
		if err := c.Level.Validate(); err != nil {
			t.Fatalf("case %d of %q has no error, but %v", i+1, f.Text, err)
		}
		for s, section := range c.Lines {
			if c.Count(syntax.Section(s)).Value != len(section) {
				t.Fatalf("case %d of %q has no error, but does not add up", i+1, f.Text)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range cases.Names(f, "broken/*.in", "messy/*.in", "rules/*.in") {
		f.Add([]byte(cases.Read(f, name)))
	}
	f.Fuzz(func(t *testing.T, src []byte) { checkInvariants(t, parse.Parse(src)) })
}

func TestWhateverTheEditsTheJudgeDecidesWhatIsValid(t *testing.T) {
	for seed := range uint64(200 * *rounds) {
		rng := randlevel.Seeded(seed)
		e := opened(randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), seed%2 == 0).String(), seed%4 < 2)
		for range 12 {
			lines := strings.SplitAfter(e.Text, "\n")
			from, to, other := rng.IntN(len(lines)), rng.IntN(len(lines)), rng.IntN(len(lines))
			copied := lines[other:min(len(lines), other+rng.IntN(3)*rng.IntN(12))]
			text := strings.Join(slices.Concat(lines[:from], copied, lines[min(len(lines), from+rng.IntN(3)*rng.IntN(2)):]), "")
			switch rng.IntN(5) {
			case 0:
				text = randlevel.Mangle(rng, e.Text)
			case 1:
				lines[from], lines[to] = lines[to], lines[from]
				text = strings.Join(lines, "")
			case 2:
				if i := rng.IntN(len(e.Diagnostics) + 1); i < len(e.Diagnostics) && len(e.Diagnostics[i].Fixes) > 0 {
					text = parse.Apply(e.Text, e.Diagnostics[i].Fixes[0].Edits)
				}
			}
			checkInvariants(t, e.show(text, len(strings.Join(lines[:from], ""))))
			if e.HasErrors() != read(text).HasErrors() {
				t.Fatalf("%q: %v, but opened %v", text, e.Diagnostics, read(text).Diagnostics)
			}
		}
	}
}

func TestMangledFiles(t *testing.T) {
	rng := randlevel.Seeded(1)
	for range 5000 {
		checkInvariants(t, read(randlevel.Mangle(rng, format.File(randomLevels(rng, 1+rng.IntN(3))...))))
	}
}

func randomLevels(rng *rand.Rand, n int) []level.Level {
	levels := make([]level.Level, n)
	for i := range levels {
		levels[i] = randlevel.Clean(rng)
	}
	return levels
}

func TestAnyLayoutOfAValidFileReadsTheSame(t *testing.T) {
	rng := randlevel.Seeded(2)
	gaps := []string{" ", " ", "\n", "\n", "\r\n", "\t", "\n\n", "  ", "\r"}
	for range 500 {
		want := randomLevels(rng, 1+rng.IntN(4))
		var text strings.Builder
		for word := range strings.FieldsSeq(format.File(want...)) {
			text.WriteString(word + gaps[rng.IntN(len(gaps))])
		}
		f := read(text.String())
		var got []level.Level
		for _, c := range f.Cases {
			got = append(got, *c.Level)
		}
		if diff := cmp.Diff(want, got); diff != "" || len(f.Diagnostics) > 0 {
			t.Fatalf("%q: %v\n%s", text.String(), f.Diagnostics, diff)
		}
	}
}
