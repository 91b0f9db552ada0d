package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"snakels/internal/files"
	"snakels/internal/report"
	"snakels/parse"
	"snakels/parse/syntax"
)

// emit writes a result to stdout.
func emit(text string) error {
	_, err := os.Stdout.WriteString(text)
	return err
}

// An outputFile is where -o sends a result. The flag is there because the > of
// Windows PowerShell writes UTF-16, which no solution can read.
type outputFile struct{ path string }

func outputFlag(cmd *cobra.Command, out *outputFile) {
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "write to `FILE`, instead of printing")
}

func (out outputFile) isStdout() bool { return out.path == "" || out.path == "-" }

func (out outputFile) emit(text string, inputs ...string) error {
	return out.stream(func(w *bufio.Writer) { _, _ = w.WriteString(text) }, inputs...) // w keeps the error
}

// stream writes the file whole or not at all, and never over one of the inputs.
func (out outputFile) stream(content func(*bufio.Writer), inputs ...string) error {
	if out.isStdout() {
		w := bufio.NewWriter(os.Stdout)
		content(w)
		return w.Flush()
	}
	if err := out.spare(inputs); err != nil {
		return err
	}
	defer guardWrites()()
	return files.Stream(out.path, content)
}

// spare fails if the file is one of the inputs.
func (out outputFile) spare(inputs []string) error {
	if !out.isStdout() && slices.ContainsFunc(inputs, out.is) {
		return fmt.Errorf("%s is the input, so it is left alone: give -o another name", out.path)
	}
	return nil
}

// is reports whether the file is an input, which the shell may have made standard input.
func (out outputFile) is(input string) bool {
	if input != stdinName {
		return files.Same(input, out.path)
	}
	stdin, _ := os.Stdin.Stat() // without either they are not the same
	file, _ := os.Stat(out.path)
	return os.SameFile(stdin, file)
}

func emitJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// emitJSONArray prints what [emitJSON] does, holding one item's text at a time.
func emitJSONArray[T any](items []T) error {
	if len(items) == 0 {
		return emit("[]\n")
	}
	var item bytes.Buffer
	encoder := json.NewEncoder(&item)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("  ", "  ")
	w, before := bufio.NewWriter(os.Stdout), "["
	for i := range items {
		item.Reset()
		if err := encoder.Encode(&items[i]); err != nil {
			return err
		}
		fmt.Fprintf(w, "%s\n  %s", before, bytes.TrimSpace(item.Bytes()))
		before = ","
	}
	fmt.Fprint(w, "\n]\n")
	return w.Flush()
}

// isTerminal reports whether f is a terminal that obeys escape sequences.
func isTerminal(f *os.File) bool {
	return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// showDiagnostics shows what was found in a file, which may be more than the parser found.
func showDiagnostics(to *os.File, name string, f *parse.File, found []syntax.Diagnostic) error {
	if len(found) == 0 {
		return nil
	}
	w := bufio.NewWriter(to)
	report.NewSource(name, f.Text).Text(w, found, f.Omitted, isTerminal(to) && os.Getenv("NO_COLOR") == "")
	return w.Flush()
}
