package solve

import (
	"errors"
	"testing"
	"time"

	"snakels/internal/picture"
	"snakels/internal/testkit/randlevel"
)

var ample = Config{Timeout: time.Hour, Memory: 1 << 30}

// A weaker bound would still give every answer, only later.
func TestTheTourGoesRoundABeanThatWaitsForItsTarget(t *testing.T) {
	levels, _ := picture.Import("@21\n...\n1 unlocks 2")
	task := New(t.Context(), levels[0], ample)
	if got := newTour(task.board, task.budget).bound(task.board.head, 0); got != 5 {
		t.Errorf("got %d steps, want 5", got)
	}
}

func TestNoAtlasIsBegunOfAHugeLevel(t *testing.T) {
	task := New(t.Context(), randlevel.Open(randlevel.Seeded(1), randlevel.Size{Height: 100, Width: 100, Length: 4, Beans: 7}), ample)
	if _, err := task.Atlas(Extra{}); !errors.Is(err, errAtlasTooLarge) || task.Work() > 0 {
		t.Errorf("error %v, after work %d", err, task.Work())
	}
}
