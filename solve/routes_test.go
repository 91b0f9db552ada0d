package solve_test

import (
	"testing"

	"snakels/solve"
)

func TestTheSampleHas108Routes(t *testing.T) {
	got, err := solve.Routes(t.Context(), readLevels(t, "sample.in")[0], solve.Options{})
	if err != nil || got.Steps != 21 || got.Routes != "108" {
		t.Errorf("%+v, error %v", got, err)
	}
}
