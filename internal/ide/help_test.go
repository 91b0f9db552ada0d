package ide_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakels/internal/ide"
	"snakels/internal/level"
	"snakels/internal/testkit/randlevel"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

func init() {
	features["signature"] = func(_ *testing.T, p place) string { return signatureAt(p.File, p.offset) }
	features["complete"] = func(_ *testing.T, p place) string {
		var all []string
		for _, c := range p.Completions(p.offset) {
			all = append(all, fmt.Sprintf("%s (%s)", c.Label, c.Detail))
		}
		return strings.Join(all, ", ")
	}
}

func signatureAt(f *ide.File, offset int) string {
	s, ok := f.Signature(offset)
	if !ok {
		return "none"
	}
	names := slices.Clone(s.Names)
	names[s.Active] = "[" + names[s.Active] + "]"
	return strings.Join(names, " ") + " " + s.Meaning
}

// typed reads a text key by key, and calls back after each.
func typed(src string, each func(*ide.File)) *ide.File {
	f := ide.Open(text.NewLines(""))
	for i := range len(src) {
		f = f.Edited(text.NewLines(src[:i+1]), i)
		each(f)
	}
	return f
}

func TestSignatureNamesEachNumberBeforeItIsTyped(t *testing.T) {
	want := strings.Fields("H W L K R N  row col row col  row col row col  key bean  row col  H W L K R N  row col  H")
	for _, text := range []string{
		"2\n12 9 2 2 1 1\n1 2\n1 1\n12 9\n3 1\n1 2\n2 2\n1 1 1 0 0 0\n1 1\n",
		"2\n12 9\n2 2\n1 1\n1 2\n1 1\n12 9\n3 1\n1 2\n2 2\n1 1\n1 0\n0 0\n1 1\n",
	} {
		for _, eol := range []string{"\n", "\r\n"} {
			var got []string
			typed(strings.ReplaceAll(text, "\n", eol), func(f *ide.File) {
				s, ok := f.Signature(len(f.Text))
				switch last := f.Text[len(f.Text)-1]; {
				case last == '\r':
				case !ok:
					t.Errorf("none after %q", f.Text)
				case last == ' ' || last == '\n':
					got = append(got, s.Names[s.Active])
				case len(got) > 0 && s.Names[s.Active] != got[len(got)-1]:
					t.Errorf("after %q it is %s, but was %s before the digit", f.Text, s.Names[s.Active], got[len(got)-1])
				}
			})
			if !slices.Equal(got, want) {
				t.Errorf("%q:\ngot  %v\nwant %v", text, got, want)
			}
		}
	}
}

func TestSignatureNamesAHeaderThatTDoesNotCount(t *testing.T) {
	const complete = "1\n4 4 1 1 0 1\n1 1\n2 2\n3 3"
	for more, want := range map[string]string{
		"\n12":          "[row] col wall 2: row, 1 to 4; or H of a new case",
		"\n12 ":         "row [col] wall 2: column, 1 to 4; or W of a new case",
		"\r\n\r\n12 3 ": "H W [L] K R N new case (set T to 2), L:", "\n12 3 1 ": "H W L [K] R N K:",
		"\n4 3": "row [col] wall 2", " ": "none", "\nx ": "none",
	} {
		if f := typed(complete+more, func(*ide.File) {}); !strings.HasPrefix(signatureAt(f, len(f.Text)), want) {
			t.Errorf("after %q: got %s, want %s", more, signatureAt(f, len(f.Text)), want)
		}
	}
}

func TestNothingIsOfferedAfterADigit(t *testing.T) {
	typed("2\n12 12 2 2 1 0\n1 11\n1 10\n12 9\n3 1\n1 2\n1 1 1 0 0 0\n1 1", func(f *ide.File) {
		if got := f.Completions(len(f.Text)); len(got) > 0 && f.Text[len(f.Text)-1] > ' ' {
			t.Errorf("after %q: %+v", f.Text, got)
		}
	})
}

func completed(text string, c ide.Completion) string {
	return parse.Apply(text, append(slices.Clone(c.Also), c.Edit))
}

func TestTheCaseSnippetGivesAValidFile(t *testing.T) {
	const one = "1 3 1 1 0 0\n1 1\n1 3\n"
	for marked, cases := range map[string]int{
		"‸": 1, "\uFEFF‸": 1, "\n‸\n": 1, "0\n‸": 1, "1\n‸": 1, "1\n" + one + "‸": 2, "2\n" + one + "‸": 2, "1\n‸\n" + one: 2,
		"2\n" + one + "‸\n" + one: 3, "9\n" + strings.Repeat(one, 9) + "\n‸": 10,
	} {
		for _, eol := range []string{"\n", "\r\n"} {
			before, after, _ := strings.Cut(strings.ReplaceAll(marked, "\n", eol), "‸")
			offered := ide.Open(text.NewLines(before + after)).Completions(len(before))
			if len(offered) != 1 {
				t.Fatalf("%q: %+v", marked, offered)
			}
			src := completed(before+after, offered[0])
			if f := parse.Parse([]byte(src)); f.HasErrors() || len(f.Cases) != cases {
				t.Errorf("%q gives %q: %+v", marked, src, f.Diagnostics)
			}
		}
	}
}

// Whatever is chosen from the lists, the snake and the relations break no rule.
func TestALevelBuiltFromCompletionsIsValid(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f := typed("1\n6 6 4 5 4 0\n3 3\n", func(*ide.File) {})
		add := func(src string) { f = f.Edited(text.NewLines(src), len(f.Text)) }
		choose := func(then string) {
			offered := f.Completions(len(f.Text))
			if len(offered) == 0 {
				t.Fatalf("nothing after %q", f.Text)
			}
			add(completed(f.Text, offered[rng.IntN(len(offered))]) + then)
		}
		for range 3 {
			choose("\n")
		}
		add(f.Text + "1 1\n1 6\n6 1\n6 6\n6 5\n")
		for range 4 {
			choose("")
			choose("\n")
		}
		if len(f.Diagnostics) > 0 {
			t.Fatalf("%q: %+v", f.Text, f.Diagnostics)
		}
	}
}

// Wherever a line is begun or rewritten, each offer can be completed to a line with no error.
func TestNoOfferLeadsIntoAnError(t *testing.T) {
	rng, offers := randlevel.Seeded(1), 0
	var follow func(f *ide.File, offset int, isKey bool)
	follow = func(f *ide.File, offset int, isKey bool) {
		offered := f.Completions(offset)
		if isKey && len(offered) == 0 {
			t.Errorf("no bean follows the key before offset %d of %q", offset, f.Text)
		}
		for _, c := range offered {
			next := f.Edited(text.NewLines(completed(f.Text, c)), c.Edit.Start)
			if offers++; strings.HasSuffix(c.Edit.NewText, " ") {
				follow(next, c.Edit.Start+len(c.Edit.NewText), true)
			} else if slices.ContainsFunc(next.Diagnostics, func(d syntax.Diagnostic) bool {
				return d.Code.Severity() == syntax.Error && d.Code != syntax.CountMismatch || d.Code == syntax.KeyCycle
			}) {
				t.Errorf("%s gives %q: %v", c.Label, next.Text, next.Diagnostics)
			}
		}
	}
	for range 30 {
		script := randlevel.NewScript([]level.Level{randlevel.Open(rng, randlevel.Size{Height: 5, Width: 5, Length: 5, Beans: 4})}, false)
		f := ide.Open(text.NewLines(script.String()))
		for i := 2; i < len(script); i++ {
			above := script[:i].String()
			follow(f, len(above), false)
			for _, below := range []randlevel.Script{script[i:], script[i+1:]} { // on a new line, and on one that is emptied
				follow(f.Edited(text.NewLines(above+"\n"+below.String()), len(above)), len(above), false)
			}
		}
	}
	if offers < 500 {
		t.Errorf("only %d offers", offers)
	}
}

func TestNoSegmentIsOfferedInADeadEnd(t *testing.T) {
	const src = "1\n2 3 4 0 0 0\n2 1\n2 2\n1 2\n"
	for length, want := range map[string]int{"4": 2, "5": 1, "6": 0} {
		f := ide.Open(text.NewLines(strings.Replace(src, "4", length, 1)))
		if got := f.Completions(len(src)); len(got) != want {
			t.Errorf("for L = %s: %+v", length, got)
		}
	}
}

func TestTheSignatureAgreesWithTheLabelsOfAHeaderThatTDoesNotCount(t *testing.T) {
	const complete = "1\n4 4\n1 1\n0 1\n1 1\n2 2\n3 3\n"
	for more, want := range map[string]string{
		"4 3\n": "[row] col wall 3", "4 3\n1 ": "row [col] wall 3: column, 1 to 4", "4 3\n1 1\n0 0\n": "[row] col segment 1 of 1",
	} {
		if f := typed(complete+more, func(*ide.File) {}); !strings.HasPrefix(signatureAt(f, len(f.Text)), want) || strings.Contains(signatureAt(f, len(f.Text)), "new case") {
			t.Errorf("after %q: got %s, want %s", more, signatureAt(f, len(f.Text)), want)
		}
	}
}

func TestHelpSurvivesAnyOffsetOfAnyText(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	words := []string{"1", "2", "3", "0", "-1", "x", ",", "é", "99999999999", " ", " ", " ", "\n", "\n", "\r\n", "3 3 2 2 1 1\n", "1 2\n"}
	for range 2000 {
		var random strings.Builder
		for range rng.IntN(25) {
			random.WriteString(words[rng.IntN(len(words))])
		}
		src := random.String()
		f := ide.Open(text.NewLines(src))
		for offset := range len(src) + 1 {
			f.Signature(offset)
			for _, c := range f.Completions(offset) {
				if e := c.Edit; e.Start > offset || e.End < offset || strings.Contains(src[e.Start:e.End], "\n") {
					t.Fatalf("%q at %d: %+v", src, offset, c)
				}
			}
		}
	}
}

func TestAPictureGetsOneDiagnostic(t *testing.T) {
	const picture, converted = "1.2\n>@#\n2 unlocks 1\n\n@\n", "2\n2 3 2 2 1 1\n2 2\n2 1\n1 1\n1 3\n2 1\n2 3\n1 1 1 0 0 0\n1 1\n"
	for _, dress := range []func(string) string{
		func(s string) string { return s },
		func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
	} {
		src := dress(picture)
		for _, f := range []*ide.File{ide.Open(text.NewLines(src)), typed(src, func(*ide.File) {})} {
			found := f.Fixable(syntax.Span{Start: len(src) / 2, End: len(src) / 2})
			if len(f.Diagnostics) != 1 || len(found) != 1 || len(f.Cases) > 0 {
				t.Fatalf("%q: %+v", src, f.Diagnostics)
			}
			fixed := parse.Apply(src, found[0].Fixes[0].Edits)
			if fixed != dress(converted) || f.Edited(text.NewLines(fixed), 0).HasErrors() {
				t.Errorf("%q becomes %q", src, fixed)
			}
		}
	}
	for src, want := range map[string]string{
		"..1\n@.\n": "row 2 has 2 cells", "1\n1 3 1 1 0 0\n@ 1\n1 3\n": "", "me@example.com\n": "", "1\n@\n1 3 1 1 0 0\n1 1\n1 3\n": "",
	} {
		d := ide.Open(text.NewLines(src)).Diagnostics[0]
		if strings.Contains(d.Message, "picture") != (want != "") || !strings.Contains(d.Message, want) {
			t.Errorf("%q: %s", src, d.Message)
		}
	}
}
