package main

import (
	"github.com/spf13/cobra"

	"snakels/internal/detect"
)

func detectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "detect",
		Short: "Exit 0 if standard input is recognisably a level file, and 1 if not",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			content, err := readSource(stdinName)
			if err != nil {
				return err
			}
			if !detect.Recognise(content) {
				return statusFault
			}
			return nil
		},
	}
}
