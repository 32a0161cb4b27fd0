package main

import (
	"github.com/spf13/cobra"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/dump"
)

func newDumpCommand() *cobra.Command {
	var smaliDir string
	cmd := &cobra.Command{
		Use:                   "dump [--smali DIR] FILE",
		Short:                 "List a file's classes and code, or write them as smali",
		Example:               "  dextab dump app.apk | less\n  dextab dump --smali out app.apk",
		DisableFlagsInUseLine: true,
		Args:                  wantFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			inputs, err := readInputs(args)
			if err != nil {
				return err
			}
			path, err := loadWithSources(cmd, inputs, container.Load)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("smali") {
				return dump.SmaliTree(smaliDir, path.Dex)
			}
			for _, f := range path.Dex {
				if err := dump.File(cmd.OutOrStdout(), f); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&smaliDir, "smali", "", "write a smali file for each class below this `folder`")
	return cmd
}
