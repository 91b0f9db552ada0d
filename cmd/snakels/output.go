package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/level"
	"snakels/internal/picture"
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
type outputFile struct {
	path string
	kind fileKind // of what is written
}

// A fileKind is what a file holds.
type fileKind int

const (
	levelFile fileKind = iota
	pictureFile
	svgFile
	otherFile
	emptyFile
)

var svgStart = regexp.MustCompile(`\A(<[?!][^>]*>|\s)*<svg\b`)

func kindOf(path string) fileKind {
	source, err := files.Read(path, level.MaxFileSize+1)
	switch f := parse.Parse(source); {
	case err == nil && len(bytes.TrimSpace(source)) == 0:
		return emptyFile
	case svgStart.Match(source):
		return svgFile
	case detect.IsLevel(f):
		return levelFile
	case detect.IsLevel(picture.Converted(picture.Diagnose(f))):
		return pictureFile
	}
	return otherFile
}

func outputFlag(cmd *cobra.Command, out *outputFile) {
	cmd.Flags().StringVarP(&out.path, "output", "o", "", "write to `FILE`, instead of printing")
}

func (out outputFile) isStdout() bool { return out.path == "" || out.path == "-" }

func (out outputFile) emit(text string, inputs ...string) error {
	return out.stream(func(w *bufio.Writer) { _, _ = w.WriteString(text) }, inputs...) // w keeps the error
}

// stream writes the file whole or not at all, if [outputFile.check] allows it.
func (out outputFile) stream(content func(*bufio.Writer), inputs ...string) error {
	if out.isStdout() {
		w := bufio.NewWriter(os.Stdout)
		content(w)
		return w.Flush()
	}
	if err := out.check(inputs...); err != nil {
		return err
	}
	defer guardWrites()()
	ctx, stop := interruptible(context.Background()) // a large image is not waited for
	defer stop()
	return files.Stream(ctx, out.path, content)
}

// check fails unless the file is new, empty or of the kind that is written. Nor may it be an input,
// or lie in or beside the folder of one of that kind: -o tests/*/*, with the output's name forgotten, names such a file.
func (out outputFile) check(inputs ...string) error {
	if out.isStdout() || !files.IsRegular(out.path) {
		return nil
	}
	above := func(path string) string { return filepath.Join(filepath.Dir(path), "..") }
	why := ""
	switch kind := kindOf(out.path); {
	case slices.ContainsFunc(inputs, out.is):
		why = "is the input"
	case kind != out.kind && kind != emptyFile:
		why = "is not " + [...]string{levelFile: "a level file", pictureFile: "a text picture", svgFile: "an SVG image"}[out.kind]
	case slices.ContainsFunc(inputs, func(input string) bool {
		return files.Same(above(input), above(out.path)) && files.IsRegular(input) && kindOf(input) == out.kind
	}):
		why = "lies in or beside the folder of an input"
	default:
		return nil
	}
	return fmt.Errorf("%s %s, so it is left alone: give -o another name", out.path, why)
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

// emitEntries ends a command by printing what it has gathered as one JSON array, unless it was interrupted.
func emitEntries[T any](entries []T, gravest status) status {
	if gravest != statusInterrupted {
		gravest = graver(gravest, statusOf(emitJSON(append([]T{}, entries...)))) // never null
	}
	return gravest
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
