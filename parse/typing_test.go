package parse_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakels/internal/format"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/parse/syntax"
)

var rounds = flag.Int("rounds", 1, "multiplies the number of seeded files that are typed")

// An editor sends its text to a History. Clients differ in saying where an edit began.
type editor struct {
	parse.History
	*parse.File
	ranged bool
}

func (e *editor) show(text string, began int) *parse.File {
	if !e.ranged {
		began = -1
	}
	e.File, e.History = e.Read(text, began)
	return e.File
}

func (e *editor) replace(start, end int, text string) *parse.File {
	return e.show(e.Text[:start]+text+e.Text[end:], start)
}

func opened(text string, ranged bool) *editor {
	e := &editor{ranged: ranged}
	e.show(text, -1)
	return e
}

// eachStyle runs a test under both kinds of header, with a name for its failures.
func eachStyle(t *testing.T, test func(t *testing.T, spread bool)) {
	t.Run("one-line headers", func(t *testing.T) { test(t, false) })
	t.Run("three-line headers", func(t *testing.T) { test(t, true) })
}

// wrongRole names a line of a script, the text being its lines, that is read as something else.
func wrongRole(f *parse.File, script randlevel.Script) string {
	type role struct {
		number  int
		section syntax.Section
	}
	roles := map[int]role{}
	for i, c := range f.Cases {
		for s, section := range c.Lines {
			for _, p := range section {
				roles[p[0].Start] = role{i + 1, syntax.Section(s)}
			}
		}
	}
	at := 0
	for i, line := range script {
		got, isData := roles[at]
		if line.Case >= 0 && (isData != (line.Section != randlevel.Header) || isData && got != role{line.Case, line.Section}) {
			return fmt.Sprintf("line %d is read as %+v, but is %+v", i+1, got, line)
		}
		at += len(line.Text)
	}
	return ""
}

// falseMessage names what is untrue of a text in which case number is typed up to an
// offset, in the middle of a line that starts at lineStart.
func falseMessage(f *parse.File, number, lineStart, cursor int) string {
	said := map[int]bool{}
	for _, d := range f.Diagnostics {
		missing := (d.Code == syntax.CountMismatch || d.Code == syntax.MissingInput) && (d.Case == 0 || d.Case == number)
		// In a case that has all its numbers, the judge's reading holds even for the last.
		onLastLine := lineStart <= d.Start && d.End <= cursor && d.Case == number && addsUp(&f.Cases[number-1])
		switch {
		case onLastLine:
		case !missing || said[d.Case]:
			return fmt.Sprintf("%s: %s", d.Code, d.Message)
		case d.Case != 0 && !strings.Contains(d.Message, "next: "):
			return "nothing comes next: " + d.Message
		}
		said[d.Case] = true
	}
	return ""
}

func addsUp(c *parse.Case) bool {
	h := c.Header
	return h[5].Valid && len(slices.Concat(c.Lines[:]...)) == h[2].Value+h[3].Value+h[4].Value+h[5].Value
}

// typeInto types lines from..to of a script between the others, each after a new line
// break unless it is the last of the text. It calls see with each version.
func typeInto(script randlevel.Script, from, to int, byCharacter bool, see func(text string, began int) *parse.File) string {
	rest, after := script[to:], script[to:].String()
	for i := from; i < to; i++ {
		done, line := script[:i].String(), script[i]
		first := len(line.Text)
		if byCharacter {
			first = 1
		}
		for n := first; n <= len(line.Text); n++ {
			typed, began := line, len(done)+n-first
			if n < len(line.Text) {
				typed = randlevel.Line{Text: line.Text[:n], Case: -1}
				if len(rest) > 0 {
					typed.Text += "\n"
				}
			}
			shown := slices.Concat(script[:i], randlevel.Script{typed}, rest)
			f := see(done+typed.Text+after, began)
			if fault := wrongRole(f, shown) + falseMessage(f, max(line.Case, 1), len(done), len(done)+n); fault != "" {
				return fmt.Sprintf("%s\n%q", fault, f.Text)
			}
		}
	}
	return ""
}

// Each way of seeing a text being typed.
func viewers(start string) map[string]func(string, int) *parse.File {
	return map[string]func(string, int) *parse.File{
		"cold":       func(text string, _ int) *parse.File { return read(text) },
		"ranges":     opened(start, true).show,
		"whole text": opened(start, false).show,
	}
}

func TestUnfinishedIsNotWrong(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		rng := randlevel.Seeded(6)
		for range 5 * *rounds {
			script := randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), spread)
			for _, byCharacter := range []bool{false, true} {
				for name, see := range viewers("") {
					if fault := typeInto(script, 0, len(script), byCharacter, see); fault != "" {
						t.Errorf("%s: %s", name, fault)
					}
				}
			}
		}
	})
}

func TestANewCaseBetweenTwoOthers(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		rng := randlevel.Seeded(7)
		for range 5 * *rounds {
			levels := randlevel.Mixed(rng, 3)
			if rng.IntN(2) == 0 { // sets often keep to one size
				levels[1] = levels[2]
			}
			script, number := randlevel.NewScript(levels, spread), 1+rng.IntN(2)
			from := slices.IndexFunc(script, func(l randlevel.Line) bool { return l.Case == number })
			to := slices.IndexFunc(script, func(l randlevel.Line) bool { return l.Case > number })
			for _, byCharacter := range []bool{false, true} {
				all := viewers(slices.Concat(script[:from], script[to:]).String())
				if spread { // such a text may also be the start of a valid file, and is opened as that
					delete(all, "cold")
				}
				for name, see := range all {
					if fault := typeInto(script, from, to, byCharacter, see); fault != "" {
						t.Errorf("%s: %s", name, fault)
					}
				}
			}
		}
	})
}

// wrongStory names what the squiggle, the roles or the first fix get wrong of a slip.
func wrongStory(f *parse.File, slip randlevel.Slip) string {
	if len(f.Diagnostics) != 1 || f.Diagnostics[0].Case != slip.Case || f.Diagnostics[0].Span != f.Cases[slip.Case-1].Count(slip.Line.Section).Span {
		return fmt.Sprintf("diagnostics %v", f.Diagnostics)
	}
	if fault := wrongRole(f, slip.Lines); fault != "" {
		return fault
	}
	fix := f.Diagnostics[0].Fixes[0]
	if got := parse.Apply(f.Text, fix.Edits); !strings.Contains(strings.Join(strings.Fields(got), " "), strings.Join(strings.Fields(format.Case(slip.Meant)), " ")) {
		return fmt.Sprintf("%q gives %q", fix.Title, got)
	}
	return ""
}

func eachSlip(rounds int, spread bool, do func(randlevel.Slip)) {
	rng := randlevel.Seeded(8)
	for range rounds {
		for slip := range randlevel.EverySlip(randlevel.Mixed(rng, 1+rng.IntN(3)), spread) {
			do(slip)
		}
	}
}

// The ways to make a slip in an editor, given the offset of its line.
var ways = map[string]func(e *editor, at int, slip randlevel.Slip){
	"at once": func(e *editor, at int, slip randlevel.Slip) { e.show(slip.After, at) },
	"then undone and redone": func(e *editor, at int, slip randlevel.Slip) {
		e.show(slip.After, at)
		e.show(slip.Before, at)
		e.show(slip.After, at)
	},
	"then fixed and undone": func(e *editor, at int, slip randlevel.Slip) {
		edits := e.show(slip.After, at).Diagnostics[0].Fixes[0].Edits
		e.show(parse.Apply(slip.After, edits), edits[0].Start)
		e.show(slip.After, edits[0].Start)
	},
	"by characters, from the line above": func(e *editor, at int, slip randlevel.Slip) {
		text := "\n" + strings.TrimSpace(slip.Line.Text)
		for i := range text {
			if slip.Added {
				e.replace(at-1+i, at-1+i, text[i:i+1])
			} else {
				e.replace(at-2+len(text)-i, at-1+len(text)-i, "")
			}
		}
	},
	"by characters, from the line below": func(e *editor, at int, slip randlevel.Slip) {
		for i := range slip.Line.Text {
			if slip.Added {
				e.replace(at+i, at+i, slip.Line.Text[i:i+1])
			} else {
				e.replace(at, at+1, "")
			}
		}
	},
}

func TestTheEditorRemembers(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		eachSlip(2**rounds, spread, func(slip randlevel.Slip) {
			for name, way := range ways {
				for _, ranged := range []bool{true, false} {
					if slip.Border && (slip.Added || !ranged) {
						continue
					}
					e := opened(slip.Before, ranged)
					way(e, len(slip.Lines[:slip.At].String()), slip)
					if fault := wrongStory(e.File, slip); fault != "" {
						t.Errorf("%s, ranged %v, added %v, line %d %+v: %s\n%q", name, ranged, slip.Added, slip.At+1, slip.Line, fault, slip.After)
					}
				}
			}
		})
	})
}

func TestRolesHoldAcrossSeveralEditsAndTheirUndos(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		rng := randlevel.Seeded(12)
		for round := range 60 * *rounds {
			levels := randlevel.Mixed(rng, 1+rng.IntN(2))
			script := randlevel.NewScript(levels, spread)
			e := opened(script.String(), round%2 == 0)
			versions := []*parse.File{e.File}
			for range 4 {
				i := rng.IntN(len(script))
				line, at := script[i], len(script[:i].String())
				if line.Section <= syntax.Snake || i+1 == len(script) || line.Text == script[i-1].Text || line.Text == script[i+1].Text {
					continue
				}
				if script[i-1].Section != line.Section || line.Section == syntax.Relations || rng.IntN(2) == 0 {
					script = slices.Delete(script, i, i+1)
				} else if line.Text = fmt.Sprintln(1+rng.IntN(3), 1+rng.IntN(3)); line.Text != script[i-1].Text && line.Text != script[i].Text {
					script = slices.Insert(script, i, line)
				}
				f := e.show(script.String(), at)
				if slices.ContainsFunc(f.Cases, func(c parse.Case) bool { return c.Level != nil && wrongRole(f, script) != "" }) &&
					f.Cases[line.Case-1].Level != nil {
					break // two slips have made another valid level, and the judge reads it so
				}
				if fault := wrongRole(f, script); fault != "" {
					t.Fatalf("ranged %v: %s\nbefore %q\nnow    %q", e.ranged, fault, versions[len(versions)-1].Text, f.Text)
				}
				versions = append(versions, f)
			}
			for _, want := range slices.Backward(versions) {
				if diff := cmp.Diff(want, e.show(want.Text, 0)); diff != "" {
					t.Fatalf("after undoing to %q: %s", want.Text, diff)
				}
			}
		}
	})
}

func TestRelationsFollowTheirBeansThroughSeveralEdits(t *testing.T) {
	for _, ranged := range []bool{true, false} {
		e := opened("1\n9 9 1 4 3 0\n1 1\n5 1\n5 2\n5 3\n5 4\n1 2\n2 3\n3 4\n", ranged)
		retype := func(old, text string) {
			at := strings.Index(e.Text, old)
			e.replace(at, at+len(old), text)
		}
		retype("5 1\n", "")                // bean 1 goes, and with it "1 2"
		retype("5 4\n", "6 4\n")           // bean 4 moves
		retype("5 2\n", "5 2\n7 7\n7 8\n") // two beans come in between
		retype("2 3\n", "2 1\n")           // a relation that is written now means what it says
		fix := e.Diagnostics[0].Fixes[0]
		want := "1\n9 9 1 5 2 0\n1 1\n5 2\n7 7\n7 8\n5 3\n6 4\n2 1\n4 5\n"
		if got := parse.Apply(e.Text, fix.Edits); got != want || fix.Title != "Set K to 5, drop 1 relation of a bean that is gone and renumber 1 relation" {
			t.Errorf("%q gives %q", fix.Title, got)
		}
	}
}

func TestAHeaderCanBeRetypedUnderItsLines(t *testing.T) {
	eachStyle(t, func(t *testing.T, spread bool) {
		rng := randlevel.Seeded(13)
		for round := range 30 * *rounds {
			script := randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), spread)
			i := rng.IntN(len(script))
			for script[i].Section != randlevel.Header {
				i--
			}
			e, whole := opened(script.String(), round%2 == 0), strings.TrimSpace(script[i].Text)
			for step := 1; step <= 2*len(whole); step++ {
				kept := max(len(whole)-step, step-len(whole))
				script[i].Text = whole[:kept] + "\n"
				f := e.show(script.String(), len(script[:i].String())+max(kept-1, 0))
				if !f.HasErrors() && step < 2*len(whole) && wrongRole(f, script) != "" {
					break // by chance this is another valid file
				}
				if fault := wrongRole(f, script); fault != "" {
					t.Fatalf("ranged %v, step %d: %s\n%q\n%v", e.ranged, step, fault, f.Text, f.Diagnostics)
				}
			}
		}
	})
}

func TestHistoryNeverDecidesWhetherATextIsValid(t *testing.T) {
	rng := randlevel.Seeded(14)
	for round := range 150 * *rounds {
		valid := randlevel.NewScript(randlevel.Mixed(rng, 1+rng.IntN(3)), round%3 == 0).String()
		e := opened(valid, round%2 == 0)
		for _, text := range []string{randlevel.Mangle(rng, valid), "", "", valid[:rng.IntN(len(valid))], "", valid} {
			if text == "" {
				text = randlevel.Mangle(rng, e.Text)
			}
			f, cold := e.show(text, rng.IntN(len(e.Text)+1)), read(text)
			checkInvariants(t, f)
			f.Diagnostics = slices.DeleteFunc(f.Diagnostics, func(d syntax.Diagnostic) bool { return d.Code == syntax.RoleChanged })
			if f.HasErrors() != cold.HasErrors() || !f.HasErrors() && !cmp.Equal(f, cold, cmpopts.EquateEmpty()) {
				t.Fatalf("%q: %v, but opened cold %v", text, f.Diagnostics, cold.Diagnostics)
			}
		}
	}
}

func TestAWrongLineIsUnderlinedAsItIsTyped(t *testing.T) {
	for _, c := range []struct {
		typed string
		code  syntax.Code
	}{
		{"1\n9 9 2 1 0 0\n1 1\n1 3\n", syntax.SnakeGap},
		{"1\n9 9 2 2 0 1\n1 1\n1 3\n5 5\n", syntax.SnakeGap},
		{"1\n9 9 1 2 1 1\n1 1\n5 5\n6 6\n3 1\n", syntax.UnknownBean},
		{"1\n9 9\n1 2\n2 2\n1 1\n5 5\n6 6\n3 1\n4 2\n7 7\n", syntax.UnknownBean},
		{"1\n9 9 1 2 0 1\n1 1\n5 5\n5 5\n", syntax.BeanOverlap},
	} {
		e := opened("", true)
		for _, key := range c.typed {
			e.replace(len(e.Text), len(e.Text), string(key))
		}
		if got := slices.Compact(codes(e.File)); !slices.Equal(got, []syntax.Code{syntax.CountMismatch, c.code}) || !strings.Contains(e.Diagnostics[0].Message, "next: ") {
			t.Errorf("%q: %v", c.typed, e.Diagnostics)
		}
	}
}

func TestAGuessHoldsUntilTheAuthorSaysOtherwise(t *testing.T) {
	e := opened("1\n9 9 1 1 0 3\n1 1\n7 7\n8 8\n3 3\n4 4\n5 15\n", true)
	for _, edit := range []struct {
		old, text string
		beans     int
	}{{"", "", 2}, {"5 15", "5 16", 2}, {"4 4", "1 4", 2}, {"1 1 0 3", "1 1 0 4", 1}} {
		at := strings.Index(e.Text, edit.old)
		if e.replace(at, at+len(edit.old), edit.text); len(e.Cases[0].Lines[syntax.Beans]) != edit.beans {
			t.Errorf("%q: %v", e.Text, e.Diagnostics)
		}
	}
}

func TestAHeaderThatLosesALineSaysWhich(t *testing.T) {
	const text = "1\n9 8\n2 1\n0 3\n1 1\n1 2\n5 5\n7 1\n7 2\n7 3\n"
	for i, want := range []string{"lacks H and W", "lacks L and K", "lacks R and N"} {
		if d := opened(text, true).replace(2+4*i, 6+4*i, "").Diagnostics; len(d) != 1 || !strings.HasSuffix(d[0].Message, want) {
			t.Errorf("want one that %s, got %v", want, d)
		}
	}
}

func TestHalfOfACasesLastNumberIsNoFault(t *testing.T) {
	for _, half := range []string{"1 1", "2 1"} { // under the snake, and a wall again
		d := read("2\n9 12 1 0 0 2\n1 1\n2 1\n" + half).Diagnostics
		if len(d) != 2 || !strings.HasSuffix(d[0].Message, "has 1") || !strings.Contains(d[1].Message, "next: wall 2 of 2") {
			t.Errorf("%s: %v", half, d)
		}
	}
}

func TestALineThatIsRetypedOrMovedIsTheSameLine(t *testing.T) {
	const keyed, walled = "1/3 3 1 2 1 0/1 1/2 2/3 3/1 2/", "1/3 3 1 1 0 2/1 1/2 2/3 1/3 3/"
	for _, c := range []struct {
		start string
		edits []string // each "old>new", at the last place that has old
		fixed string
	}{
		{keyed, []string{"2 2/>2 2/1 3/", "/3 3/>//", "//1 2>/3/1 2", "/3/>/3 2/"}, "1/3 3 1 3 1 0/1 1/2 2/1 3/3 2/1 3/"},
		{walled, []string{"3 1/>3 1/3 2/", "/2 2/>//", "//>/1/", "/1/3>/1 3/3"}, "1/3 3 1 1 0 3/1 1/1 3/3 1/3 2/3 3/"},
		{walled, []string{"/3 3/>/", "/2 2/>//", "//>/1/", "/1/3>/1 3/3"}, "1/3 3 1 1 0 1/1 1/1 3/3 1/"},
		{keyed, []string{"/2 2/>/1 3/2 2/", "2 2/3 3>3 3/2 2"}, "1/3 3 1 3 1 0/1 1/1 3/3 3/2 2/3 2/"},
		{keyed, []string{"/2 2/>/1 3/2 2/", "/2 2/>/", "/3 3/>/3 3/2 2/"}, "1/3 3 1 3 1 0/1 1/1 3/3 3/2 2/3 2/"},
	} {
		lines := strings.NewReplacer("/", "\n").Replace
		for _, ranged := range []bool{true, false} {
			e := opened(lines(c.start), ranged)
			for _, edit := range c.edits {
				old, text, _ := strings.Cut(lines(edit), ">")
				at := strings.LastIndex(e.Text, old)
				began := at
				for began-at < min(len(old), len(text)) && old[began-at] == text[began-at] {
					began++
				}
				e.show(e.Text[:at]+text+e.Text[at+len(old):], began)
			}
			if got := parse.Apply(e.Text, e.Diagnostics[0].Fixes[0].Edits); got != lines(c.fixed) {
				t.Errorf("%v, ranged %v: %q gives %q", c.edits, ranged, e.Diagnostics[0].Fixes[0].Title, got)
			}
		}
	}
}
