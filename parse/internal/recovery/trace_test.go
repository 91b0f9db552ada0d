package recovery

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
)

func TestTheDocsTraceATrueRecovery(t *testing.T) {
	page, err := os.ReadFile("../../../docs/recovery.md")
	if err != nil {
		t.Fatal(err)
	}
	tokens, _ := lex.Split(regexp.MustCompile("(?s)One file, traced.*?```text\n(.*?)```").FindStringSubmatch(string(page))[1])
	r := newReader(tokens)
	whole := (&roles.Case{Bounds: roles.Bounds{Start: 1, Body: 7, End: len(r.Words)}}).Read(tokens)
	var rows []string
	for _, v := range r.readings(&whole, true) {
		rows = append(rows, fmt.Sprintf(`%d-%d-%d-%d \|.*\| %d \|`, v.Counts[0], v.Counts[1], v.Counts[2], v.Counts[3], v.cost))
	}
	valid, _ := r.validCaseAt(1)
	two := r.extend(r.extend(r.openings()[0], step{Case: valid}), r.stepsAt(valid.End)[0])
	rows = append(rows, fmt.Sprintf(`Two cases.*\| %d \|`, two.total()))
	if table := strings.Join(rows, `\n\| `); !regexp.MustCompile(table).Match(page) {
		t.Errorf("the page has no table like\n%s", table)
	}
}
