package picture_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/testkit/randlevel"
)

// Users store pictures, so these two files never change: every release must read them.
func TestVersion1StillReads(t *testing.T) {
	pictures, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile("testdata/version1.in")
	if err != nil {
		t.Fatal(err)
	}
	asSaved := "\uFEFF\r\n" + strings.ReplaceAll(string(pictures), "\n", " \r\n  ") + "\r\n\r\n"
	for _, text := range []string{string(pictures), asSaved} {
		levels, faults := picture.Import(text)
		if diff := cmp.Diff(string(want), format.File(levels...)); diff != "" || len(faults) > 0 {
			t.Errorf("%v\n%s", faults, diff)
		}
		if diff := cmp.Diff(string(pictures), drawAll(levels)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestDrawThenImportIsFormat(t *testing.T) {
	rng := randlevel.Seeded(1)
	for range 1000 {
		levels := make([]level.Level, rng.IntN(3))
		for i := range levels {
			l := randlevel.Clean(rng)
			for _, hiding := range [][]level.Cell{l.Snake, l.Walls} {
				if len(hiding) > 0 && rng.IntN(2) == 0 {
					l.Beans = append(l.Beans, hiding[rng.IntN(len(hiding))])
				}
			}
			l.Relations = append(l.Relations, l.Relations[:rng.IntN(len(l.Relations)+1)]...)
			slices.SortFunc(l.Walls, func(a, b level.Cell) int { return (a.Row-b.Row)*100 + a.Col - b.Col })
			levels[i] = l
		}
		got, faults := picture.Import(drawAll(levels))
		if diff := cmp.Diff(format.File(levels...), format.File(got...)); diff != "" || len(faults) > 0 {
			t.Fatalf("%s%v\n%s", drawAll(levels), faults, diff)
		}
	}
}

func TestImportErrors(t *testing.T) {
	for text, want := range map[string]string{
		"@x.":                            `«x» 'x' is not one of`,
		"@..\n..":                        "«..» row 2 has 2 cells, but row 1 has 3",
		"...":                            "«...» the picture has no head",
		"@.@":                            "«@» the picture has a second head",
		">@<":                            "«<» two segments point at 1 2",
		"@><":                            "«>» this segment's arrows do not lead to the head",
		"@11":                            "«1» there is already a bean 1",
		"@13":                            "«3» there is a bean 3, but no bean 2",
		"@1\n2 unlocks 1":                "«2 unlocks 1» there is no bean 2",
		"@123\n1 unlocks 3\n2 unlocks 3": "«2 unlocks 3» bean 3 already has a key",
		"@1\nbean 2 at 1 2":              "«bean 2 at 1 2» bean 2 is on the same cell as bean 1",
		"@1\nbean 2 at 2 2":              "«bean 2 at 2 2» bean 2 is off the 1×2 board",
		"@1\nbean 17 at 1 1":             "«bean 17 at 1 1» beans are numbered from 1 to 16",
		"@1\n# unlocks #":                "«# unlocks #» below the grid",
		"@1\n1 unlocks 1\n..":            "«..» below the grid",
		"@ . .":                          "«@ . .» a picture starts with its grid",
		"@" + strings.Repeat("<", 32):    "«<» snakels takes a snake of at most 32",
		"@" + strings.Repeat(".", 100):   "at most 100×100",
	} {
		_, faults := picture.Import(text)
		if len(faults) != 1 || !strings.Contains(fmt.Sprintf("«%s» %s", text[faults[0].Start:faults[0].End], faults[0].Message), want) {
			t.Errorf("%q: got %v, want %s", text, faults, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add("@<1\n#.2\n2 unlocks 1\nbean 3 at 1 1\n\nv\n@\n")
	f.Fuzz(func(t *testing.T, text string) {
		levels, faults := picture.Import(text)
		for _, m := range faults {
			if m.Start < 0 || m.Start > m.End || m.End > len(text) {
				t.Fatalf("%v is outside the text", m)
			}
		}
		for _, l := range levels {
			if err := l.Validate(); err != nil && len(faults) == 0 {
				t.Fatal(err)
			}
		}
	})
}

// drawAll leaves a blank line between the pictures, as snakels draw does.
func drawAll(levels []level.Level) string {
	var pictures []string
	for _, l := range levels {
		pictures = append(pictures, picture.Draw(l))
	}
	return strings.Join(pictures, "\n")
}
