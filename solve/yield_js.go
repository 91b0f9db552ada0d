package solve

import (
	"runtime"
	"sync"
	"syscall/js"
	"time"
)

// In WebAssembly Go cannot preempt a goroutine, and JavaScript runs only while all of them
// are blocked. So the searches share one time slice, and at its end they all wait for a turn
// of the event loop. They wait for a message, since browsers stretch a short sleep to 4 ms.

const timeSlice = 10 * time.Millisecond

// Slowdown is roughly how many times longer a search takes here than in a native program.
const Slowdown = 5

// With one thread and no preemption, these need no lock.
var (
	sliceEnd  time.Time
	nextSlice chan struct{} // nil unless a search is waiting; closed when the slice begins
)

// wakePort begins the next slice when a message that is posted to it arrives.
var wakePort = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(nextSlice)
		sliceEnd, nextSlice = time.Now().Add(timeSlice), nil
		return nil
	}))
	return channel.Get("port2")
})

// Yield lets other goroutines run, and JavaScript too if the time slice is over.
func Yield() {
	if time.Now().Before(sliceEnd) {
		runtime.Gosched()
		return
	}
	if nextSlice == nil {
		nextSlice = make(chan struct{})
		wakePort().Call("postMessage", nil)
	}
	<-nextSlice
}
