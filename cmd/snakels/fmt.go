package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"snakels/internal/detect"
	"snakels/internal/files"
	"snakels/internal/format"
	"snakels/internal/report"
)

func fmtCommand() *cobra.Command {
	var write, check bool
	cmd := &cobra.Command{
		Use:   "fmt [FILE...]",
		Short: "Give files the plain layout, with each header on one line",
		RunE: func(_ *cobra.Command, args []string) error {
			if write && slices.Contains(orStdin(args), stdinName) {
				return errors.New("--write needs files: standard input cannot be rewritten")
			}
			names, gravest := selection{rewriting: write}.expand(orStdin(args))
			return graver(gravest, eachInput(names, func(in input) error { return formatFile(in, write, check) })).err()
		},
	}
	cmd.Flags().BoolVar(&write, "write", false, "rewrite the files, instead of printing")
	cmd.Flags().BoolVar(&check, "check", false, "list the files that would change, and exit 1 if there are any")
	cmd.MarkFlagsMutuallyExclusive("write", "check")
	return cmd
}

func formatFile(in input, write, check bool) error {
	if obstacle := format.Obstacle(in.File); obstacle != nil {
		err := in.requireValid()
		if len(in.Cases) > 0 { // else the diagnostic has said it all
			note("%s is left alone until %s is fixed, since its line breaks show what is wrong", in.name, obstacle.Code)
		}
		return err
	}
	text := format.Formatted(in.File)
	switch {
	case !write && !check:
		return emit(text)
	case text == string(in.source):
		return nil
	case !detect.IsLevel(in.File) && !detect.Recognise([]byte(text)):
		note("%s is left alone: it is not recognisably a level file", in.name)
		return statusFault
	case write:
		defer guardWrites()()
		return files.Write(in.name, text)
	}
	return graver(statusFault, statusOf(emit(report.Printable(in.name)+"\n")))
}
