//go:build unix

package lsp

import (
	"errors"
	"syscall"
)

// isAlive sends no signal: 0 only asks whether one could be delivered.
func isAlive(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
