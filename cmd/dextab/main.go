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

	"github.com/dextab/dextab"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C kills a command that does not watch its context.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, newRoot(), os.Args[1:]))
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "dextab",
		Short: "Run, convert and inspect Android dex programs",
		Long: `dextab is Android's runtime architecture, for the command line and the browser.

A FILE is a .dex, .apk, .xapk, .apks, .aab, .jar, .zip, .class, .smali or .java file, or a folder of them.`,
		Version:       dextab.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, newCommand := range []func() *cobra.Command{
		// One command a line.
		newRunCommand,
		newCallCommand,
		newDexCommand,
		newDumpCommand,
		newVerifyCommand,
		newCompileCommand,
		newServeCommand,
		newExportCommand,
		newBundleCommand,
	} {
		root.AddCommand(newCommand())
	}
	return root
}
