//go:build !js

package engine

// yield has nothing to do where Go preempts goroutines.
func yield() {}

// Slowdown is at most how many times longer a search takes here than in a native program.
const Slowdown = 1
