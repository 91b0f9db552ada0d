// Command snakels checks, solves, draws and generates level files of the judge
// problem HDU 2605 "Snake", and serves them to editors.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"snakels/internal/report"
)

// A status ends a command that has already said what is wrong. Any other error
// is printed, and gives statusUsage.
type status int

const (
	statusFine        status = 0
	statusFault       status = 1 // the input or the answer is at fault
	statusUsage       status = 2 // wrong usage, or I/O
	statusGaveUp      status = 3
	statusInterrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() { os.Exit(run(os.Args[1:])) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "snakels",
		Short:         `Check, solve and draw level files of HDU 2605 "Snake"`,
		Long:          "Check, solve and draw level files of HDU 2605 \"Snake\".\n\nNo path, or -, means standard input. Exit status: 0 fine, 1 the input or the\nanswer is at fault, 2 wrong usage or I/O, 3 the search gave up.",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("snakels {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.AddCommand(
		auditCommand(),
		checkCommand(),
		detectCommand(),
		drawCommand(),
		fmtCommand(),
		genCommand(),
		importCommand(),
		lspCommand(),
		reviewCommand(),
		solveCommand(),
		stressCommand(),
		testCommand(),
		versionCommand(),
		whatifCommand(),
	)
	return root
}

func run(args []string) int {
	root := rootCommand()
	root.SetArgs(withoutValidatorExtras(args))
	cmd, err := root.ExecuteC()
	if err != nil && cmd == root {
		fmt.Fprintln(os.Stderr, "snakels:", err) // cobra's suggestions take several lines
		return int(statusUsage)
	}
	return int(statusOf(err))
}

// statusOf prints an error, unless it is a status.
func statusOf(err error) status {
	var s status
	switch {
	case err == nil:
		return statusFine
	case errors.As(err, &s):
		return s
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	}
	note("%v", err)
	return statusUsage
}

// note tells the user something that is not a result.
func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "snakels:", report.Printable(fmt.Sprintf(format, args...)))
}

// fault tells the user what is wrong with the input, and returns statusFault.
func fault(format string, args ...any) error {
	note(format, args...)
	return statusFault
}

// gaveUp tells the user which search gave up, and returns statusGaveUp.
func gaveUp(format string, args ...any) status {
	note(format+"; a larger --timeout or --memory may help", args...)
	return statusGaveUp
}

// graver returns the status that matters more. Giving up matters least, since
// more time may cure it.
func graver(a, b status) status {
	if a == statusFine || a == statusGaveUp && b != statusFine {
		return b
	}
	if b == statusGaveUp {
		return a
	}
	return max(a, b)
}

// err makes a status fit to return from a command.
func (s status) err() error {
	if s == statusFine {
		return nil
	}
	return s
}
