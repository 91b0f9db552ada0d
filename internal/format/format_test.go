package format_test

import (
	"slices"
	"strings"
	"testing"

	"snakels/internal/format"
	"snakels/internal/testkit/randlevel"
	"snakels/parse"
)

func read(text string) *parse.File { return parse.Parse([]byte(text)) }

func TestFormattingKeepsEveryNumberAndIsIdempotent(t *testing.T) {
	rng, formatted := randlevel.Seeded(1), 0
	for range 3000 {
		text := randlevel.Mangle(rng, format.File(randlevel.Clean(rng), randlevel.Clean(rng)))
		f := read(text)
		edits := format.Edits(f, "\n")
		if format.Obstacle(f) != nil {
			if len(edits) > 0 {
				t.Fatalf("formatted %q in spite of %v", text, format.Obstacle(f))
			}
			continue
		}
		formatted++
		once := parse.Apply(text, edits)
		before, _ := parse.Integers([]byte(text))
		after, _ := parse.Integers([]byte(once))
		if !slices.Equal(before, after) || len(format.Edits(read(once), "\n")) > 0 || len(format.Check(read(once), "\n")) > 0 && len(f.Cases) > 0 ||
			format.Formatted(f) != once {
			t.Fatalf("%q became %q", text, once)
		}
	}
	if formatted < 100 {
		t.Errorf("only %d files could be formatted", formatted)
	}
}

func TestAFaultyCountIsNoLicenceToDropLines(t *testing.T) {
	for text, formats := range map[string]bool{
		"1\n3 3  0 0 0 0\n1 1\n":       false,
		"1\n3 3  1 -1 -1 0\n1 1\n2 2":  false,
		"1\n3 3  0 17 0 0\n1 1\n2 2\n": false,
		"-1\n3 3  1 0 0 0\n1 1\n":      false,
		"1\n0 300  1 0 0 0\n1 1\n":     true,
	} {
		if got := len(format.Edits(read(text), "\n")) > 0; got != formats {
			t.Errorf("%q: formats = %v", text, got)
		}
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"1\n1 1 1 0 0 0\n1 1\n":       "",
		"1\n1 1\n1 0\n0 0\n1 1\n":     "",
		"\uFEFF1\n1 1 1 0 0 0\n1 1\n": "",
		"1\n1 1 1 0 0 0\n1 1":         "the file does not end with a newline",
		"1\n1 1 1 0 0 0\n1 1\n\n":     "there is a blank line",
		"1\n1 1 1 0 0 0\n1 1 \n":      "a line starts or ends with blank space",
		" 1\n1 1 1 0 0 0\n1 1\n":      "there is blank space before T",
		"1\n1 1 1 0 0 0\n1\t1\n":      "numbers are not separated by a single space",
		"1\n1 1 1 0 0 0 1 1\n":        "a record does not start a new line",
		"1\n1 1 1 0\n0 0\n1 1\n":      "a record is spread over two lines",
		"1\n1 1 1 -0 0 0\n01 +1\n":    "a number has a leading zero or a needless sign (and 2 more)",
		"1\r\n1 1 1 0 0 0\r\n1 1\r\n": "a line ends with CR, where the judge has LF alone (and 2 more)",
		"0\n":                         "T is 0, but a test has at least one case",

		"2\n1 1\n1 0\n0 0\n1 1\n1 1\n1 0\n0 0\n1 1\n": "",
		"2\n1 1\n1 0\n0 0\n1 1\n1 1 1 0 0 0\n1 1\n":   "the file mixes headers of one line and of three (and 1 more)",
		"2\n1 1 1 0 0 0\n1 1\n1 1\n1 0\n0 0\n1 1\n":   "the file mixes headers of one line and of three (and 1 more)",
	} {
		var got []string
		for _, d := range format.Check(read(text), "\n") {
			got = append(got, d.Message)
			if fixed := format.Fixed(read(text)); len(d.Fixes) > 0 && len(format.Check(read(fixed), "\n")) > 0 {
				t.Errorf("%q was fixed to %q", text, fixed)
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCheckCanWantCRLF(t *testing.T) {
	for text, want := range map[string]string{
		"1\r\n1 1 1 0 0 0\r\n1 1\r\n":     "",
		"1\r\n1 1 1 0 0 0\n1 1\r\n":       "a line does not end with CR LF, as testlib wants on Windows",
		"1\r\n1 1 1 0 0 0\r\n\r\n1 1\r\n": "there is a blank line",
	} {
		var got []string
		for _, d := range format.Check(read(text), "\r\n") {
			got = append(got, d.Message)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
