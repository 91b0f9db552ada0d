package main

import (
	"errors"
	"testing"
)

func TestAFileWithoutItsRightAnswersIsNotRun(t *testing.T) {
	var starved tester
	starved.Options.Memory = 1
	if _, _, err := starved.solved(t.Context(), "../../examples/sample.snake"); !errors.Is(err, statusGaveUp) {
		t.Errorf("got %v", err)
	}
}
