//go:build !js

package engine

// yield has nothing to do where Go preempts goroutines.
func yield() {}
