package main

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"snakels/internal/answer"
	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/parse"
)

const stdinName = "-"

// An input is a file named on the command line, or standard input.
type input struct {
	name   string
	source []byte
	*parse.File
}

// readSource reads one byte past the limit, which is enough to tell too-large.
func readSource(name string) ([]byte, error) {
	if name == stdinName {
		return io.ReadAll(io.LimitReader(os.Stdin, level.MaxFileSize+1))
	}
	return files.Read(name, level.MaxFileSize+1)
}

func readInput(name string) (input, error) {
	source, err := readSource(name)
	if err != nil {
		return input{}, err
	}
	return newInput(name, source), nil
}

func newInput(name string, source []byte) input {
	if len(source) > 1<<20 {
		// Left to itself, the collector lets a large heap double, with the last parse still in it.
		debug.SetGCPercent(10)
		runtime.GC()
	}
	return input{name, source, picture.Diagnose(parse.Parse(source))}
}

// orPicture reads a text picture as the levels that it shows. Other input stays as it is.
func (in input) orPicture() input {
	in.File = picture.Converted(in.File)
	return in
}

func orStdin(names []string) []string {
	if len(names) == 0 {
		return []string{stdinName}
	}
	return names
}

// eachInput goes on after a file that fails, and returns the gravest status.
func eachInput(names []string, do func(input) error) status {
	gravest := statusFine
	for _, name := range names {
		in, err := readInput(name)
		if err == nil {
			err = do(in)
		}
		if gravest = graver(gravest, statusOf(err)); gravest == statusInterrupted {
			break
		}
	}
	return gravest
}

// requireValid shows a file's diagnostics on stderr if any is an error.
func (in input) requireValid() error {
	if !in.HasErrors() {
		return nil
	}
	_ = showDiagnostics(os.Stderr, in.name, in.File, in.Diagnostics) // there is nowhere else to say it
	return statusFault
}

// answerFile returns nil if the input has none.
func (in input) answerFile() (*answer.File, error) {
	if in.name == stdinName {
		return nil, nil
	}
	return answer.Find(in.name)
}

// levels lists the levels of the cases without errors.
func (in input) levels() []level.Level {
	levels := make([]level.Level, 0, len(in.Cases))
	for _, c := range in.Cases {
		if c.Level != nil {
			levels = append(levels, *c.Level)
		}
	}
	return levels
}

// keepOnly drops the levels of all cases but one, counted from 1. 0 keeps them all.
func (in input) keepOnly(only int) error {
	if only < 0 || only > len(in.Cases) {
		return fmt.Errorf("there is no case %d: %s has %s", only, in.name, text.Count(len(in.Cases), "case"))
	}
	for i := range in.Cases {
		if only != 0 && only != i+1 {
			in.Cases[i].Level = nil
		}
	}
	return nil
}

// obstacle says why a file must not be replaced by what fixing or formatting made of it, or returns "".
func obstacle(source []byte, result *parse.File) string {
	decoded, wasUTF16 := text.Decode(source)
	switch {
	case wasUTF16 && strings.ContainsRune(decoded, utf8.RuneError):
		return "converting the file from UTF-16 would lose bytes"
	// Removing the NULs of UTF-16 that has no mark decodes only ASCII. Any other character leaves an
	// error behind or, like U+3000, leaves a digit and stands by a second NUL.
	case strings.Contains(decoded, "\x00") && result.HasErrors(), strings.Contains(strings.TrimRight(decoded, "\x00"), "\x00\x00"):
		return "it has NUL bytes, as UTF-16 without a byte order mark does, and removing them could garble it: save it as UTF-8"
	case !detect.IsLevel(result):
		return "it is not recognisably a level file"
	}
	return ""
}
