package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes reports whether a console now obeys escape sequences, which it
// prints as text until it is asked.
func enableEscapes(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
