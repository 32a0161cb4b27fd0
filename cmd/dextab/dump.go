package main

import (
	"os"
	"path"

	"github.com/spf13/cobra"
)

func newDumpCommand() *cobra.Command {
	var smaliDir string
	var preview bool
	cmd := &cobra.Command{
		Use:                   "dump [--smali DIR] FILE",
		Short:                 "List a file's classes and code, or write them as smali",
		Example:               "  dextab dump app.apk | less\n  dextab dump --smali out app.apk",
		DisableFlagsInUseLine: true,
		Args:                  wantFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			converter := converterOf(cmd, args, preview)
			if !cmd.Flags().Changed("smali") {
				return converter.Dump(cmd.Context(), cmd.OutOrStdout())
			}
			return converter.Smali(cmd.Context(), func(name string, text []byte) error {
				return writeBelow(smaliDir, name, text)
			})
		},
	}
	cmd.Flags().StringVar(&smaliDir, "smali", "", "write a smali file for each class below this `folder`")
	registerPreview(cmd, &preview)
	return cmd
}

// writeBelow writes a file that no link can lead out of a folder. It leaves an old file whole if the new one
// cannot be written.
func writeBelow(dir, name string, data []byte) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }() // It holds nothing that could be lost.
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	partial := name + ".partial"
	if err := root.WriteFile(partial, data, 0o666); err != nil {
		_ = root.Remove(partial) // The first error is the one to tell.
		return err
	}
	return root.Rename(partial, name)
}
