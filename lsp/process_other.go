//go:build !unix && !windows

package lsp

// isAlive is true, so that the session goes on: WebAssembly can see no process.
func isAlive(int) bool { return true }
