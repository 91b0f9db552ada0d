package main

import (
	"errors"
	"testing"

	"snakels/internal/testset/judge"
	"snakels/internal/testset/stress"
)

func TestAFileWithoutItsRightAnswersIsNotRun(t *testing.T) {
	var starved tester
	starved.Options.Memory = 1
	if _, _, err := starved.solved(t.Context(), "../../examples/sample.snake"); !errors.Is(err, statusGaveUp) {
		t.Errorf("got %v", err)
	}
}

func TestShrinkPrefersAWrongAnswerOnASmallFile(t *testing.T) {
	failure := func(fault judge.Fault, text string) *stress.Trial {
		return &stress.Trial{Outcome: judge.Outcome{Fault: fault}, Text: text}
	}
	best := []*stress.Trial{failure(judge.WrongAnswer, "small"), failure(judge.WrongAnswer, "the largest"), failure(judge.TimeOut, "tiny"), failure(judge.OutOfMemory, "larger")}
	for i, a := range best {
		for j, b := range best {
			if shrinksBetter(a, b) != (i < j) {
				t.Errorf("%s on %s against %s on %s", a.Fault, a.Text, b.Fault, b.Text)
			}
		}
	}
}
