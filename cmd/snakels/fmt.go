package main

import (
	"github.com/spf13/cobra"

	"snakels/internal/files"
	"snakels/internal/format"
	"snakels/internal/report"
)

func fmtCommand() *cobra.Command {
	var write, check bool
	cmd := &cobra.Command{
		Use:   "fmt [PATH...]",
		Short: "Give files the plain layout, with each header on one line",
		RunE: func(_ *cobra.Command, args []string) error {
			return selection{rewriting: write}.each(orStdin(args), func(in input) error { return formatFile(in, write, check) }).err()
		},
	}
	cmd.Flags().BoolVar(&write, "write", false, "rewrite the files, instead of printing")
	cmd.Flags().BoolVar(&check, "check", false, "list the files that would change, and exit 1 if there are any")
	cmd.MarkFlagsMutuallyExclusive("write", "check")
	return cmd
}

func formatFile(in input, write, check bool) error {
	if d := format.Obstacle(in.File); d != nil {
		err := in.requireValid()
		if len(in.Cases) > 0 { // else the diagnostic has said it all
			note("%s is left alone until %s is fixed, since its line breaks show what is wrong", in.name, d.Code)
		}
		return err
	}
	text := format.Formatted(in.File)
	if !write && !check {
		return emit(text)
	}
	if text == string(in.source) {
		return nil
	}
	in.File = nil // a large file's parse must not be held twice
	if whyNot := obstacle(in.source, newInput(in.name, []byte(text)).File); whyNot != "" {
		return fault("%s is left alone: %s", in.name, whyNot)
	}
	if write {
		defer guardWrites()()
		return files.Write(in.name, text)
	}
	return graver(statusFault, statusOf(emit(report.Printable(in.name)+"\n")))
}
