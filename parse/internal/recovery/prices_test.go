package recovery

import (
	"fmt"
	"slices"
	"testing"

	"snakels/parse/internal/lex"
	"snakels/parse/internal/roles"
)

// The header asks for 2-1-0-2, and `1 3` was added without its count.
func TestThePricesOfOneFile(t *testing.T) {
	tokens, _ := lex.Split("1\n4 5 2 1 0 2\n1 2\n1 1\n1 5\n1 3\n2 3\n3 3\n")
	r := newReader(tokens)
	whole := (&roles.Case{Bounds: roles.Bounds{Start: 1, Body: 7, End: len(r.Words)}}).Read(tokens)
	var rows []string
	for _, v := range r.readings(&whole, true) {
		rows = append(rows, fmt.Sprint(v.Counts, v.cost))
	}
	valid, _ := r.validCaseAt(1)
	two := r.extend(r.extend(r.openings()[0], step{Case: valid}), r.stepsAt(valid.End)[0])
	want := []string{
		"[2 1 0 3] 100", // N is wrong; it wins the tie by having more walls
		"[2 2 0 2] 100", // K is wrong
		"[3 1 0 2] 200", // L is wrong, and `1 5` does not touch `1 1`
		"[2 1 1 2] 200", // R is wrong, and `1 3` names no bean
		"two cases 230", // the second header is cut short, and T is wrong
	}
	if rows = append(rows, fmt.Sprint("two cases ", two.total())); !slices.Equal(rows, want) {
		t.Errorf("got %q", rows)
	}
}
