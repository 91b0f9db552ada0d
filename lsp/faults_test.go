package lsp

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/testkit/cases"
)

// setNumber backspaces over the number at an index of a line, and types another.
func setNumber(line, index int, number string) step {
	return func(t *typist) {
		start, end := t.lineAt(line)
		numbers := strings.Fields(t.text[start:end])
		for _, n := range numbers[:index] {
			start += len(n) + 1
		}
		for i := range slices.Backward([]byte(numbers[index])) {
			t.replace(start+i, start+i+1, "")
		}
		t.typeKeys(start, number)
	}
}

// backspace empties a line, key by key.
func backspace(line int) step {
	return func(t *typist) {
		for start, end := t.lineAt(line); end-1 > start; end-- {
			t.replace(end-2, end-1, "")
		}
	}
}

// moveDown moves a line as VS Code does: it takes the next one out, and puts it in above.
func moveDown(line int) step {
	return func(t *typist) {
		start, _ := t.lineAt(line)
		middle, end := t.lineAt(line + 1)
		t.replace(start, end, t.text[middle:end]+t.text[start:middle])
	}
}

func TestNoEditChangesALevelInSilence(t *testing.T) {
	const l, k, r, n = 2, 3, 4, 5
	lines := strings.NewReplacer("|", "\n").Replace
	three, sample := cases.Read(t, "faults/three.snake"), example(t, "sample.snake")
	var sevenDown []step
	for line := 13; line < 20; line++ {
		sevenDown = append(sevenDown, moveDown(line))
	}
	replaceAll := func(old, text string) step {
		return func(t *typist) { reload(strings.ReplaceAll(t.text, lines(old), lines(text)))(t) }
	}
	const open, keyed = "1|8 8 3 3 0 0|1 3|1 2|1 1|8 8|1 8|8 1|", "1|3 3 1 3 1 0|3 2|3 3|3 1|1 1|1 2|"
	for name, c := range map[string]struct {
		text  string
		steps []step
		line  int // of the cursor
		// want is the diagnostics, the line's label and its fixes.
		want string
		// answers are the last cases', after the first fix if there is one.
		answers []string
	}{
		"K raised ahead of its bean": {three, []step{typeAfter(27, "2 5"), setNumber(22, k, "2"), typeAfter(25, "4 1")},
			27, "[22 count-mismatch] wall [Set N to 3*]", []string{"8 steps"}},
		"L raised ahead of its segment": {three, []step{typeAfter(27, "2 5"), setNumber(22, l, "3"), typeAfter(24, "2 1")},
			26, "[22 count-mismatch] bean 1 [Set N to 3*]", nil},
		"R raised ahead of its relation": {three, []step{typeAfter(13, "6 6"), setNumber(2, r, "3"), typeAfter(8, "3 1")},
			12, "[2 count-mismatch 11 key-cycle] wall [Set N to 4*]", nil},
		"N raised ahead of its wall": {three, []step{typeAfter(17, "3 3"), setNumber(14, n, "3"), typeAfter(22, "5 5")},
			19, "[14 count-mismatch] bean 3 [Set K to 3 and renumber 1 relation*]", nil},
		"K raised, and its bean not added yet": {three, []step{typeAfter(27, "2 5"), setNumber(22, k, "2")},
			26, "[26 role-changed] bean 2 [Set K to 1 and N to 3 " + keepAction + "]", nil},
		"every count that disagrees": {three, []step{setNumber(22, k, "2"), setNumber(22, n, "1")}, 26, "[] bean 2 []", nil},

		"a bean added, and then K": {three, []step{typeAfter(6, "5 7"), setNumber(2, k, "4")},
			10, "[10 role-changed] 1 unlocks 2 (4 5 → 5 7) [Renumber 2 relations " + keepAction + "]", nil},
		"a bean deleted, and then K": {three, []step{deleteLine(6), setNumber(2, k, "2")},
			8, "[8 role-changed 9 unknown-bean] 1 unlocks 2 (6 1 → 2 7) [Drop 1 relation of a bean that is gone and renumber 1 relation " + keepAction + "]", nil},
		"a bean added, K, and the relations": {three, []step{typeAfter(6, "5 7"), setNumber(2, k, "4"), setNumber(10, 1, "3"), pasteOver(11, 11, "3 4\n")},
			10, "[] 1 unlocks 3 (4 5 → 6 1) []", nil},

		"two cursors under a warning": {three, []step{moveDown(6), pasteOver(11, 12, "3 4\n3 5\n")},
			9, "[9 role-changed] 1 unlocks 2 (6 1 → 4 5) [Renumber 2 relations " + keepAction + "]", nil},
		"replace all under a warning": {"1|6 6 1 2 1 4|1 1|2 2|3 3|1 2|5 1|5 2|5 3|5 4|", []step{moveDown(4), replaceAll("|5 ", "|4 ")},
			6, "[6 role-changed] 1 unlocks 2 (3 3 → 2 2) [Renumber 1 relation " + keepAction + "]", nil},
		"beans sorted": {three, []step{pasteOver(6, 8, "2 7\n6 1\n4 5\n")},
			9, "[9 role-changed] 1 unlocks 2 (2 7 → 6 1) [Renumber 2 relations " + keepAction + "]", nil},

		"a wall moved into the next case": {three, sevenDown, 20, "[2 count-mismatch 13 count-mismatch] wall [Set N to 3*]", nil},
		"a head moved above its header":   {three, []step{moveDown(2)}, 4, "[2 extra-input 3 count-mismatch] head [Set L to 2*]", nil},
		"a bean moved past a relation": {three, []step{moveDown(18)}, 18, "[14 count-mismatch 14 count-mismatch] bean 2 or relation? [" +
			"Make them beans: set K to 3 and R to 0 Make `2 1` a relation and `3 1` a wall: set K to 1 and N to 3 and drop 1 relation of a bean that is gone]", nil},
		"a relation moved past a bean": {three, []step{moveDown(8)}, 9, "[2 count-mismatch 2 count-mismatch] bean 4 or relation? [" +
			"Make them beans: set K to 4 and R to 1 and renumber 1 relation Make them relations: set K to 2 and drop 1 relation of a bean that is gone]", nil},
		"a bean moved past the first wall": {three, []step{moveDown(25)},
			25, "[25 role-changed] bean 1 [Make them walls: set K to 0 and N to 3 Make them beans: set K to 2 and N to 1 " + keepAction + "]", nil},

		"a line typed where one was deleted": {three, []step{deleteLine(7), typeBefore(7, "6 2\n")}, 7, "[] bean 2, locked by 1 []", nil},
		"two lines typed where two were deleted": {three, []step{deleteLine(10), deleteLine(10), typeAfter(9, "1 3\n4 1")},
			11, "[] wall []", nil},
		"a line added where a count is short": {"1|4 4 1 2 0 1|1 1|1 3|4 4|2 2|", []step{deleteLine(4), typeAfter(4, "3 1")},
			5, "[5 role-changed] bean 2 [Make it a wall: set K to 1 and N to 2 " + keepAction + "]", nil},

		"five lines in a row": {open, []step{typeAfter(8, "4 2\n4 3\n4 4\n4 5\n4 6")},
			13, "[2 count-mismatch] bean 8 or wall? [Make them walls: set N to 5 Make them beans: set K to 8]", []string{"19 steps"}},
		"five lines pasted": {open, []step{pasteOver(9, 8, "4 2\n4 3\n4 4\n4 5\n4 6\n")},
			13, "[2 count-mismatch] bean 8 or wall? [Make them walls: set N to 5 Make them beans: set K to 8]", []string{"19 steps"}},
		"more lines than K may count": {open, []step{pasteOver(9, 8, lines("4 1|4 2|4 3|4 4|4 5|4 6|4 7|6 2|6 3|6 4|6 5|6 6|6 7|6 8|"))},
			9, "[2 count-mismatch] wall [Set N to 14*]", nil},

		"an earlier text by chance": {keyed, []step{setNumber(2, k, "2"), deleteLine(5), deleteLine(6), setNumber(2, r, "0"), typeAfter(5, "1 2"), setNumber(2, r, "1")},
			6, "[] 1 unlocks 2 (3 3 → 1 1) []", nil},
		"a doubt that was settled": {"1|4 4 1 1 0 1|1 1|4 4|2 2|", []step{typeAfter(4, "1 4"), setNumber(2, k, "2"), setNumber(2, k, "1"), deleteLine(4)},
			4, "[] bean 1 []", nil},
		"a reload":         {"1|4 4 1 2 1 1|4 4|1 2|1 3|1 2|2 2|", []step{reload(lines("1|4 4 1 2 1 1|4 4|1 3|1 2|2 1|2 2|"))}, 6, "[] 2 unlocks 1 (1 2 → 1 3) []", nil},
		"a doubled T":      {"1|1|1 3 1 1 0 0|1 1|1 3|", []step{deleteLine(1)}, 4, "[] bean 1 []", []string{"2 steps"}},
		"T deleted, typed": {three, []step{moveDown(6), deleteLine(1), setNumber(26, 1, "4"), typeBefore(1, "3\n")}, 27, "[9 role-changed] wall []", nil},

		"a case that T does not count": {sample, []step{typeAfter(20, "3 3\n1 1\n0 0\n1 1\n3 3")},
			25, "[1 count-mismatch] bean 1 [Set T to 2*]", []string{"21 steps", "4 steps"}},
		"such a case whose lines all pass for walls": {sample, []step{typeAfter(20, "3 3\n1 2\n1 1\n1 1\n3 1\n1 3\n2 1\n2 2")},
			28, "[1 count-mismatch] wall [Set T to 2*]", []string{"21 steps", "6 steps"}},
		"a case that starts as T did": {"1|8 5|1 0|0 2|2 3|6 2|5 1|", []step{setNumber(1, 0, "2"), typeAfter(1, "18 5")},
			6, "[2 missing-input] head []", nil},
		"a relation backspaced away above an equal wall": {"1|4 4 1 3 1 1|1 1|2 2|3 3|4 4|3 1|3 1|", []step{backspace(7), typeBefore(7, "2 1")},
			7, "[] 2 unlocks 1 (3 3 → 2 2) []", nil},
		"slips in two cases that cancel": {"2|4 4|1 0|0 1|1 1|3 3|1 3|1 2|1 3|1 1|1 2|1 3|1 2|1 2|1 2|1 2|", []step{typeAfter(6, "4 4"), deleteLine(17)},
			6, "[2 role-changed 7 role-changed 13 bean-under-snake 15 bean-on-wall 16 repeated-wall] wall [Set N to 2 " + keepAction + "]", nil},
		"a header that loses a line, and a wall more": {"1|5 5|1 2|0 2|1 1|2 2|3 3|4 4|1 2|", []step{deleteLine(4), typeAfter(8, "5 5")},
			5, "[2 role-changed] head [" + keepAction + "]", nil},
	} {
		for _, ranged := range []bool{true, false} {
			t.Run(fmt.Sprintf("%s, ranged %v", name, ranged), func(t *testing.T) {
				typing := start(t, setup{}).typist(lines(c.text), ranged)
				for _, do := range c.steps {
					do(typing)
				}
				actions, fixes := typing.offered(c.line)
				if diff := cmp.Diff(c.want, fmt.Sprint(typing.problems(), " ", typing.labels()[c.line-1], " ", fixes)); diff != "" {
					t.Fatalf("got %v %s %v\n%q", typing.problems(), typing.labels()[c.line-1], fixes, typing.text)
				}
				if c.answers == nil {
					return
				}
				if len(actions) > 0 {
					typing.take(actions[0])
				}
				if c.text == three {
					c.answers = slices.Concat([]string{"21 steps", "10 steps"}, c.answers[len(c.answers)-1:])
				}
				if typing.awaitTitles(c.answers...); len(typing.found) > 0 {
					t.Errorf("the fix leaves %v", typing.found)
				}
			})
		}
	}
}
