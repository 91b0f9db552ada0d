package parse_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakels/parse"
	"snakels/parse/syntax"
)

func TestTheDocsTraceATrueEdit(t *testing.T) {
	page, err := os.ReadFile("../docs/recovery.md")
	if err != nil {
		t.Fatal(err)
	}
	e := opened(regexp.MustCompile("(?s)One edit, traced.*?```text\n(.*?)```").FindStringSubmatch(string(page))[1], true)
	var rows []string
	for _, edit := range [][3]string{ // after what, what is replaced, and by what
		{"", "", ""}, {"3\n4 4", "", "\n"}, {"3\n4 4\n", "", "2"}, {"4 4\n2", "", " 1"}, {"4 4\n2 ", "1", "4"},
		{"2 0 ", "2", "3"}, {"1 1\n", "1 3\n", ""}, {"2 2\n", "", "3 3\n"},
	} {
		at := strings.Index(e.Text, edit[0]+edit[1]) + len(edit[0])
		if e.replace(at, at+len(edit[1]), edit[2]); edit[2] == "\n" {
			continue
		}
		var readings []string
		for _, lines := range append([][4][]syntax.Pair{e.Cases[0].Lines}, e.Cases[0].Rivals...) {
			readings = append(readings, fmt.Sprintf("%d-%d-%d-%d", len(lines[0]), len(lines[1]), len(lines[2]), len(lines[3])))
		}
		shown := append(slices.Compact(codes(e.File)), "Nothing")[0]
		if shown == syntax.RoleChanged { // the File has the judge's reading, and the fix the tracked one
			meant := read(parse.Apply(e.Text, e.Diagnostics[0].Fixes[0].Edits)).Cases[0].Level
			readings[0] = fmt.Sprintf("%d-%d-%d-%d", len(meant.Snake), len(meant.Beans), len(meant.Relations), len(meant.Walls))
		}
		rows = append(rows, fmt.Sprintf("\\| %s \\|.*\\| `?%s`? \\|", strings.Join(readings, ", "), shown))
	}
	if table := strings.Join(rows, `\n.*`); !regexp.MustCompile(table).Match(page) {
		t.Errorf("the page has no table like\n%s", strings.Join(rows, "\n"))
	}
}
