package parse

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheDocsTraceATrueRecovery(t *testing.T) {
	page, err := os.ReadFile("../docs/recovery.md")
	if err != nil {
		t.Fatal(err)
	}
	r := newReader(lex(regexp.MustCompile("(?s)```text\n(.*?)```").FindStringSubmatch(string(page))[1]))
	r.survey()
	whole := r.draft(shape{start: 1, body: 7, end: len(r.words)}, weighing())
	var rows []string
	for _, v := range r.divisions(&whole, true) {
		rows = append(rows, fmt.Sprintf(`One case with %d, %d, %d and %d lines \|.*\| %d \|`, v.lines[0], v.lines[1], v.lines[2], v.lines[3], v.cost))
	}
	sound, _ := r.soundCaseAt(1)
	two := r.extend(r.extend(newTrail(r.openings()[0]), sound), r.stepsAt(sound.end)[0])
	rows = append(rows, fmt.Sprintf(`Two cases.*\| %d \|`, two.total()))
	if table := strings.Join(rows, `\n\| `); !regexp.MustCompile(table).Match(page) {
		t.Errorf("the page has no table like\n%s", table)
	}
}
