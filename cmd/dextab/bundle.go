package main

import (
	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newBundleCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "bundle DIR",
		Short: "Write the assets that let a dextab in DIR work with no JDK, Go or Node.js",
		Args:  cobra.ExactArgs(1),
		// It is a step of the build, which a distribution's user has no use for.
		Hidden: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			return dextab.WriteAssets(cmd.Context(), args[0], progressLine(cmd))
		},
	}
}
