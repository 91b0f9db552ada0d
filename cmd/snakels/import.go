package main

import (
	"os"

	"github.com/spf13/cobra"

	"snakels/internal/base/charset"
	"snakels/internal/base/limit"
	"snakels/internal/layout"
	"snakels/internal/picture"
	"snakels/parse"
)

// badPicture is the code of every mistake in a picture.
const badPicture parse.Code = "bad-picture"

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
	if len(source) > limit.FileSize {
		note("%s is larger than %d MiB", name, limit.FileSize>>20)
		return statusFault
	}
	text, _ := charset.Decode(source)
	levels, mistakes := picture.Import(text)
	if len(mistakes) == 0 {
		return out.emit(layout.File(levels...), name)
	}
	found := make([]parse.Diagnostic, len(mistakes))
	for i, m := range mistakes {
		found[i] = parse.Diagnostic{Span: m.Span, Code: badPicture, Message: m.Message}
	}
	_ = showDiagnostics(os.Stderr, name, text, found) // there is nowhere else to say it
	return statusFault
}
