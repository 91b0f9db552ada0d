//go:build !windows

package lsp

import (
	"errors"
	"syscall"
)

// isAlive sends no signal: 0 only asks whether one could be delivered. WebAssembly
// cannot ask, so there the session goes on.
func isAlive(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
