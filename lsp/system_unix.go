//go:build unix

package lsp

import (
	"errors"
	"syscall"

	"snakels/internal/files"
)

func system() (Files, Processes) { return files.Disk{}, osProcesses{} }

type osProcesses struct{}

// IsAlive sends no signal: 0 only asks whether one could be delivered.
func (osProcesses) IsAlive(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
