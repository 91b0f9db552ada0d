package main

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"snakels/lsp"
)

// softMemoryLimit makes the collector work harder near a gigabyte. An edit to the largest
// file holds two parses, and garbage would double that.
const softMemoryLimit = 850 << 20

func lspCommand() *cobra.Command {
	var logFile string
	var logLevel zapcore.Level
	var client int32
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Run the language server on standard input and output",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			sink := os.Stderr
			if logFile != "" {
				if isInput(logFile) {
					return fmt.Errorf("%s is a level file, so it is left alone: give --log-file another name", logFile)
				}
				var err error
				if sink, err = os.OpenFile(logFile, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666); err != nil {
					return err
				}
				defer sink.Close()
			}
			encoder := zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig())
			log := zap.New(zapcore.NewCore(encoder, zapcore.Lock(sink), logLevel))
			if os.Getenv("GOMEMLIMIT") == "" {
				debug.SetMemoryLimit(softMemoryLimit)
			}
			signal.Ignore(syscall.SIGPIPE) // an editor that has gone is no crash
			if err := lsp.Serve(cmd.Context(), os.Stdin, os.Stdout, lsp.Options{Log: log, Version: version, ClientProcess: int(client)}); err != nil {
				log.Error("stopped", zap.Error(err))
				return statusFault
			}
			return nil
		},
	}
	cmd.Flags().Bool("stdio", true, "accepted because editors pass it; there is no other transport")
	cmd.Flags().Int32Var(&client, "clientProcessId", 0, "exit when the process with this `id` has gone")
	cmd.Flags().StringVar(&logFile, "log-file", "", "append the log to this `file`, instead of stderr")
	cmd.Flags().TextVar(&logLevel, "log-level", zapcore.WarnLevel, "the least `level` to log: debug, info, warn or error")
	return cmd
}
