package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"snakels/internal/detect"
	"snakels/internal/format"
	"snakels/internal/level"
	"snakels/internal/picture"
	"snakels/internal/text"
	"snakels/parse"
	"snakels/parse/syntax"
)

func importCommand() *cobra.Command {
	var out outputFile
	cmd := &cobra.Command{
		Use:   "import [FILE]",
		Short: "Turn text pictures into the judge's format",
		Args:  cobra.MaximumNArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return importPictures(orStdin(args)[0], out) },
	}
	outputFlag(cmd, &out)
	return cmd
}

func importPictures(name string, out outputFile) error {
	source, err := readSource(name)
	if err != nil {
		return err
	}
	if len(source) > level.MaxFileSize {
		return fault("%s is larger than %d MiB", name, level.MaxFileSize>>20)
	}
	src, _ := text.Decode(source)
	src = strings.ReplaceAll(src, "\x00", "") // which leaves the picture of UTF-16 that has no mark
	levels, found := picture.Import(src)
	if len(levels) == 0 {
		found = []syntax.Diagnostic{{Code: picture.BadPicture, Message: "the file has no picture"}}
	}
	if len(found) == 0 {
		return out.emit(format.File(levels...), name)
	}
	if detect.Recognise(source) {
		found = []syntax.Diagnostic{{Code: picture.BadPicture, Message: "this is a level file already; snakels draw turns it into pictures"}}
	}
	_ = showDiagnostics(os.Stderr, name, &parse.File{Text: src}, found) // there is nowhere else to say it
	return statusFault
}
