// Command dextab runs, converts and inspects dex programs. It is a thin layer over package
// dextab: each command is one file, listed in newRoot. Only the Java program, or a command's
// result, goes to stdout.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func main() {
	os.Exit(execute(untilSignal(), newRoot(), os.Args[1:]))
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "dextab",
		Short: "Run, convert and inspect Android dex programs",
		Long: `dextab is Android's runtime architecture, for the command line and the browser.

A FILE is a .dex, .apk, .xapk, .apks, .aab, .jar, .zip, .class, .smali or .java file, or a folder of them.`,
		Example: `  dextab run Main.java
  dextab call app.apk --method com.example.Crc.of -- hex:cafe
  dextab search app.apk --string https://
  dextab dump --smali out app.apk
  dextab serve`,
		Version:       dextab.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, newCommand := range []func() *cobra.Command{
		// One command a line.
		newRunCommand,
		newCallCommand,
		newInfoCommand,
		newSearchCommand,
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
