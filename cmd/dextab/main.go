// Command dextab runs, converts and inspects dex programs. It is a thin layer over package
// dextab: each command is one file, listed in newRoot. Only the Java program, or a command's
// result, goes to stdout.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C kills a command that does not watch its context.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, newRoot(), os.Args[1:]))
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "dextab",
		Short:         "Run, convert and inspect Android dex programs",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, newCommand := range []func() *cobra.Command{
		// One command a line.
	} {
		root.AddCommand(newCommand())
	}
	return root
}
