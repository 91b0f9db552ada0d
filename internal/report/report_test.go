package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"snakels/internal/testkit/randlevel"
	"snakels/parse"
	"snakels/parse/syntax"
)

func render(name, text string, coloured bool) string {
	var b strings.Builder
	f := parse.Parse([]byte(text))
	NewSource(name, f.Text).Text(&b, f.Diagnostics, f.Omitted, coloured)
	return b.String()
}

func TestCaretsLineUp(t *testing.T) {
	got := strings.Split(render("f", "1\n3 3 1 0 0 0\n１\t\u200B44", false), "\n")
	want := []string{"    3 | １ <U+200B>44", "      |            ^^"}
	if diff := cmp.Diff(want, got[9:11]); diff != "" || !strings.HasPrefix(got[8], "f:3:4: error") {
		t.Errorf("%s\n%s", diff, strings.Join(got, "\n"))
	}
}

func TestCaretsAreAsWideAsTheTerminalDraws(t *testing.T) {
	for word, columns := range map[string]int{"🐍🐍": 4, "ｱｲｳ": 3, "蛇蛇": 4, "e\u0301": 1} {
		var b strings.Builder
		at := syntax.Span{Start: len(word) + 1, End: 2*len(word) + 1}
		NewSource("f", word+" "+word).Text(&b, []syntax.Diagnostic{{Span: at}}, 0, false)
		want := "      | " + strings.Repeat(" ", columns+1) + strings.Repeat("^", columns)
		if got := strings.Split(b.String(), "\n")[2]; got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}

func TestALongLineIsCut(t *testing.T) {
	got := render("f", "1 3 3 1 0 0 0 "+strings.Repeat(" ", 5000)+"1 4"+strings.Repeat(" ", 5000), false)
	if len(got) > 400 || !strings.Contains(got, "f:1:5017:") || strings.Count(got, "…") != 2 {
		t.Error(got)
	}
}

func TestOnlyOurOwnColoursReachATerminal(t *testing.T) {
	name, text := "a\x1b[2J\n::error::b", "1\n3 3 1 0 0 0\n1 \x1b]0;x\a\u202E\n"
	if got := render(name, text, false); strings.ContainsAny(got, "\x1b\a\u202E") || strings.Contains(got, "\n::") {
		t.Errorf("%q", got)
	}
	if got := render("f", text, true); !strings.Contains(got, "\x1b[1;31merror:\x1b[0m") {
		t.Errorf("%q", got)
	}
}

func TestGitHub(t *testing.T) {
	var b strings.Builder
	f := parse.Parse([]byte("1\n3 3 1 0 0 0\n1 5%0A\n"))
	NewSource("./x/../a,b:c%\n::d", f.Text).GitHub(&b, f.Diagnostics)
	want := `::error file=a%2Cb%3Ac%25%0A%3A%3Ad,line=3,endLine=3,col=3,endColumn=7,title=bad-number::"5%250A" is not an integer` + "\n"
	if b.String() != want {
		t.Errorf("got %s", &b)
	}
}

func TestTextShowsAtMost200(t *testing.T) {
	got := render("f", "1\n3 3 1 0 0 301\n1 1\n"+strings.Repeat("2 2\n", 300)+"9 9\n", false)
	if strings.Count(got, ": warning:") != 199 || !strings.HasPrefix(got, "f:304:1: error") || !strings.HasSuffix(got, "f: 100 more not shown\n") {
		t.Errorf("%.200s … %s", got, got[len(got)-200:])
	}
}

func TestAnyBytesCanBeShown(t *testing.T) {
	rng := randlevel.Seeded(1)
	for range 2000 {
		text := []byte(randlevel.Mangle(rng, "1 3 3 1 0 0 0 1 1"+strings.Repeat("é", rng.IntN(60))))
		for range 3 {
			text[rng.IntN(len(text))] = byte(rng.Uint32())
		}
		if got := render("f", string(text), false); strings.ContainsAny(got, "\r\x00\x1b") {
			t.Fatalf("%q", got)
		}
	}
}
