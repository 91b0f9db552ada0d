package edit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakels/internal/edit"
	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/parse/syntax"
)

func read(text string) *parse.File { return parse.Parse([]byte(text)) }

func levelsOf(t *testing.T, text string) (levels []level.Level) {
	t.Helper()
	f := read(text)
	for _, d := range f.Diagnostics {
		if d.Code.Severity() == syntax.Error {
			t.Fatalf("%s in %q", d.Message, text)
		}
	}
	for _, c := range f.Cases {
		levels = append(levels, *c.Level)
	}
	return levels
}

// randomFile returns a valid file in one of the layouts that people use.
func randomFile(rng *rand.Rand) string {
	text := format.File(randlevel.Clean(rng), randlevel.Clean(rng))
	text = strings.ReplaceAll(text, "\n", []string{"\n", "\r\n", "\r", " ", " \n\t", "\n\n"}[rng.IntN(6)])
	if rng.IntN(2) == 0 {
		return strings.TrimSpace(text)
	}
	return text
}

// drop takes out beans and walls, and keeps the relations between the beans that stay.
func drop(l *level.Level, goes func(level.Cell) bool) {
	before, old := slices.Clone(l.Beans), l.Relations
	l.Beans, l.Walls, l.Relations = slices.DeleteFunc(l.Beans, goes), slices.DeleteFunc(l.Walls, goes), nil
	for _, r := range old {
		key, bean := slices.Index(l.Beans, before[r.Key-1])+1, slices.Index(l.Beans, before[r.Bean-1])+1
		if key > 0 && bean > 0 {
			l.Relations = append(l.Relations, level.Relation{Key: key, Bean: bean})
		}
	}
}

func remap(l *level.Level, height, width int, to func(row, col int) (int, int)) {
	l.Height, l.Width = height, width
	for _, cells := range [][]level.Cell{l.Snake, l.Beans, l.Walls} {
		for i, c := range cells {
			cells[i].Row, cells[i].Col = to(c.Row, c.Col)
		}
	}
}

// past is 1 for a row or column beyond a line.
func past(n, line int) int { return min(max(n-line, 0), 1) }

// promised does to the levels what a title says, knowing nothing but the title.
func promised(t *testing.T, title string, levels []level.Level, at int) []level.Level {
	l, was := &levels[at], levels[at]
	var a, b int
	is := func(format string) bool {
		_, err := fmt.Sscanf(title, format, []any{&a, &b}[:strings.Count(format, "%")]...)
		return err == nil
	}
	switch {
	case is("Add a bean at %d %d"):
		l.Beans = append(l.Beans, level.Cell{Row: a, Col: b})
	case is("Add a wall at %d %d"):
		l.Walls = append(l.Walls, level.Cell{Row: a, Col: b})
	case is("Add the relation %d unlocks %d"):
		l.Relations = append(l.Relations, level.Relation{Key: a, Bean: b})
	case is("Remove the wall at %d %d"):
		l.Walls = slices.DeleteFunc(l.Walls, func(c level.Cell) bool { return c == level.Cell{Row: a, Col: b} })
	case is("Remove the relation %d unlocks %d"):
		l.Relations = slices.DeleteFunc(l.Relations, func(r level.Relation) bool { return r == level.Relation{Key: a, Bean: b} })
	case is("Remove bean %d"):
		gone := l.Beans[a-1]
		drop(l, func(c level.Cell) bool { return c == gone })
	case is("Reverse the snake"):
		slices.Reverse(l.Snake)
	case is("Rotate clockwise"):
		remap(l, l.Width, l.Height, func(r, c int) (int, int) { return c, was.Height + 1 - r })
	case is("Rotate anticlockwise"):
		remap(l, l.Width, l.Height, func(r, c int) (int, int) { return was.Width + 1 - c, r })
	case is("Mirror left to right"):
		remap(l, l.Height, l.Width, func(r, c int) (int, int) { return r, was.Width + 1 - c })
	case is("Mirror top to bottom"):
		remap(l, l.Height, l.Width, func(r, c int) (int, int) { return was.Height + 1 - r, c })
	case is("Insert a row above row %d"):
		remap(l, l.Height+1, l.Width, func(r, c int) (int, int) { return r + past(r, a-1), c })
	case is("Insert a row below row %d"):
		remap(l, l.Height+1, l.Width, func(r, c int) (int, int) { return r + past(r, a), c })
	case is("Insert a column left of column %d"):
		remap(l, l.Height, l.Width+1, func(r, c int) (int, int) { return r, c + past(c, a-1) })
	case is("Insert a column right of column %d"):
		remap(l, l.Height, l.Width+1, func(r, c int) (int, int) { return r, c + past(c, a) })
	case is("Delete row %d"):
		drop(l, func(c level.Cell) bool { return c.Row == a })
		remap(l, l.Height-1, l.Width, func(r, c int) (int, int) { return r - past(r, a), c })
	case is("Delete column %d"):
		drop(l, func(c level.Cell) bool { return c.Col == a })
		remap(l, l.Height, l.Width-1, func(r, c int) (int, int) { return r, c - past(c, a) })
	case is("Move the case up"):
		levels[at], levels[at-1] = levels[at-1], levels[at]
	case is("Move the case down"):
		levels[at], levels[at+1] = levels[at+1], levels[at]
	case is("Duplicate case %d"):
		return slices.Insert(levels, a, levels[a-1])
	case is("Delete case %d"):
		return slices.Delete(levels, a-1, a)
	default:
		t.Fatalf("no promise is known for %q", title)
	}
	return levels
}

func TestActionsDoWhatTheirTitlesSay(t *testing.T) {
	rng, seen := randlevel.Seeded(1), map[string]bool{}
	wallsInAnyOrder := cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Walls" },
		cmpopts.SortSlices(func(a, b level.Cell) bool { return a.Row*100+a.Col < b.Row*100+b.Col }))
	for range 60 {
		text := randomFile(rng)
		f := read(text)
		spot := edit.Spot{Case: rng.IntN(2), Section: syntax.Section(rng.IntN(4))}
		if n := len(f.Cases[spot.Case].Lines[spot.Section]); n > 0 {
			spot.OnLine, spot.Line = true, rng.IntN(n)
		}
		for _, a := range edit.Actions(f, spot) {
			seen[strings.Map(func(r rune) rune {
				if r < 'A' {
					return -1
				}
				return r
			}, strings.Split(a.Title, ",")[0])] = true
			edited := parse.Apply(text, a.Edits)
			want := promised(t, a.Title, levelsOf(t, text), spot.Case)
			if diff := cmp.Diff(want, levelsOf(t, edited), cmpopts.EquateEmpty(), wallsInAnyOrder); diff != "" {
				t.Fatalf("%s in %q: %s", a.Title, text, diff)
			}
			if d := read(edited).Diagnostics; len(d) > 0 && d[0].Code != syntax.OverLimit {
				t.Fatalf("%s in %q: %s", a.Title, text, d[0].Message)
			}
			if strings.Contains(text, "\r\n") && strings.Count(edited, "\n") != strings.Count(edited, "\r\n") {
				t.Fatalf("%s mixed the line ends: %q", a.Title, edited)
			}
		}
	}
	if len(seen) != 21 {
		t.Errorf("only these were offered: %v", seen)
	}
}

func stroke(tool edit.Tool, points ...level.Cell) edit.Change {
	return edit.Stroke{Tool: tool, Points: points}.Change
}

func TestGesturesWriteTheChangedLevel(t *testing.T) {
	rng, done := randlevel.Seeded(2), 0
	for range 1000 {
		text, at := randomFile(rng), rng.IntN(2)
		want := levelsOf(t, text)
		cell := func() level.Cell {
			return level.Cell{Row: 1 + rng.IntN(want[at].Height), Col: 1 + rng.IntN(want[at].Width)}
		}
		anyOf := func(cells []level.Cell) level.Cell {
			if len(cells) == 0 {
				return cell()
			}
			return cells[rng.IntN(len(cells))]
		}
		change := []edit.Change{
			stroke(edit.WallTool, cell(), cell(), cell()), stroke(edit.WallBoxTool, anyOf(want[at].Walls), cell()),
			stroke(edit.BeanTool, cell()), stroke(edit.MoveBeanTool, anyOf(want[at].Beans), cell()), stroke(edit.BeanTool, anyOf(want[at].Beans)),
			stroke(edit.KeyTool, anyOf(want[at].Beans), anyOf(want[at].Beans)), stroke(edit.SnakeTool, cell(), cell()),
			edit.Resize(1+rng.IntN(25), 1+rng.IntN(25)),
		}[rng.IntN(8)]
		edits, _, err := edit.Case(read(text), at, change)
		if err != nil {
			continue
		}
		changed := edit.Draft{Level: want[at]}
		if done++; change(&changed) != nil {
			t.Fatal("the change works on the text but not on the level")
		}
		want[at] = changed.Level
		if diff := cmp.Diff(want, levelsOf(t, parse.Apply(text, edits)), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("%q, %v: %s", text, edits, diff)
		}
	}
	if done < 500 {
		t.Errorf("only %d gestures were possible", done)
	}
}

func TestEditsAreMinimal(t *testing.T) {
	text := "1\n3 3 1 3 2 3\n1 1\n2 1\n2 2\n2 3\n2 1\n1  03\n3 1\n3  2\n3 3\n"
	for want, change := range map[string]edit.Change{
		`"3"→"2" "2"→"1" "2 2\n"→"" "2 1\n"→"" "03"→"2"`: stroke(edit.BeanTool, level.Cell{Row: 2, Col: 2}),
		`"3"→"2" "3 1\n"→""`:                             stroke(edit.WallTool, level.Cell{Row: 3, Col: 1}),
		`"3"→"4" ""→"\n1 2"`:                             stroke(edit.WallTool, level.Cell{Row: 1, Col: 2}),
	} {
		edits, _, _ := edit.Case(read(text), 0, change)
		var got []string
		for _, e := range edits {
			got = append(got, fmt.Sprintf("%q→%q", text[e.Start:e.End], e.NewText))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStart(t *testing.T) {
	for _, text := range []string{"", " \r\n", "\uFEFF", "0\n"} {
		if got := levelsOf(t, parse.Apply(text, edit.Start(read(text))[0].Edits)); len(got) != 1 {
			t.Errorf("%q: got %v", text, got)
		}
	}
	if len(edit.Start(read("a title"))) > 0 {
		t.Error("offers to overwrite text")
	}
}

func TestChangesKeepTheAuthorsOrderAndLayout(t *testing.T) {
	cell := func(row, col int) level.Cell { return level.Cell{Row: row, Col: col} }
	for _, test := range []struct {
		text   string
		change edit.Change
		want   string
	}{
		{"1 3 3 1 0 0 2 1 1 1 3 3 3", stroke(edit.WallTool, cell(2, 2)), "1 3 3 1 0 0 3 1 1 1 3 2 2 3 3"},
		{"1 3 3 1 0 0 2 1 1 3 3 1 3", stroke(edit.WallTool, cell(2, 2)), "1 3 3 1 0 0 3 1 1 3 3 1 3 2 2"},
		{"1 1 4 1 3 2 0 1 1 1 2 1 3 1 4 1 2 1 3", stroke(edit.KeyTool, cell(1, 4), cell(1, 3)), "1 1 4 1 3 2 0 1 1 1 2 1 3 1 4 3 2 1 3"},
		{"1 1 2 1 1 0 0 1 1 1 2", stroke(edit.MoveBeanTool, cell(1, 2)), "1 1 2 1 1 0 0 1 1 1 2"},
	} {
		edits, _, err := edit.Case(read(test.text), 0, test.change)
		if got := parse.Apply(test.text, edits); err != nil || got != test.want {
			t.Errorf("%q: got %q, error %v", test.text, got, err)
		}
	}
}

func TestAdditionsAreNearTheSpot(t *testing.T) {
	f := read("1\n1 9 1 3 0 0\n1 1\n1 7\n1 8\n1 9\n")
	var titles []string
	for _, a := range edit.Actions(f, edit.Spot{OnLine: true, Section: syntax.Beans, Line: 1}) {
		titles = append(titles, a.Title)
	}
	for _, want := range []string{"Add a bean at 1 6", "Add the relation 1 unlocks 2"} {
		if !slices.Contains(titles, want) {
			t.Errorf("no %q among %q", want, titles)
		}
	}
}

func TestNothingIsAddedPastALimitOrToAnUnreadableCount(t *testing.T) {
	full := level.Level{Height: 1, Width: 20, Beans: make([]level.Cell, 16)}
	if err := stroke(edit.BeanTool, level.Cell{Row: 1, Col: 20})(&edit.Draft{Level: full}); err == nil {
		t.Error("added a 17th bean")
	}
	if edits, err := edit.AddCase(read("x\n1 2 1 1 0 0\n1 1\n1 2\n"), 1); err == nil {
		t.Errorf("added a case with no T to raise: %v", edits)
	}
}
