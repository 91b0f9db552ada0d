//go:build !unix && !windows

package lsp

// system returns nothing: WebAssembly has only the files and processes that Options give it.
func system() (Files, Processes) { return nil, nil }
