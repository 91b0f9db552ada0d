//go:build !js

package solve

// Yield is for a long loop to call often, so that a browser stays responsive. It has
// nothing to do where Go preempts goroutines.
func Yield() {}

// Slowdown is roughly how many times longer a search takes here than in a native program.
const Slowdown = 1
