package edit_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakels/internal/edit"
	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

func TestEachFixUndoesItsSlip(t *testing.T) {
	rng := randlevel.Seeded(3)
	tried := map[string]int{}
	for range 200 {
		l := randlevel.Clean(rng)
		valid := format.File(l)
		expect := func(title, broken string) {
			t.Helper()
			tried[strings.Fields(title)[0]+" "+strings.Fields(title)[1]]++
			for _, d := range read(broken).Diagnostics {
				for _, fix := range d.Fixes { // where two lines are equal by chance, rivals share a title
					if fix.Title == title && slices.Equal(strings.Fields(valid), strings.Fields(parse.Apply(broken, fix.Edits))) {
						return
					}
				}
			}
			t.Fatalf("no %q restores %q: %v", title, broken, read(broken).Diagnostics)
		}
		with := func(change func(*level.Level)) string {
			invalid := *read(valid).Cases[0].Level
			change(&invalid)
			return format.File(invalid)
		}
		lines := strings.SplitAfter(valid, "\n")
		i := 2 + rng.IntN(len(lines)-3)
		line := func(text string) string { return strings.Join(slices.Replace(slices.Clone(lines), i, i+1, text), "") }
		pair := strings.TrimSpace(lines[i])

		expect("Set T to 1", "7"+valid[1:])
		expect("Insert T = 1", valid[2:])
		expect("Remove the repeated line", line(lines[i]+lines[i]))
		expect("Remove this line", line("3\n"+lines[i]))
		expect("Remove the extra numbers", line(pair+" 3\n"))
		expect("Remove the comments", line(pair+" // 2 or 3\n"))
		expect("Remove the title lines", "Sample Input\n"+valid)
		expect("Replace with "+strings.Fields(pair)[0], line(strings.Replace(lines[i], " ", ".0 ", 1)))
		expect("Separate the numbers with spaces", line("("+strings.Replace(pair, " ", ",", 1)+")\n"))
		expect("Replace the HTML with spaces", strings.ReplaceAll(valid, " ", "&nbsp;"))
		expect("Use plain spaces", strings.ReplaceAll(valid, " ", "\u2003"))
		expect("Use plain digits", strings.ReplaceAll(valid, "1", "１"))
		expect("Remove the invisible characters", strings.ReplaceAll(valid, "1", "1\u200B"))
		expect("Remove the byte order mark", "\uFEFF"+valid)
		expect("Remove Ctrl-Z", valid+"\x1A")
		expect("Remove this wall", with(func(l *level.Level) { l.Walls = append(l.Walls, l.Snake[0]) }))
		if len(l.Walls) > 0 {
			expect("Remove this wall", with(func(l *level.Level) { l.Walls = append(l.Walls, l.Walls[0]) }))
			if w := l.Walls[0]; w.Col > l.Height || w.Row > l.Width {
				expect("Swap row and column", with(func(l *level.Level) { l.Walls[0] = level.Cell{Row: w.Col, Col: w.Row} }))
			}
		}
		if len(l.Relations) > 0 {
			r := l.Relations[0]
			for _, added := range []level.Relation{r, {Key: r.Bean, Bean: r.Key}, {Key: r.Bean, Bean: r.Bean}} {
				expect("Remove this relation", with(func(l *level.Level) { l.Relations = append(l.Relations, added) }))
			}
		}
	}
	if tried["Swap row"] < 10 {
		t.Errorf("tried %v", tried)
	}
}

func TestEveryRivalCountFixAddsUp(t *testing.T) {
	rng := randlevel.Seeded(4)
	for i := range 300 {
		slip := randlevel.RandomSlip(rng, i%2 == 0)
		for _, fix := range read(slip.After).Diagnostics[0].Fixes {
			f := read(parse.Apply(slip.After, fix.Edits))
			if d := format.Obstacle(f); d != nil {
				t.Fatalf("%s in %q leaves: %s", fix.Title, slip.After, d.Message)
			}
			var name rune
			var count int
			if _, err := fmt.Sscanf(fix.Title, "Set %c to %d", &name, &count); err == nil &&
				len(f.Cases[slip.Case-1].Lines[strings.IndexRune("LKRN", name)]) != count {
				t.Fatalf("%s in %q did not", fix.Title, slip.After)
			}
		}
	}
}

func TestSafeFixesChangeNoNumber(t *testing.T) {
	rng := randlevel.Seeded(5)
	digits := regexp.MustCompile(`\d+`)
	asSeen := strings.NewReplacer("\u200B", "", "\uFEFF", "", "５", "5")
	for range 3000 {
		text := randlevel.Mangle(rng, randlevel.Mangle(rng, "1\n3 4 2 1 0 1\n1 2\n1 1\n3 4\n2 2\n"))
		fixed := parse.Apply(text, edit.SafeFixes(read(text).Diagnostics))
		if !slices.Equal(digits.FindAllString(asSeen.Replace(text), -1), digits.FindAllString(asSeen.Replace(fixed), -1)) {
			t.Fatalf("%q became %q", text, fixed)
		}
	}
}

func TestSafeFixesThatOverlapWaitForAnotherRound(t *testing.T) {
	file := func(head string) string { return "20000\n" + strings.Repeat("1 1 1 0 0 0\n"+head, 20_000) }
	text := file("1,\u00A01\n")
	for round := 0; round < 16 && strings.ContainsAny(text, ",\u00A0"); round++ { // as many as check --fix makes
		text = parse.Apply(text, edit.SafeFixes(read(text).Diagnostics))
	}
	if !slices.Equal(strings.Fields(text), strings.Fields(file("1 1\n"))) || strings.Contains(text, "\u00A0") {
		t.Errorf("got %.100q", text)
	}
}
