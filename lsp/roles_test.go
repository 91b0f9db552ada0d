package lsp

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/level"
	"snakels/internal/testkit/cases"
	"snakels/internal/testkit/randlevel"
)

// A step is one act of an author. Lines count from 1.
type step func(*typist)

// typeAfter presses Enter at the end of a line, and types.
func typeAfter(line int, keys string) step {
	return func(t *typist) {
		_, end := t.lineAt(line)
		t.typeKeys(end-1, "\n"+keys)
	}
}

func typeBefore(line int, keys string) step {
	return func(t *typist) {
		start, _ := t.lineAt(line)
		t.typeKeys(start, keys)
	}
}

func (t *typist) typeKeys(at int, keys string) {
	for i := range keys {
		t.replace(at+i, at+i, keys[i:i+1])
	}
}

// typeLine adds a line at an offset that starts one, in one of four ways.
func (t *typist) typeLine(start int, text string, way int) {
	switch way {
	case 0:
		t.replace(start, start, text+"\n")
	case 1:
		t.typeKeys(start-1, "\n"+text)
	case 2:
		t.typeKeys(start, text+"\n")
	case 3:
		t.replace(start, start, "\n")
		t.typeKeys(start, text)
	}
}

// pasteOver replaces the lines from first to last. With last = first-1 it replaces none.
func pasteOver(first, last int, text string) step {
	return func(t *typist) {
		start, _ := t.lineAt(first)
		end, _ := t.lineAt(last + 1)
		t.replace(start, end, text)
	}
}

func deleteLine(line int) step { return pasteOver(line, line, "") }

func reload(text string) step { return func(t *typist) { t.replace(0, len(t.text), text) } }

func example(t *testing.T, name string) string {
	text, err := os.ReadFile("../examples/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// problems lists the diagnostics as "line code".
func (t *typist) problems() (list []string) {
	for _, d := range t.found {
		list = append(list, fmt.Sprint(d.Range.Start.Line+1, " ", d.Code))
	}
	return list
}

// offered lists the quick fixes at a line, with a star on the preferred ones.
func (t *typist) offered(line int) (actions []action, titles []string) {
	actions = t.actions(testURI, at(line-1, 0), "quickfix")
	for _, a := range actions {
		if titles = append(titles, a.Title); a.IsPreferred {
			titles[len(titles)-1] += "*"
		}
	}
	return actions, titles
}

const keepAction = "Keep the case as the judge reads it"

func TestRolesFollowTheEdits(t *testing.T) {
	sample, fault := example(t, "sample.snake"), func(name string) string { return cases.Read(t, "faults/"+name+".snake") }
	const renumbered = "1\n6 6 1 4 2 1\n1 1\n3 3\n4 4\n5 5\n1 2\n2 3\n6 6\n"
	for name, c := range map[string]struct {
		text     string
		steps    []step
		problems []string
		line     int // where the cursor ends
		label    string
		fixes    []string
		take     []string // fixes to take, by the start of their titles
		answers  []string
	}{
		"walls that look like a header": {sample, []step{typeAfter(20, "3 1"), typeAfter(21, "3 2"), typeAfter(22, "3 3"), typeAfter(23, "3 4")},
			[]string{"4 count-mismatch"}, 24, "wall", []string{"Set N to 12*"}, []string{"Set N"}, []string{"31 steps"}},
		"two walls more and a bean less": {fault("walls-and-bean"), []step{typeAfter(8, "5 2"), typeAfter(10, "5 4"), deleteLine(6)},
			[]string{"2 count-mismatch", "2 count-mismatch"}, 6, "bean 2", []string{"Set K to 2 and N to 5*"}, []string{"Set K"}, []string{"6 steps"}},
		"a case less and a wall more": {"2" + sample[1:] + sample[2:], []step{pasteOver(2, 20, ""), typeAfter(20, "3 1")},
			[]string{"1 count-mismatch", "4 count-mismatch"}, 21, "wall", []string{"Set T to 1*", "Set N to 9*"}, []string{"Set T", "Set N"}, []string{"21 steps"}},
		"a case less, and another begun": {"2" + sample[1:] + sample[2:], []step{pasteOver(21, 39, ""), typeAfter(20, "3 3\n1 1\n0 0\n1 1")},
			[]string{"22 count-mismatch"}, 24, "head", []string{"Set K to 0*"}, []string{"Set K"}, []string{"21 steps", "0 steps"}},
		"relations pasted over": {fault("chain"), []step{deleteLine(4), pasteOver(7, 8, "1 2\n2 3\n")},
			[]string{"2 count-mismatch"}, 8, "2 unlocks 3 (4 4 → 5 5)", []string{"Set K to 3*"}, []string{"Set K"}, []string{"8 steps"}},
		"relations reloaded": {fault("chain"), []step{deleteLine(4), reload(renumbered)},
			[]string{"2 count-mismatch"}, 8, "2 unlocks 3 (4 4 → 5 5)", []string{"Set K to 3*"}, []string{"Set K"}, []string{"8 steps"}},
		"a bean and relations reloaded": {fault("chain"), []step{reload(renumbered)},
			[]string{"2 count-mismatch"}, 8, "2 unlocks 3 (4 4 → 5 5)", []string{"Set K to 3*"}, []string{"Set K"}, []string{"8 steps"}},
		"slips that cancel": {fault("cancel"), []step{typeAfter(7, "3 2"), deleteLine(5)},
			[]string{"5 role-changed"}, 5, "bean 2", []string{"Set K to 1 and N to 3", keepAction}, []string{"Set K"}, []string{"8 steps"}},
		"slips that cancel, accepted": {fault("cancel"), []step{typeAfter(7, "3 2"), deleteLine(5)},
			[]string{"5 role-changed"}, 7, "wall", []string{"Set K to 1 and N to 3", keepAction}, []string{"Keep"}, []string{"2 steps"}},
		"an edit after slips that cancel": {fault("cancel"), []step{typeAfter(7, "3 2"), deleteLine(5), typeAfter(7, "4 4")},
			[]string{"2 count-mismatch", "2 count-mismatch"}, 5, "wall", []string{"Set K to 1 and N to 4*"}, []string{"Set K"}, []string{"8 steps"}},
		"beans that swap under a relation": {fault("chain"), []step{pasteOver(4, 5, "3 3\n2 2\n")},
			[]string{"8 role-changed"}, 4, "bean 1", []string{"Renumber 1 relation", keepAction}, []string{"Renumber"}, []string{"8 steps"}},
		"K raised, and then a bean put on top": {fault("chain"), []step{pasteOver(2, 2, "6 6 1 5 2 1\n"), typeAfter(3, "1 6")},
			[]string{"9 role-changed"}, 4, "bean 1", []string{"Renumber 2 relations", keepAction}, []string{"Renumber"}, []string{"13 steps"}},
		"K raised, the relations renumbered, and then the bean": {fault("chain"),
			[]step{pasteOver(2, 2, "6 6 1 5 2 1\n"), pasteOver(9, 9, "4 5\n"), pasteOver(8, 8, "3 4\n"), typeAfter(3, "1 6")},
			nil, 9, "3 unlocks 4 (3 3 → 4 4)", nil, nil, []string{"13 steps"}},
		"relations that swap after a bean has gone": {fault("chain"), []step{deleteLine(4), pasteOver(7, 8, "3 4\n2 3\n")},
			[]string{"2 count-mismatch"}, 7, "2 unlocks 3 (4 4 → 5 5)", []string{"Set K to 3 and renumber 2 relations*"}, []string{"Set K"}, []string{"8 steps"}},
		"a relation cut and pasted after a bean has gone": {fault("chain"), []step{deleteLine(4), deleteLine(8), pasteOver(7, 6, "3 4\n")},
			[]string{"2 count-mismatch"}, 7, "2 unlocks 3 (4 4 → 5 5)", []string{"Set K to 3 and renumber 2 relations*"}, []string{"Set K"}, []string{"8 steps"}},
		"a fix that renumbers one relation to the one that it drops": {"1\n6 6 1 4 2 0\n1 1\n2 2\n3 3\n4 4\n5 5\n1 3\n2 4\n", []step{typeAfter(7, "6 6"), deleteLine(4)},
			[]string{"8 role-changed"}, 4, "bean 1", []string{"Drop 1 relation of a bean that is gone and renumber 1 relation", keepAction}, []string{"Drop"}, []string{"10 steps"}},
		"a fix that renumbers two relations to each other": {"1\n6 6 1 3 2 0\n1 1\n2 2\n3 3\n4 4\n1 2\n1 3\n", []step{pasteOver(5, 6, "4 4\n3 3\n")},
			[]string{"7 role-changed"}, 4, "bean 1", []string{"Renumber 2 relations", keepAction}, []string{"Renumber"}, []string{"6 steps"}},
		"a fix that renumbers a relation which equals the last bean": {"1\n6 6 1 3 1 2\n1 1\n2 2\n3 3\n3 1\n3 1\n6 6\n6 5\n", []step{deleteLine(9), pasteOver(4, 5, "3 3\n2 2\n")},
			[]string{"2 count-mismatch"}, 7, "3 unlocks 2 (3 1 → 2 2)", []string{"Set N to 1 and renumber 1 relation*"}, []string{"Set N"}, []string{"6 steps"}},
		"a case whose end is deleted and typed again": {fault("chain"), []step{pasteOver(6, 10, ""), typeAfter(5, "4 4")},
			[]string{"2 count-mismatch"}, 6, "bean 3", []string{"Set K to 3, R to 0 and N to 0*"}, nil, []string{"Fix 1 error"}},
		"a line typed where the last relation was": {"1\n6 6 1 2 1 0\n1 1\n3 3\n5 5\n1 2\n", []step{deleteLine(6), typeAfter(5, "4 6")},
			[]string{"6 unknown-bean"}, 6, "4 unlocks 6", nil, nil, []string{"Fix 1 error"}},
		"a wall that names only a bean that is gone": {"1\n6 6 1 4 1 0\n1 1\n2 2\n3 3\n5 5\n6 6\n1 2\n", []step{deleteLine(7), typeAfter(7, "3 4")},
			[]string{"7 role-changed"}, 3, "head", []string{"Set K to 3 and N to 1", keepAction}, []string{"Set K"}, []string{"8 steps"}},
		"a wall like a relation that is then deleted": {"1\n4 6 1 3 1 1\n2 5\n1 5\n3 6\n4 2\n3 1\n4 6\n", []step{typeAfter(8, "3 1"), deleteLine(7)},
			[]string{"2 count-mismatch", "2 count-mismatch"}, 7, "wall", []string{"Set R to 0 and N to 2*"}, []string{"Set R"}, []string{"9 steps"}},
		"a doubt that a written count ends": {"1\n6 6 1 3 1 0\n1 1\n3 3\n4 4\n5 5\n2 3\n", []step{typeAfter(7, "5 3"), deleteLine(7), typeAfter(6, "1 2"), pasteOver(2, 2, "6 6 1 3 1 1\n")},
			nil, 7, "1 unlocks 2 (3 3 → 4 4)", nil, nil, []string{"8 steps"}},
		"a first wall": {fault("first-wall"), []step{typeAfter(4, "1 2")},
			[]string{"2 count-mismatch"}, 5, "bean 2 or wall?", []string{"Make it a wall: set N to 1", "Make it a bean: set K to 2"}, []string{"Make it a wall"}, []string{"4 steps"}},
		"a doubtful line that a later slip would settle": {fault("cancel"), []step{typeAfter(5, "4 1"), deleteLine(8)},
			[]string{"6 role-changed"}, 6, "wall", []string{"Make it a bean: set K to 3 and N to 1", keepAction}, []string{"Make"}, []string{"10 steps"}},
		"a wall that is moved up to the border": {fault("cancel"), []step{typeAfter(7, "3 2"), deleteLine(7), pasteOver(6, 5, "2 2\n")},
			[]string{"2 count-mismatch"}, 6, "wall", []string{"Set N to 3*"}, []string{"Set N"}, []string{"10 steps"}},
		"a case pasted above the last wall": {fault("cancel"), []step{pasteOver(7, 6, "3 3 1 1 0 0\n1 1\n1 3\n")},
			[]string{"1 count-mismatch", "2 count-mismatch", "7 count-mismatch"}, 10, "bean 2 or wall?", []string{"Set T to 2*", "Set N to 1*", "Set N to 1", "Set K to 2"}, nil, []string{"Fix 1 error", "Fix 1 error"}},
		"a wall typed in front of a new one": {fault("cancel"), []step{typeAfter(7, "3 4"), typeBefore(8, "3 2\n")},
			[]string{"2 count-mismatch"}, 9, "wall", []string{"Set N to 4*"}, []string{"Set N"}, []string{"10 steps"}},
		"a case typed below one that lacks a bean": {fault("cancel"), []step{deleteLine(4), pasteOver(1, 1, "2\n"), typeAfter(6, "1 3\n1 1\n0 0\n1 1\n1 3")},
			[]string{"2 count-mismatch"}, 4, "bean 1", []string{"Set K to 1*"}, []string{"Set K"}, []string{"6 steps", "2 steps"}},
		"a line like one that was just moved": {fault("cancel"), []step{pasteOver(6, 7, "2 2\n1 2\n"), pasteOver(8, 7, "2 2\n")},
			[]string{"2 count-mismatch", "8 repeated-wall"}, 6, "wall", []string{"Set N to 3*"}, nil, []string{"Fix 1 error"}},
		"walls that are reordered": {fault("cancel"), []step{typeAfter(7, "3 2\n2 4\n3 4"), pasteOver(6, 10, "2 4\n3 4\n1 2\n2 2\n3 2\n")},
			[]string{"2 count-mismatch"}, 6, "wall", []string{"Set N to 5*"}, []string{"Set N"}, []string{"10 steps"}},
		"a key cycle": {sample, []step{typeAfter(12, "1 2")},
			[]string{"4 count-mismatch"}, 13, "relation or wall?", []string{"Make it a wall: set N to 9", "Make it a relation: set R to 2"}, []string{"Make it a wall"}, []string{"21 steps"}},
		"the last line of a case": {fault("last-line"), []step{deleteLine(6)},
			[]string{"2 count-mismatch"}, 6, "", []string{"Set K to 1*"}, []string{"Set K"}, []string{"2 steps", "4 steps"}},
		"a paste at the end of a case": {fault("last-line"), []step{pasteOver(7, 6, "2 2 1 0 0 0\n1 1\n2 2\n2 1\n")},
			[]string{"1 count-mismatch", "7 count-mismatch"}, 11, "", []string{"Set T to 3*", "Set N to 2", "Set K to 2"}, []string{"Set N", "Set T"}, []string{"6 steps", "0 steps", "4 steps"}},
		"a head that is moved onto the snake": {example(t, "four-rooms.snake"), []step{pasteOver(3, 3, "7 4\n"), pasteOver(28, 28, "9 7\n")},
			[]string{"3 snake-overlap"}, 3, "head", nil, nil, []string{"Fix 1 error"}},
		"a bean that is moved onto a later one": {fault("chain"), []step{pasteOver(4, 4, "5 5\n")},
			[]string{"4 bean-overlap"}, 4, "bean 1", nil, nil, []string{"Fix 1 error"}},
		"several keys in one change": {"1\n3 3 2 2 1 0\n1 1\n2 1", []step{func(t *typist) { t.replace(len(t.text), len(t.text), "\n3 3\n1 3\n2 ") }},
			[]string{"2 count-mismatch"}, 6, "bean 2", nil, nil, []string{"Fix 1 error"}},
		"two counts that move a border": {fault("cancel"), []step{pasteOver(2, 2, "4 4 1 3 0 2\n"), pasteOver(2, 2, "4 4 1 3 0 1\n")},
			nil, 6, "bean 3", nil, nil, []string{"6 steps"}},
		"a file opened with a bean missing": {"1\n6 6 1 3 1 1\n1 1\n4 4\n5 5\n2 3\n6 6\n", nil,
			[]string{"2 count-mismatch"}, 6, "bean 3 or relation?", []string{
				"Set K to 2 and drop 1 relation, assuming that the missing bean was number 2 or 3",
				"Set K to 2 and renumber 1 relation, assuming that the missing bean was number 1", "Set R to 0",
			}, []string{"Set K to 2 and renumber"}, []string{"8 steps"}},
	} {
		for _, ranged := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s, ranged %v", name, ranged), func(t *testing.T) {
				typing := start(t, setup{}).typist(c.text, ranged)
				for _, do := range c.steps {
					do(typing)
				}
				_, fixes := typing.offered(c.line)
				if diff := cmp.Diff([]any{c.problems, c.label, c.fixes}, []any{typing.problems(), typing.labels()[c.line-1], fixes}); diff != "" {
					t.Fatalf("%s\n%q", diff, typing.text)
				}
				for _, title := range c.take {
					actions, titles := typing.offered(min(c.line, 1+typing.found[len(typing.found)-1].Range.Start.Line))
					typing.take(actions[slices.IndexFunc(titles, func(s string) bool { return strings.HasPrefix(s, title) })])
				}
				if typing.awaitTitles(c.answers...); c.take != nil && len(typing.found) > 0 {
					t.Errorf("the fixes leave %v", typing.found)
				}
			})
		}
	}
}

func TestAWholeTextMayHideWhichLinesWent(t *testing.T) {
	typing := start(t, setup{}).typist("1\n4 4 1 3 2 2\n1 1\n4 1\n4 2\n4 3\n1 2\n2 3\n1 2\n3 3\n", false)
	pasteOver(7, 8, "")(typing)
	if got := typing.labels()[6]; got != "bean 4, relation or wall?" {
		t.Errorf("the line that is left is labelled %q", got)
	}
}

func TestAWrongCountSaysWhatElseIsInQuestion(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		steps []step
		want  []string
	}{
		"a bean above those that a relation names": {cases.Read(t, "faults/chain.snake"), []step{typeAfter(4, "1 6")},
			[]string{"K says 4 beans, but the case has 5; the relations still have the old bean numbers"}},
		"a header with an unusable count": {"1\n5 5 0 0 2 2\n", []step{typeAfter(2, "4 4")},
			[]string{"L, the snake's length, is 0, but must be at least 1", "R says 2 relations, but the case has 0; next: relation 1 of 2, as `key bean`"}},
		"a sure bean, and a doubtful line": {example(t, "sample.snake"), []step{typeAfter(11, "8 8"), typeAfter(13, "1 3")},
			[]string{"K says 2 beans, but the case has 3", "R says 1 relation, but the case has 2; the text is ambiguous, and the wrong count may be N instead"}},
	} {
		typing := start(t, setup{}).typist(c.text, true)
		for _, do := range c.steps {
			do(typing)
		}
		var got []string
		for _, d := range typing.found {
			got = append(got, d.Message)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestRoleChangedComesBackWithAnUndoUnlessAccepted(t *testing.T) {
	typing := start(t, setup{}).typist(cases.Read(t, "faults/cancel.snake"), true)
	typeAfter(7, "3 2")(typing)
	deleteLine(5)(typing)
	warned := typing.text
	actions, _ := typing.offered(5)
	typing.take(actions[0])
	if reload(warned)(typing); !slices.Equal(typing.problems(), []string{"5 role-changed"}) {
		t.Fatalf("after undoing the fix: %v", typing.found)
	}
	typing.configure(object{"tail": "frees"})
	typing.wantError(typing.request("workspace/executeCommand", actions[1].Command), -32801) // for an earlier version
	actions, _ = typing.offered(5)
	typing.ask("workspace/executeCommand", actions[1].Command)
	typing.diagnostics(testURI, `"diagnostics":[]`)
	typeAfter(7, "4 4")(typing)
	if _, fixes := typing.offered(8); !slices.Equal(fixes, []string{"Set N to 3*"}) {
		t.Errorf("after accepting and adding a wall: %v", fixes)
	}
	if reload(warned)(typing); len(typing.found) > 0 {
		t.Errorf("after undoing that: %v", typing.found)
	}
}

func TestAnUnrelatedTextIsReadAsIfOpened(t *testing.T) {
	eachClient(t, func(t *testing.T, e *editor, spread, ranged bool) {
		rng := randlevel.Seeded(5)
		small := func() []level.Level {
			levels := make([]level.Level, 1+rng.IntN(2))
			for i := range levels {
				levels[i] = randlevel.Open(rng, randlevel.Size{Height: 3 + rng.IntN(6), Width: 3 + rng.IntN(6), Length: 1 + rng.IntN(2), Beans: 1 + rng.IntN(2)})
			}
			return levels
		}
		for range *modelRuns {
			slips := slices.Collect(randlevel.EverySlip(small(), spread))
			text := slips[rng.IntN(len(slips))].After
			before := randlevel.NewScript(small(), spread).String()
			fresh := e.typist(text, ranged)
			want := []any{fresh.found, fresh.labels()}
			e.notify("textDocument/didClose", about(testURI, nil))
			typing := e.typist(before, ranged)
			reload(text)(typing)
			if diff := cmp.Diff(want, []any{typing.found, typing.labels()}); diff != "" {
				t.Errorf("%q after %q: %s", text, before, diff)
			}
		}
	})
}
