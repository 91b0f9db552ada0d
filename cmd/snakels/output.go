package main

import (
	"bufio"
	"encoding/json"
	"os"

	"golang.org/x/term"

	"snakels/internal/report"
	"snakels/parse"
)

// emit writes a result to stdout.
func emit(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}

func emitJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

func showDiagnostics(to *os.File, name, text string, diagnostics []parse.Diagnostic) error {
	if len(diagnostics) == 0 {
		return nil
	}
	w := bufio.NewWriter(to)
	report.NewSource(name, text).Text(w, diagnostics, isTerminal(to) && os.Getenv("NO_COLOR") == "")
	return w.Flush()
}
