//go:build !js

package solve

// yield has nothing to do where Go preempts goroutines.
func yield() {}

// Slowdown is roughly how many times longer a search takes here than in a native program.
const Slowdown = 1
