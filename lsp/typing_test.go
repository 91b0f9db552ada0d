package lsp

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
	"snakels/parse/syntax"
)

var typedFiles = flag.Int("files", 2, "seeded files to type, and to slip in, for each kind of header")

// A typist edits one ASCII document, and sends ranges or the whole text.
type typist struct {
	*editor
	text   string
	ranged bool
	found  []diagnostic
}

func (e *editor) typist(text string, ranged bool) *typist {
	return &typist{e, text, ranged, parsers(e.open(text))}
}

func (t *typist) replace(start, end int, text string) {
	t.Helper()
	change := object{"range": extent{positionOf(t.text[:start], "utf-8"), positionOf(t.text[:end], "utf-8")}, "text": text}
	if t.text = t.text[:start] + text + t.text[end:]; !t.ranged {
		change = object{"text": t.text}
	}
	t.change(testURI, change)
	t.found = parsers(t.diagnostics(testURI, ""))
}

// parsers leaves out the diagnostics that come from a search.
func parsers(p published) []diagnostic {
	return slices.DeleteFunc(p.Diagnostics, func(d diagnostic) bool { return d.Code == "unsolvable" })
}

// lineAt returns the offsets of a line, counted from 1, with its line end.
func (t *typist) lineAt(number int) (start, end int) {
	lines := strings.SplitAfter(t.text, "\n")
	start = len(strings.Join(lines[:number-1], ""))
	return start, start + len(lines[number-1])
}

// labels returns each data line's hint, by its line from 0.
func (t *typist) labels() map[int]string {
	labels := map[int]string{}
	for _, hint := range as[[]struct {
		Position position
		Label    string
		Kind     int
	}](t, t.ask("textDocument/inlayHint", about(testURI, object{"range": extent{at(0, 0), at(9999, 0)}}))) {
		if hint.Kind == 0 {
			labels[hint.Position.Line] = hint.Label
		}
	}
	return labels
}

func (t *typist) fixes() []action { return t.actions(testURI, t.found[0].Range.Start, "quickfix") }

// take runs a code action.
func (t *typist) take(a action) {
	t.Helper()
	if a.Command.Command == "" {
		t.replace(0, len(t.text), apply(t.text, a.Edit.Changes[testURI]))
		return
	}
	t.ask("workspace/executeCommand", a.Command)
	t.replace(0, 0, "") // a new version, whose diagnostics cannot be mistaken for the old ones
}

// underlined names the header number that the only diagnostic is on.
func (t *typist) underlined() string {
	if len(t.found) != 1 {
		return fmt.Sprint(t.found)
	}
	for _, hint := range as[[]struct{ Label string }](t, t.ask("textDocument/inlayHint", about(testURI, object{"range": extent{t.found[0].Range.Start, t.found[0].Range.Start}}))) {
		return strings.TrimSuffix(hint.Label, ":")
	}
	return fmt.Sprint(t.found)
}

// wrongLabel names a finished line whose hint is not what the script means by it.
func wrongLabel(labels map[int]string, script randlevel.Script) string {
	index := map[[2]int]int{}
	for i, line := range script {
		key := [2]int{line.Case, int(line.Section)}
		index[key]++
		want := map[syntax.Section]string{
			randlevel.Header: `^$`, syntax.Snake: fmt.Sprintf(`^(tail|segment %d)$`, index[key]), syntax.Walls: `^wall$`,
			syntax.Beans: fmt.Sprintf(`^bean %d\b`, index[key]), syntax.Relations: `^\d+ unlocks \d+`,
		}[line.Section]
		if line.Section == syntax.Snake && index[key] == 1 {
			want = "^head$"
		}
		if strings.Contains(labels[i], " or ") || labels[i] != strings.Trim(want, "^$") && !regexp.MustCompile(want).MatchString(labels[i]) {
			return fmt.Sprintf("line %d is labelled %q, not %s", i+1, labels[i], want)
		}
	}
	return ""
}

func eachClient(t *testing.T, test func(t *testing.T, e *editor, spread, ranged bool)) {
	for _, spread := range []bool{false, true} {
		for _, ranged := range []bool{true, false} {
			t.Run(fmt.Sprintf("spread=%v,ranged=%v", spread, ranged), func(t *testing.T) {
				test(t, start(t, setup{capabilities: noRefreshClient, engine: &instantEngine, options: object{"inlayHints": object{"answer": false}}}), spread, ranged)
			})
		}
	}
}

func TestTyping(t *testing.T) {
	eachClient(t, func(t *testing.T, e *editor, spread, ranged bool) {
		rng, versions := randlevel.Seeded(3), 0
		for range *typedFiles {
			script := randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), spread)
			for _, step := range []int{1, 100} { // by characters, and by lines
				typing := e.typist("", ranged)
				for i, line := range script {
					for keys := range slices.Chunk([]byte(line.Text), step) {
						typing.replace(len(typing.text), len(typing.text), string(keys))
						finished := i + strings.Count(string(keys), "\n")
						// Half of the last number of the file can make a whole file with a true fault.
						if fault := wrongLabel(typing.labels(), script[:finished]) + falseMessage(typing.found); fault != "" && (finished > i || i < len(script)-1) {
							t.Fatalf("%s in %q", fault, typing.text)
						}
						versions++
					}
				}
				if len(typing.found) > 0 {
					t.Fatalf("%q ends with %v", typing.text, typing.found)
				}
			}
		}
		t.Logf("%d versions of %d files had no false message", versions, *typedFiles)
	})
}

// falseMessage allows one message on T and one on the case, each only of what is missing.
func falseMessage(found []diagnostic) string {
	for i, d := range found {
		onT := d.Range.Start.Line == 0
		if onT != (i == 0 && strings.HasPrefix(d.Message, "T says")) || !onT && (i < len(found)-1 || !strings.Contains(d.Message, "; next: ")) {
			return d.Code + ": " + d.Message
		}
	}
	return ""
}

func TestSlips(t *testing.T) {
	eachClient(t, func(t *testing.T, e *editor, spread, ranged bool) {
		rng := randlevel.Seeded(3)
		inside, atBorder, firstAtBorder := 0, 0, 0
		for range *typedFiles {
			for slip := range randlevel.EverySlip(randlevel.Mixed(rng, 2+rng.IntN(2)), spread) {
				typing, from := e.typist(slip.Before, ranged), len(slip.Lines[:slip.At].String())
				if slip.Added {
					typing.replace(from, from, slip.Line.Text)
				} else {
					typing.replace(from, from+len(slip.Line.Text), "")
				}
				meant := func(a action) bool {
					return strings.Contains(words(apply(typing.text, a.Edit.Changes[testURI])), words(format.Case(slip.Meant)))
				}
				rank, count := slices.IndexFunc(typing.fixes(), meant), typing.underlined()
				fault := wrongLabel(typing.labels(), slip.Lines)
				right := rank == 0 && count == "LKRN"[slip.Line.Section:slip.Line.Section+1] && fault == ""
				switch {
				case !slip.Border && right:
					inside++
				case slip.Border && rank >= 0 && (right || fault != "") && strings.Contains(strings.ToUpper(typing.fixes()[0].Title), "SET "+count):
					if atBorder++; rank == 0 {
						firstAtBorder++
					}
				case slip.Border && typing.fixes()[0].Title == "Remove the repeated line": // the line equals its neighbour by chance
					atBorder++
				default:
					t.Fatalf("%+v, added %v: %s is underlined, the fix is number %d, %s\n%q", slip.Line, slip.Added, count, rank+1, fault, slip.After)
				}
			}
		}
		t.Logf("%d slips away from a border were all right; at one, the meant reading was first in %d of %d", inside, firstAtBorder, atBorder)
	})
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestTheFirstFixKeepsTheMeaning(t *testing.T) {
	for _, c := range []struct {
		file   string
		line   int
		insert string
		count  string
		labels string
		fixes  []string
		answer string
	}{
		{file: "faults/add-first-wall.snake", line: 6, insert: "1 3\n", count: "N", labels: "head|tail|bean 1|bean 2 or wall?|wall|wall",
			fixes: []string{"Make it a wall: set N to 3", "Make it a bean: set K to 2"}, answer: "9 steps"},
		{file: "faults/delete-plain-bean.snake", line: 6, count: "K", labels: "head|tail|bean 1|bean 2|wall|wall",
			fixes: []string{"Set K to 2"}, answer: "6 steps"},
		{file: "faults/delete-key-bean.snake", line: 4, count: "K", labels: "head|bean 1|bean 2|1 unlocks 2 (the key is gone)",
			fixes: []string{"Set K to 2 and drop 1 relation of a bean that is gone"}, answer: "8 steps"},
		{file: "faults/delete-key-bean.snake", line: 4, insert: "1 6\n", count: "L", labels: "head|tail or bean 1?|bean 1|bean 2|bean 3|1 unlocks 2?",
			fixes: []string{"Make it a snake segment: set L to 2", "Make it a bean: set K to 4 and renumber 1 relation"}, answer: "No solution"},
		{file: "faults/delete-key-bean.snake", line: 5, insert: "1 2\n", count: "K", labels: "head|bean 1|bean 2|bean 3, locked by 1|bean 4|1 unlocks 3 (1 4 → 1 1)",
			fixes: []string{"Set K to 4 and renumber 1 relation"}, answer: "8 steps"},
		{file: "sample.in", line: 11, count: "K", labels: "head|segment 2|segment 3|segment 4|tail|bean 1|2 unlocks 1 (the key is gone)" + strings.Repeat("|wall", 8),
			fixes: []string{"Set K to 1 and drop 1 relation of a bean that is gone"}, answer: "1 step"},
	} {
		for _, ranged := range []bool{true, false} {
			typing := start(t, setup{}).typist(cases.Read(t, c.file), ranged)
			from, to := typing.lineAt(c.line)
			if c.insert != "" {
				to = from
			}
			gone := typing.text[from:to]
			for _, moment := range []string{"edit", "redo"} {
				if moment == "redo" {
					typing.replace(from, from+len(c.insert), gone)
				}
				typing.replace(from, to, c.insert)
				var labels []string
				for line, all := 0, typing.labels(); len(labels) < len(all); line++ {
					if all[line] != "" {
						labels = append(labels, all[line])
					}
				}
				got := fmt.Sprint(typing.underlined(), " ", strings.Join(labels, "|"), " ", titlesOf(typing.fixes()))
				if want := fmt.Sprint(c.count, " ", c.labels, " ", c.fixes); got != want {
					t.Errorf("%s, line %d, ranged %v, after the %s:\ngot  %s\nwant %s", c.file, c.line, ranged, moment, got, want)
				}
			}
			typing.replace(0, len(typing.text), apply(typing.text, typing.fixes()[0].Edit.Changes[testURI]))
			typing.awaitTitles(c.answer)
		}
	}
}

func TestALineBegunAtTheEndOfTheOneAboveJoinsIt(t *testing.T) {
	typing := start(t, setup{}).typist(cases.Read(t, "faults/add-first-wall.snake"), true)
	_, end := typing.lineAt(5)
	for i, key := range "\n1 3" {
		typing.replace(end-1+i, end-1+i, string(key))
	}
	if got := fmt.Sprint(typing.underlined(), typing.labels()[5], titlesOf(typing.fixes())); got != "Kbean 2 or wall?[Make it a bean: set K to 2 Make it a wall: set N to 3]" {
		t.Errorf("got %s", got)
	}
	typing.replace(len(typing.text), len(typing.text), "\n") // decided once: no later edit changes it
	typing.replace(0, 0, " ")
	if got := typing.underlined() + typing.labels()[5]; got != "Kbean 2 or wall?" {
		t.Errorf("later: %s", got)
	}
}
