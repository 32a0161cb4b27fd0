package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newDexCommand() *cobra.Command {
	var output string
	var preview bool
	cmd := &cobra.Command{
		Use:   "dex -o OUT.dex|OUT.zip FILE...",
		Short: "Convert class files, jars and smali to dex",
		Long: `Convert class files, jars and smali to dex, and merge them with any dex files given.
OUT.zip (or OUT.jar) holds classes.dex, classes2.dex and so on, and the inputs' resources.`,
		Example:               "  dextab dex -o app.dex build/classes\n  dextab dex -o app.zip app.jar library.jar",
		DisableFlagsInUseLine: true,
		Args:                  wantFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkOutput(output, args); err != nil {
				return err
			}
			data, err := converterOf(cmd, args, preview).Dex(cmd.Context(), output)
			if err = cmp.Or(err, cmd.Context().Err()); err != nil {
				return err
			}
			return writeOutput(output, data, 0o666)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "",
		"the `file` to write: a .dex, or a .zip for any number of classes")
	registerPreview(cmd, &preview)
	cobra.CheckErr(cmd.MarkFlagRequired("output"))
	return cmd
}

func converterOf(cmd *cobra.Command, paths []string, preview bool) dextab.Converter {
	return dextab.Converter{
		Paths: paths, EnablePreview: preview, Stderr: cmd.ErrOrStderr(), Progress: progressLine(cmd),
	}
}

func checkOutput(output string, inputs []string) error {
	switch strings.ToLower(filepath.Ext(output)) {
	case ".dex", ".zip", ".jar":
	default:
		return fmt.Errorf("%s: the output's name must end in .dex, .zip or .jar", output)
	}
	return checkNotAnInput(output, inputs)
}

func checkNotAnInput(output string, inputs []string) error {
	if existing, err := os.Stat(output); err == nil {
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(existing, info) {
				return fmt.Errorf("%s: the output would replace an input", output)
			}
		}
	}
	return nil
}
