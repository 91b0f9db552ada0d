package parse_test

import (
	"fmt"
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

func TestValidateAgreesWithTheParser(t *testing.T) {
	rng, valid := randlevel.Seeded(15), 0
	for range 3000 {
		l := randlevel.Clean(rng)
		cell := func() level.Cell { return level.Cell{Row: rng.IntN(l.Height + 2), Col: rng.IntN(l.Width + 2)} }
		for range 1 + rng.IntN(2) {
			cells := []*[]level.Cell{&l.Snake, &l.Beans, &l.Walls}[rng.IntN(3)]
			switch rng.IntN(8) {
			case 0:
				l.Relations = append(l.Relations, level.Relation{Key: rng.IntN(len(l.Beans) + 2), Bean: rng.IntN(len(l.Beans) + 2)})
			case 1:
				l.Height = []int{0, max(0, l.Height-1), level.MaxSide, level.MaxSide + 1}[rng.IntN(4)]
			case 2:
				*cells = (*cells)[:rng.IntN(len(*cells)+1)]
			case 3: // a row of about as many segments or beans as we take
				l.Height, l.Width, *cells = 40, 40, nil
				for col := range []int{level.MaxSnake, level.MaxBeans}[rng.IntN(2)] + rng.IntN(2) {
					*cells = append(*cells, level.Cell{Row: 40, Col: col + 1})
				}
			default:
				*cells = slices.Insert(*cells, rng.IntN(len(*cells)+1), cell())
			}
		}
		f, err := read(format.File(l)), l.Validate()
		if f.HasErrors() != (err != nil) {
			t.Fatalf("%q: Validate gives %v, and the parser %v", f.Text, err, f.Diagnostics)
		}
		if err == nil {
			valid++
		}
	}
	if valid < 500 || valid > 2500 {
		t.Errorf("%d levels were valid", valid)
	}
}

func TestNoFixSetsACountPastOurLimits(t *testing.T) {
	var beans strings.Builder
	for col := range level.MaxBeans {
		fmt.Fprintln(&beans, 2, col+1)
	}
	start := "1\n3 20 1 16 1 0\n1 1\n"
	for _, f := range []*parse.File{
		opened(start+beans.String()+"1 2\n", true).replace(len(start)+4, len(start)+4, "3 3\n"),
		read(start + "3 19\n" + beans.String() + "1 2\n"),
		read("1\n3 20 1 1 0\n1 1\n3 19\n" + beans.String() + "1 2\n"),
		opened("1\n3 20 1 1 0 0\n1 1\n2 2\n", true).replace(15, 19, ""),
	} {
		for _, d := range f.Diagnostics {
			for _, fix := range d.Fixes {
				if got := codes(read(parse.Apply(f.Text, fix.Edits))); slices.Contains(got, syntax.TooLarge) || slices.Contains(got, syntax.BadSize) {
					t.Errorf("%q in %q gives %v", fix.Title, f.Text, got)
				}
			}
		}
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
