package solve

import (
	"context"
	"errors"
	"sync"
	"syscall/js"
	"testing"
	"time"

	"snakels/internal/testkit/randlevel"
)

// Only JavaScript can end these searches in time, and only in its third turn.
func TestSearchesLetJavaScriptRun(t *testing.T) {
	for name, size := range map[string]randlevel.Size{
		"long searches":         {Height: 100, Width: 100, Length: 32, Beans: 16},
		"a series of tiny ones": {Height: 3, Width: 3, Length: 1, Beans: 1},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		turn := make(chan struct{}, 1)
		onTurn := js.FuncOf(func(js.Value, []js.Value) any {
			turn <- struct{}{}
			return nil
		})
		level := randlevel.Open(randlevel.Seeded(1), size)
		var searches sync.WaitGroup
		deadline, _ := ctx.Deadline()
		for range 3 {
			searches.Go(func() {
				for ctx.Err() == nil && time.Now().Before(deadline) {
					_, _ = Solve(ctx, level, Options{Engine: EngineBFS, Timeout: time.Hour, Memory: 1 << 30})
				}
			})
		}
		for range 3 {
			js.Global().Call("queueMicrotask", onTurn)
			<-turn
		}
		cancel()
		if searches.Wait(); !errors.Is(ctx.Err(), context.Canceled) || time.Now().After(deadline) {
			t.Errorf("%s kept JavaScript waiting", name)
		}
		onTurn.Release()
	}
}
